package io.github.ropebridge.solver.running;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.shell.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Makes and removes private folders. */
final class ScratchFolder {
  private static final int TRIES = 5;

  private ScratchFolder() {}

  static Path createIn(Path temp) throws IOException {
    try {
      return Files.createTempDirectory(temp, "rope-bridge-").toRealPath();
    } catch (IOException e) {
      throw new IOException(
          "cannot make a scratch folder in the temp folder "
              + temp
              + ": "
              + Wording.reason(e)
              + "; name another with java -Djava.io.tmpdir=FOLDER",
          e);
    }
  }

  /**
   * Removes a file or folder whatever its permissions, and never follows a link or a junction. If a
   * part cannot be removed, the rest still is.
   */
  static void remove(Path path) throws IOException {
    for (int tries = 1; Files.exists(path, NOFOLLOW_LINKS); tries++) {
      BasicFileAttributes kind =
          Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
      // Java takes a Windows junction for a folder that is also something other.
      boolean isRealFolder = kind.isDirectory() && !kind.isOther();
      if (isRealFolder) {
        empty(path);
      } else if (Shell.IS_WINDOWS && kind.isRegularFile()) {
        path.toFile().setWritable(true);
      }
      try {
        Files.deleteIfExists(path);
        return;
      } catch (DirectoryNotEmptyException lastWriteOfAnOrphan) {
        if (tries == TRIES) {
          throw lastWriteOfAnOrphan;
        }
      }
    }
  }

  private static void empty(Path path) throws IOException {
    File folder = path.toFile();
    folder.setReadable(true);
    folder.setWritable(true);
    folder.setExecutable(true);
    IOException failure = null;
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
      for (Path entry : entries) {
        try {
          remove(entry);
        } catch (IOException e) {
          failure = e;
        }
      }
    }
    if (failure != null) {
      throw failure;
    }
  }
}
