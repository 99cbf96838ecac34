package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import io.github.ropebridge.internal.Shell;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a solver runs: in the working folder, or in a copy. */
class PlacesTest extends UsersProject {
  @ParameterizedTest
  @ValueSource(strings = {"", "in={}", "in=inputs/9.txt", "in={} copy=inputs/9.txt"})
  void aSolverIsJudgedHoweverItReads(String habits) throws Exception {
    save("R 11\n");
    assertRight(judge(RIGHT + " " + habits));
    assertShrunk(judge(FIRST_DIGIT + " " + habits), "wrong wrong", 10);
  }

  @Test
  @DisabledOnOs(WINDOWS)
  void aCommandMayChangeItsFolder() throws Exception {
    assertRight(judge("cd \"$(dirname {})\" && " + RIGHT + " in=input.txt </dev/null"));
    assertRight(judge("cd inputs && " + RIGHT + " in=./9.txt"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"times=3", "in={} crashAbove=0"})
  void aSolverThatIsGivenItsInputStaysInTheWorkingFolder(String habits) throws Exception {
    save("R 1\n");
    Path log = home.resolve("project/log");
    ProcessBuilder rope = rope(RIGHT + " log=log " + habits, FILE);
    addHugeFile(project.resolve("video"));
    Outcome outcome = Java.run(rope);
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.out()).doesNotContain("copy");
    assertThat(Files.readString(log)).contains(project + "|R 1\n|");
  }

  @Test
  void theFileMayLieAboveTheWorkingFolder() throws Exception {
    Path day = Files.createDirectory(project.resolve("day9"));
    for (String file : List.of("../" + FILE, project.resolve(FILE).toString())) {
      assertRight(Java.run(rope(RIGHT + " in=../" + FILE, file).directory(day.toFile())));
    }
  }

  @Test
  @DisabledOnOs(value = WINDOWS, disabledReason = "links need a privilege")
  void linksNeverLeadAWriteToTheUsersFile() throws Exception {
    Path elsewhere = Files.move(project.resolve("inputs"), home.resolve("private"));
    Files.createSymbolicLink(project.resolve("inputs"), elsewhere);
    Files.createSymbolicLink(project.resolve("input.txt"), Path.of("../private/9.txt"));
    Files.createSymbolicLink(project.resolve("broken"), Path.of("nothing"));
    FileTime saved = Files.getLastModifiedTime(project.resolve(FILE));
    for (String named : List.of(FILE, "input.txt")) {
      for (String opened : List.of(FILE, "input.txt")) {
        assertRight(Java.run(rope(RIGHT + " in=" + opened, named)));
      }
    }
    assertThat(Files.getLastModifiedTime(project.resolve(FILE))).isEqualTo(saved);
  }

  @Test
  void aHugeFolderIsRefusedUnlessItIsGits() throws Exception {
    Path huge = addHugeFile(Files.createDirectory(project.resolve(".git")).resolve("pack"));
    assertRight(judge(RIGHT + " in=" + FILE));
    Files.move(huge, project.resolve("video"));
    assertNoVerdict(judge(RIGHT + " in=" + FILE), "too large", "1024 MiB");
  }

  @Test
  void theRootFolderIsNeverCopied() {
    assertThatIOException()
        .isThrownBy(() -> new ProjectCopy(home.getRoot(), project.resolve(FILE), temp))
        .withMessageContaining("is the root folder");
  }

  @Test
  void aFileThatVanishesIsSkipped() throws Exception {
    Path swap = Files.createFile(project.resolve("swap"));
    Path scratch = Files.createDirectory(home.resolve("scratch"));
    ProjectCopy copy = new ProjectCopy(project, project.resolve(FILE), scratch);
    Files.delete(swap);
    copy.copy();
    assertThat(scratch).isDirectoryRecursivelyContaining(file -> file.endsWith(FILE));
  }

  @Test
  void aSolverThatNeedsFilesFromAboveRunsInACopyOfItsRepository() throws Exception {
    Files.createFile(project.resolve("library"));
    ProcessBuilder rope =
        rope(RIGHT + " needs=../library in=9.txt", "9.txt")
            .directory(project.resolve("inputs").toFile());
    assertNoVerdict(Java.run(rope), "runs in place, but not in a scratch copy", "top folder");
    Files.createDirectory(project.resolve(".git"));
    assertRight(Java.run(rope));
  }

  @Test
  void someoneAtTheTopOfARepositoryIsNotSentThere() throws Exception {
    Files.createDirectory(project.resolve(".git"));
    Outcome outcome = judge(RIGHT + " needs=.git in=" + FILE);
    assertNoVerdict(outcome, "not in a scratch copy", "no .git");
    assertThat(outcome.err()).doesNotContain("top folder");
  }

  @Test
  void aJunctionOrPipeThatTheCopyLeavesOutIsNamed() throws Exception {
    Path special = project.resolve("library");
    Path target = Files.createDirectory(home.resolve("shared"));
    String make =
        Shell.IS_WINDOWS
            ? "mklink /J library " + Shell.quoted(target.toString())
            : "mkfifo library";
    assumeTrue(
        Shell.succeeds(Shell.command(make).directory(project.toFile())) && Files.exists(special),
        "this system makes neither");
    assertNoVerdict(judge(RIGHT + " needs=library in=" + FILE), "leaves out " + special);
  }

  @Test
  void aTimeOutInTheCopyIsNotBlamedOnTheFolder() throws Exception {
    Files.createDirectory(project.resolve(".git"));
    Outcome outcome =
        Java.run(rope(RIGHT + " hangsWithout=.git in=" + FILE, "--timeout=" + TIMEOUT, FILE));
    assertNoVerdict(outcome, "not in a scratch copy", "timed out");
    assertThat(outcome.err()).doesNotContain("top folder");
  }

  @Test
  void aSolverThatIgnoresItsInputIsToldWhyItMay() throws Exception {
    Outcome built = judge(RIGHT + " in=" + Shell.quoted(project.resolve(FILE).toString()));
    assertNoVerdict(
        built, "ignore its input", "absolute path", "its build in the command", "Part 1: 25");
    assertThat(built.err()).doesNotContain("never move");
    assertNoVerdict(judge(RIGHT + " still"), "ignore its input", "tail may never move");
  }

  private static Path addHugeFile(Path path) throws Exception {
    try (RandomAccessFile sparse = new RandomAccessFile(path.toFile(), "rw")) {
      sparse.setLength((1L << 30) + 1);
    }
    return path;
  }
}
