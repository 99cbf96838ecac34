package io.github.ropebridge.solver.running;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ropebridge.shell.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ScratchFilesTest {
  @TempDir Path project;
  @TempDir Path scratch;

  @Test
  void theRootFolderIsNeverCopied() {
    assertThatThrownBy(() -> new ProjectCopy(project.getRoot(), project, project, scratch))
        .hasMessageContaining("is the root folder");
  }

  @Test
  void aFileThatVanishesIsSkipped() throws IOException {
    Path input = Files.createFile(project.resolve("input.txt"));
    Path swap = Files.createFile(project.resolve("swap"));
    ProjectCopy copy = new ProjectCopy(project.toRealPath(), project, input, scratch);
    Files.delete(swap);
    copy.copy();
    assertThat(copy.workingFolder().toFile().list()).containsExactly("input.txt");
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void cleaningUpDoesNotFollowAJunction() throws IOException {
    Path input = Files.createFile(project.resolve("input.txt"));
    Path junction = Files.createDirectory(scratch.resolve("run")).resolve("junction");
    String link =
        "mklink /J " + Shell.quoted(junction.toString()) + " " + Shell.quoted(project.toString());
    boolean isMade =
        Shell.succeeds(Shell.command(link)) && Files.exists(junction.resolve("input.txt"));
    ScratchFolder.remove(junction.getParent());
    assumeTrue(isMade, "this system makes no junctions");
    assertThat(input).exists();
  }
}
