package io.github.ropebridge.solver;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts the user's file back, whatever a command has done to it or to the link that names it. */
final class InputGuard {
  private final Path named;
  private final @Nullable Path linkTarget;
  private final Path real;
  private final Path backup;
  private final Consumer<String> notes;
  private FileTime savedAt;
  private @Nullable Path kept;

  InputGuard(Path file, Path scratch, Consumer<String> notes) throws IOException {
    this.notes = notes;
    named = file.toAbsolutePath();
    linkTarget = Files.isSymbolicLink(file) ? Files.readSymbolicLink(file) : null;
    real = file.toRealPath();
    backup = Files.copy(real, scratch.resolve("your-input.txt"), COPY_ATTRIBUTES);
    savedAt = Files.getLastModifiedTime(real);
  }

  /** Tells whether the file was written to by a run that was given some bytes. */
  boolean restore(byte[] given) throws IOException {
    boolean isLost =
        !Files.isRegularFile(real, NOFOLLOW_LINKS)
            || !Files.isReadable(real)
            || Files.mismatch(real, backup) >= 0;
    if (isLost) {
      Files.copy(backup, vacate(real, given), COPY_ATTRIBUTES);
    }
    if (linkTarget != null
        && !(Files.isSymbolicLink(named) && Files.readSymbolicLink(named).equals(linkTarget))) {
      Files.createSymbolicLink(vacate(named, given), linkTarget);
      isLost = true;
    }
    FileTime before = savedAt;
    savedAt = Files.getLastModifiedTime(real);
    return isLost || !savedAt.equals(before);
  }

  /** Frees a name. What is there may be the user's edit, and is then kept beside it. */
  private Path vacate(Path path, byte[] given) throws IOException {
    Path folder = Files.createDirectories(requireNonNull(path.getParent()));
    boolean isKnown =
        Files.isRegularFile(path)
            && Files.isReadable(path)
            && ((Files.size(path) == given.length && Arrays.equals(Files.readAllBytes(path), given))
                || (kept != null && Files.isRegularFile(kept) && Files.mismatch(path, kept) < 0));
    if (isKnown || !Files.exists(path)) {
      Files.deleteIfExists(path);
    } else {
      kept =
          Files.move(
              path,
              Files.createTempFile(folder, path.getFileName() + ".", ".kept"),
              REPLACE_EXISTING);
      notes.accept(
          path
              + " changed while the solver ran, and has been put back; what was found there is kept as "
              + kept.getFileName());
    }
    return path;
  }
}
