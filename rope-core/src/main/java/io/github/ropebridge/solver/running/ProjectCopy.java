package io.github.ropebridge.solver.running;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import io.github.ropebridge.messages.Wording;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A copy of a folder that holds the working folder and the input, for a solver that opens that.
 *
 * <p>Everything is copied to its real path below a scratch folder, so folders keep their names. A
 * link to something copied leads to the copy, and any other link to the original. The input is
 * written at its real path, which passes through no link and so cannot reach the user's file.
 */
public final class ProjectCopy {
  private static final long MAX_MIB = 1024;
  private static final int MAX_FILES = 100_000;

  private final Path top;
  private final Path scratch;

  /** Stands for the root folder in the copy. */
  private final Path root;

  private final Path workingFolder;
  private final Path input;
  private final Map<Path, BasicFileAttributes> entries = new LinkedHashMap<>();
  private long bytes;

  /** Unreadable files, pipes and Windows junctions, any of which the solver may miss. */
  private final List<Path> leftOut = new ArrayList<>();

  /** Lists what is to be copied, and refuses if that is too much. */
  ProjectCopy(Path top, Path workingFolder, Path file, Path scratch) throws IOException {
    this.top = top;
    this.workingFolder = workingFolder.toRealPath();
    this.scratch = scratch;
    if (top.getParent() == null) {
      throw refusal("is the root folder, which is never copied");
    }
    root = Files.createTempDirectory(scratch, "copy");
    input = file.toRealPath();
    list(top);
  }

  /** Lists the smallest folder that will do, and then the top of any git repository around it. */
  static List<Path> topsFor(Path workingFolder, Path file) throws IOException {
    Path here = workingFolder.toRealPath();
    Path aboveName = aboveBoth(here, here.resolve(file).normalize());
    Path aboveRealFile = aboveBoth(here, here.resolve(file).toRealPath());
    // An absolute name may reach the project through a link, as /tmp does on macOS. The real file
    // then has a smaller folder in common with the working folder than its name has.
    boolean isNamedByDetour = file.isAbsolute() && aboveRealFile.startsWith(aboveName);
    Path top = isNamedByDetour ? aboveRealFile : aboveName;
    Stream<Path> repositories =
        Stream.iterate(top, Objects::nonNull, Path::getParent).filter(ProjectCopy::isRepository);
    return Stream.concat(Stream.of(top), repositories.limit(1)).distinct().toList();
  }

  private static boolean isRepository(Path folder) {
    return Files.exists(folder.resolve(".git"));
  }

  /** Returns the smallest folder that holds both. */
  private static Path aboveBoth(Path folder, Path file) {
    Path parent = folder.getParent();
    return file.startsWith(folder) || parent == null ? folder : aboveBoth(parent, file);
  }

  private IOException refusal(String cause) {
    return new IOException(
        top + " " + cause + "; start from a smaller folder that holds the solver and its input");
  }

  private void list(Path path) throws IOException {
    if (path.endsWith(".git") || path.equals(scratch) || entries.containsKey(path)) {
      return;
    }
    try {
      BasicFileAttributes entry =
          Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
      boolean isBrokenLink = entry.isSymbolicLink() && !Files.exists(path);
      if (isBrokenLink) {
        return;
      }
      if (entry.isOther() || !Files.isReadable(path)) {
        leftOut.add(path);
        return;
      }
      add(path, entry);
      if (entry.isDirectory()) {
        listChildren(path);
      } else if (entry.isSymbolicLink()) {
        listTargetIfItHoldsTheInput(path.toRealPath());
      }
    } catch (NoSuchFileException | AccessDeniedException | DirectoryIteratorException gone) {
      // An editor or a build may be at work.
    }
  }

  private void add(Path path, BasicFileAttributes entry) throws IOException {
    entries.put(path, entry);
    if (entry.isRegularFile()) {
      bytes += entry.size();
    }
    if (bytes > MAX_MIB << 20 || entries.size() > MAX_FILES) {
      throw refusal("is too large: the limit is " + MAX_MIB + " MiB and " + MAX_FILES + " files");
    }
  }

  private void listChildren(Path folder) throws IOException {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        list(child);
      }
    }
  }

  /** With "inputs" as a link to a private folder, that folder is copied too. */
  private void listTargetIfItHoldsTheInput(Path target) throws IOException {
    if (input.startsWith(target)) {
      // A link to the home folder, say, is no reason to copy all of that.
      boolean holdsTheProjectToo = top.startsWith(target);
      list(holdsTheProjectToo ? input : target);
    }
  }

  /** Keeps times and permissions, so that nothing is compiled again and programs still run. */
  void copy() throws IOException {
    Files.createDirectories(workingFolder());
    for (Map.Entry<Path, BasicFileAttributes> entry : entries.entrySet()) {
      copyEntry(entry.getKey(), entry.getValue());
    }
  }

  private void copyEntry(Path path, BasicFileAttributes entry) throws IOException {
    Path copy = copyOf(path);
    Files.createDirectories(entry.isDirectory() ? copy : copy.getParent());
    try {
      if (entry.isSymbolicLink()) {
        Path target = path.toRealPath();
        boolean isTargetCopied = entries.containsKey(target) || input.startsWith(target);
        Files.createSymbolicLink(copy, isTargetCopied ? copyOf(target) : target);
      } else if (entry.isRegularFile()) {
        Files.copy(path, copy, StandardCopyOption.COPY_ATTRIBUTES);
      }
    } catch (NoSuchFileException | AccessDeniedException gone) {
      // As in the listing.
    } catch (IOException e) {
      throw new IOException(path + " cannot be copied to " + scratch + ": " + Wording.reason(e), e);
    }
  }

  /** Returns the folder that was copied. */
  public Path top() {
    return top;
  }

  public boolean isOfWholeRepository() {
    return isRepository(top);
  }

  public List<Path> leftOut() {
    return List.copyOf(leftOut);
  }

  Path workingFolder() {
    return copyOf(workingFolder);
  }

  void replaceInput(byte[] text) throws IOException {
    Path copy = copyOf(input);
    Files.createDirectories(copy.getParent());
    try {
      ScratchFolder.remove(copy); // It may be read-only.
    } catch (IOException heldOpenByAnOrphan) {
      // Windows then still allows a write, but that must not pass through a link.
      if (!Files.isRegularFile(copy, NOFOLLOW_LINKS)) {
        throw heldOpenByAnOrphan;
      }
    }
    Files.write(copy, text);
  }

  /** Rewrites a solver's output to name the user's files, since the copies will be gone. */
  String withOriginalPaths(String output) {
    return output.replace(copyOf(top).toString(), top.toString());
  }

  private Path copyOf(Path real) {
    return root.resolve(requireNonNull(real.getRoot()).relativize(real));
  }
}
