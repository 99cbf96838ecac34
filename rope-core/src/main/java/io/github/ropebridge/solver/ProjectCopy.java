package io.github.ropebridge.solver;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A copy of the smallest folder that holds both the working folder and the input file, for a solver
 * that opens that file itself.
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
  private final Path workingFolder;
  private final Path input;

  private final Map<Path, BasicFileAttributes> entries = new LinkedHashMap<>();
  private long bytes;

  /** Lists what is to be copied, and refuses if that is too much. */
  ProjectCopy(Path file, Path scratch) throws IOException {
    this.scratch = scratch;
    workingFolder = Path.of("").toRealPath();
    input = file.toRealPath();
    Path asNamed = aboveBoth(workingFolder, workingFolder.resolve(file).normalize());
    Path asItIs = aboveBoth(workingFolder, input);
    top = file.isAbsolute() && asItIs.startsWith(asNamed) ? asItIs : asNamed;

    list(top);
  }

  private static Path aboveBoth(Path folder, Path file) {
    Path parent = folder.getParent();
    return file.startsWith(folder) || parent == null ? folder : aboveBoth(parent, file);
  }

  private void list(Path path) throws IOException {
    if (path.endsWith(".git") || path.equals(scratch) || entries.containsKey(path)) {
      return;
    }
    BasicFileAttributes entry =
        Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
    if (entry.isOther() || !Files.isReadable(path)) {
      return; // A pipe, a broken link or a file that the solver could not read either.
    }
    entries.put(path, entry);
    bytes += entry.isRegularFile() ? entry.size() : 0;
    if (bytes > MAX_MIB << 20 || entries.size() > MAX_FILES) {
      throw new NoVerdict(
          "the solver does not read standard input or {}, so it needs a scratch copy of "
              + top
              + ", but that is too large: the limit is "
              + MAX_MIB
              + " MiB and "
              + MAX_FILES
              + " files; start from a smaller folder that holds the solver and its input");
    }
    if (entry.isDirectory()) {
      try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
        for (Path child : children) {
          list(child);
        }
      }
    } else if (entry.isSymbolicLink()) {
      Path target = path.toRealPath();
      if (input.startsWith(target)) {

        // A link to the home folder, say, is no reason to copy all of that.
        list(top.startsWith(target) ? input : target);
      }
    }
  }

  /** Keeps times and permissions, so that nothing is compiled again and programs still run. */
  void copy() throws IOException {
    Files.createDirectories(workingFolder());
    for (Map.Entry<Path, BasicFileAttributes> entry : entries.entrySet()) {
      Path path = entry.getKey();
      Path copy = copyOf(path);
      Files.createDirectories(entry.getValue().isDirectory() ? copy : copy.getParent());
      if (entry.getValue().isSymbolicLink()) {
        Path target = path.toRealPath();
        Files.createSymbolicLink(
            copy,
            entries.containsKey(target) || input.startsWith(target) ? copyOf(target) : target);
      } else if (entry.getValue().isRegularFile()) {
        Files.copy(path, copy, StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
  }

  Path workingFolder() {
    return copyOf(workingFolder);
  }

  void replaceInput(byte[] text) throws IOException {
    Path copy = copyOf(input);
    Files.createDirectories(copy.getParent());
    ScratchFolder.remove(copy); // It may be read-only.
    Files.write(copy, text);
  }

  private Path copyOf(Path real) {
    return scratch.resolve("copy").resolve(requireNonNull(real.getRoot()).relativize(real));
  }
}
