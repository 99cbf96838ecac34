package io.github.ropebridge.solver;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import io.github.ropebridge.internal.Wording;
import java.io.File;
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
final class ProjectCopy {
  private static final long MAX_MIB = 1024;
  private static final int MAX_FILES = 100_000;

  final Path top;

  private final Path scratch;
  private final Path root;
  private final Path workingFolder = Path.of("").toRealPath();
  private final Path input;
  private final Map<Path, BasicFileAttributes> entries = new LinkedHashMap<>();
  private long bytes;

  /** Unreadable files, pipes and Windows junctions, any of which the solver may miss. */
  private final List<Path> leftOut = new ArrayList<>();

  /** Lists what is to be copied, and refuses if that is too much. */
  ProjectCopy(Path top, Path file, Path scratch) throws IOException {
    this.top = top;
    this.scratch = scratch;
    if (top.getParent() == null) {
      throw refusal("is the root folder, which is never copied");
    }
    root = Files.createTempDirectory(scratch, "copy");
    input = file.toRealPath();
    list(top);
  }

  /** Lists the smallest folder that will do, and then the top of any git repository around it. */
  static List<Path> topsFor(File named) throws IOException {
    if (Wording.isGarbled(System.getProperty("user.dir") + named)) {
      throw new IOException(Wording.cannotSpell("the name of the working folder"));
    }
    Path file = named.toPath();
    Path here = Path.of("").toRealPath();
    Path asNamed = aboveBoth(here, here.resolve(file).normalize());
    Path asItIs = aboveBoth(here, file.toRealPath());
    Path top = file.isAbsolute() && asItIs.startsWith(asNamed) ? asItIs : asNamed;
    Stream<Path> repositories =
        Stream.iterate(top, Objects::nonNull, Path::getParent).filter(ProjectCopy::isRepository);
    return Stream.concat(Stream.of(top), repositories.limit(1)).distinct().toList();
  }

  private static boolean isRepository(Path folder) {
    return Files.exists(folder.resolve(".git"));
  }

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
      entries.put(path, entry);
      bytes += entry.isRegularFile() ? entry.size() : 0;
      if (bytes > MAX_MIB << 20 || entries.size() > MAX_FILES) {
        throw refusal("is too large: the limit is " + MAX_MIB + " MiB and " + MAX_FILES + " files");
      }
      if (entry.isDirectory()) {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
          for (Path child : children) {
            list(child);
          }
        }
      } else if (entry.isSymbolicLink() && input.startsWith(path.toRealPath())) {
        // A link to the home folder, say, is no reason to copy all of that.
        list(top.startsWith(path.toRealPath()) ? input : path.toRealPath());
      }
    } catch (NoSuchFileException | AccessDeniedException | DirectoryIteratorException gone) {
      // An editor or a build may be at work.
    }
  }

  /** Keeps times and permissions, so that nothing is compiled again and programs still run. */
  void copy() throws IOException {
    Files.createDirectories(workingFolder());
    for (Map.Entry<Path, BasicFileAttributes> entry : entries.entrySet()) {
      Path path = entry.getKey();
      Path copy = copyOf(path);
      Files.createDirectories(entry.getValue().isDirectory() ? copy : copy.getParent());
      try {
        if (entry.getValue().isSymbolicLink()) {
          Path target = path.toRealPath();
          Files.createSymbolicLink(
              copy,
              entries.containsKey(target) || input.startsWith(target) ? copyOf(target) : target);
        } else if (entry.getValue().isRegularFile()) {
          Files.copy(path, copy, StandardCopyOption.COPY_ATTRIBUTES);
        }
      } catch (NoSuchFileException | AccessDeniedException gone) {
        // As in the listing.
      } catch (IOException e) {
        throw new IOException(
            path + " cannot be copied to " + scratch + ": " + Wording.reason(e), e);
      }
    }
  }

  /** Goes on from a sentence which says that the solver failed in this copy. */
  String whatItLacks() {
    String text = "";
    if (!leftOut.isEmpty()) {
      String others =
          leftOut.size() == 1 ? "" : " and " + Wording.count(leftOut.size() - 1, "other");
      text += "; the copy leaves out " + leftOut.get(0) + others;
      text += ", as it does any junction, pipe or unreadable file";
    }
    if (isRepository(top)) {
      return text + "; a copy has no .git, and nothing from above its repository";
    }
    return text
        + "; a copy has nothing from above that folder, so if it is not the project's top folder,"
        + " start from there";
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
