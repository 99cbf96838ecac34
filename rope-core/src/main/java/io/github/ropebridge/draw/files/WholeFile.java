package io.github.ropebridge.draw.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Replaces a file whole or not at all, by writing beside it and renaming. */
public final class WholeFile {
  private static final int MAX_LINKS = 40;

  private final Path target;

  /** Fails before the picture is painted, if it plainly could not be saved. */
  public WholeFile(Path file) throws IOException {
    target = behindLinks(requireNonNull(file, "file must not be null"));
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "not a regular file");
    }
    Path folder = requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
    }
    if (!Files.isWritable(folder) || (exists && !Files.isWritable(target))) {
      throw new AccessDeniedException(file.toString(), null, "permission denied");
    }
  }

  /** A link stays a link: the file that it names is written, even if that does not exist yet. */
  private static Path behindLinks(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(file.toString(), null, "its links form a loop");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  public void write(InputStream content) throws IOException {
    // Files.createTempFile would leave a new picture readable by its owner alone.
    Path temporary = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    Set<PosixFilePermission> permissions = oldPermissions();
    FileAttribute<?>[] noWider =
        permissions == null
            ? new FileAttribute<?>[0]
            : new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions)};
    try {
      try (OutputStream out =
          Channels.newOutputStream(
              Files.newByteChannel(temporary, Set.of(CREATE_NEW, WRITE, SYNC), noWider))) {
        content.transferTo(out);
      }
      if (permissions != null) {
        Files.setPosixFilePermissions(temporary, permissions); // The umask may have cut them.
      }
      Files.move(temporary, target, ATOMIC_MOVE, REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private @Nullable Set<PosixFilePermission> oldPermissions() throws IOException {
    PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    return old != null && Files.exists(target) ? old.readAttributes().permissions() : null;
  }
}
