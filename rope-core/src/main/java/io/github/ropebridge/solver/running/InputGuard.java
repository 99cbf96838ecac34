package io.github.ropebridge.solver.running;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Objects;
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

  /** Tells the user's file from another that takes its name. Null on Windows, which has no key. */
  private @Nullable Object identity;

  /** What was last found in the file's place, and kept beside it. */
  private @Nullable Path kept;

  InputGuard(Path file, Path scratch, Consumer<String> notes) throws IOException {
    this.notes = notes;
    named = file.toAbsolutePath();
    linkTarget = Files.isSymbolicLink(file) ? Files.readSymbolicLink(file) : null;
    real = file.toRealPath();
    backup = Files.copy(real, scratch.resolve("your-input.txt"), COPY_ATTRIBUTES);
    savedAt = Files.getLastModifiedTime(real);
    identity = identityOf(real);
  }

  /**
   * Undoes whatever a run has done to the file's bytes, or to the link that names it.
   *
   * @param given the run's own input, which is not worth keeping if it is found in the file's place
   * @return whether the run wrote to the file, even if it wrote the same bytes
   */
  boolean putBackIfChanged(byte[] given) throws IOException {
    boolean hasOtherBytes = !isReadableFile(real) || Files.mismatch(real, backup) >= 0;
    if (hasOtherBytes) {
      restoreBytes(given);
    }
    boolean hasLostLink = linkTarget != null && !leadsTo(linkTarget);
    if (hasLostLink) {
      vacate(named, given);
      Files.createSymbolicLink(named, requireNonNull(linkTarget));
    }
    FileTime lastSaved = Files.getLastModifiedTime(real);
    boolean wasSavedAgain = !lastSaved.equals(savedAt);
    // The next run is compared with the file as it is now.
    savedAt = lastSaved;
    identity = identityOf(real);
    return hasOtherBytes || hasLostLink || wasSavedAgain;
  }

  private boolean leadsTo(Path target) throws IOException {
    return Files.isSymbolicLink(named) && Files.readSymbolicLink(named).equals(target);
  }

  /** A file that was written to is mended where it is, since its hard links changed with it. */
  private void restoreBytes(byte[] given) throws IOException {
    boolean canMendInPlace =
        isReadableFile(real)
            && Files.isWritable(real)
            && Objects.equals(identity, identityOf(real));
    if (!canMendInPlace) {
      vacate(real, given);
      Files.copy(backup, real, COPY_ATTRIBUTES);
      return;
    }
    if (mayBeAnEdit(real, given)) {
      noteKept(real, Files.copy(real, nameBeside(real), REPLACE_EXISTING));
    }
    try (OutputStream out = Files.newOutputStream(real)) {
      Files.copy(backup, out);
    }
    // Only a file's owner may set its time, and the bytes are what matters.
    real.toFile().setLastModified(backup.toFile().lastModified());
  }

  /** Frees a name, whose folder may have gone too. */
  private void vacate(Path path, byte[] given) throws IOException {
    Files.createDirectories(requireNonNull(path.getParent()));
    if (Files.exists(path) && mayBeAnEdit(path, given)) {
      noteKept(path, Files.move(path, nameBeside(path), REPLACE_EXISTING));
    } else {
      Files.deleteIfExists(path);
    }
  }

  /** Anything may be the user's own edit, but for the run's input and what is already kept. */
  private boolean mayBeAnEdit(Path path, byte[] given) throws IOException {
    if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
      return true;
    }
    boolean isGiven =
        Files.size(path) == given.length && Arrays.equals(Files.readAllBytes(path), given);
    boolean isKept = kept != null && Files.isRegularFile(kept) && Files.mismatch(path, kept) < 0;
    return !isGiven && !isKept;
  }

  private void noteKept(Path path, Path copy) {
    kept = copy;
    notes.accept(
        path
            + " changed while the solver ran, and has been put back; what was found there is kept as "
            + copy.getFileName());
  }

  private static Path nameBeside(Path path) throws IOException {
    return Files.createTempFile(path.getParent(), path.getFileName() + ".", ".kept");
  }

  private static boolean isReadableFile(Path path) {
    return Files.isRegularFile(path, NOFOLLOW_LINKS) && Files.isReadable(path);
  }

  private static @Nullable Object identityOf(Path file) throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
  }
}
