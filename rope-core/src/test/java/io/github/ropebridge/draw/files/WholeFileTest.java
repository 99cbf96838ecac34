package io.github.ropebridge.draw.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.ropebridge.testing.Fixtures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  @TempDir Path folder;

  @Test
  void aWriteThatFailsHalfwayLeavesTheOldFileAndNoOther() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    InputStream failing =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw new IOException("disk full");
          }

          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            return read();
          }
        };
    assertThatIOException()
        .isThrownBy(() -> new WholeFile(file).write(new SequenceInputStream(text("new"), failing)));
    assertThat(file).hasContent("old");
    assertThat(Fixtures.filesIn(folder)).containsExactly(file);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aReaderOfTheOldFileStillSeesItWhole() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    try (InputStream reader = Files.newInputStream(file)) {
      new WholeFile(file).write(text("new"));
      assertThat(reader).hasContent("old");
    }
    assertThat(file).hasContent("new");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aPrivateFileIsPrivateWhileItIsWritten() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    List<String> seen = new ArrayList<>();
    new WholeFile(file)
        .write(
            new InputStream() {
              @Override
              public int read() throws IOException {
                for (Path each : Fixtures.filesIn(folder)) {
                  seen.add(PosixFilePermissions.toString(Files.getPosixFilePermissions(each)));
                }
                return -1;
              }

              @Override
              public int read(byte[] into, int offset, int length) throws IOException {
                return read();
              }
            });
    assertThat(seen).containsExactly("rw-------", "rw-------");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void danglingLinksGetTheirTargetAndALoopIsRefused() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    Path second = Files.createSymbolicLink(inner.resolve("second"), Path.of("../real"));
    Path first = Files.createSymbolicLink(folder.resolve("first"), Path.of("inner/second"));
    new WholeFile(first).write(text("new"));
    assertThat(List.of(first, second)).allMatch(Files::isSymbolicLink);
    assertThat(folder.resolve("real")).hasContent("new");

    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    assertThatIOException().isThrownBy(() -> new WholeFile(loop)).withMessageContaining("a loop");
  }

  @Test
  void aFileInAZipIsReplaced() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
      new WholeFile(zip.getPath("a")).write(text("old"));
      new WholeFile(zip.getPath("a")).write(text("new"));
      assertThat(Files.readString(zip.getPath("a"))).isEqualTo("new");
      assertThat(Fixtures.filesIn(zip.getPath("/"))).hasSize(1);
    }
  }

  private static InputStream text(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
