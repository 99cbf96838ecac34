package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import io.github.ropebridge.shell.Shell;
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
    assertRight(judge(habits));
    assertShrunk(judge("firstDigit " + habits), "wrong wrong", 10);
  }

  @ParameterizedTest
  @ValueSource(strings = {"times=3", "in={} crashAbove=0"})
  void aSolverThatIsGivenItsInputStaysInTheWorkingFolder(String habits) throws Exception {
    save("R 1\n");
    addHugeFile(project.resolve("video"));
    StandIn solver = new StandIn(habits);
    Report report = judge(solver, project, FILE);
    assertThat(report.hasFault()).isTrue();
    assertThat(report.obstacle()).isNull();
    assertThat(solver.log).allMatch(run -> run.startsWith(project + "|"));
  }

  @Test
  void theFileMayLieAboveTheWorkingFolder() throws Exception {
    Path day = Files.createDirectory(project.resolve("day9"));
    for (String file : List.of("../" + FILE, project.resolve(FILE).toString())) {
      assertRight(judge(new StandIn("in=../" + FILE), day, file));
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
        assertRight(judge(new StandIn("in=" + opened), project, named));
      }
    }
    assertThat(Files.getLastModifiedTime(project.resolve(FILE))).isEqualTo(saved);
  }

  @Test
  void aHugeFolderIsRefusedUnlessItIsGits() throws Exception {
    Path huge = addHugeFile(Files.createDirectory(project.resolve(".git")).resolve("pack"));
    assertRight(judge("in=" + FILE));
    Files.move(huge, project.resolve("video"));
    assertNoVerdict(judge("in=" + FILE), "too large", "1024 MiB");
  }

  @Test
  void aSolverThatNeedsFilesFromAboveRunsInACopyOfItsRepository() throws Exception {
    Files.createFile(project.resolve("library"));
    StandIn solver = new StandIn("needs=../library in=9.txt");
    Path day = project.resolve("inputs");
    assertNoVerdict(judge(solver, day, "9.txt"), "does worse in a scratch copy", "top folder");
    Files.createDirectory(project.resolve(".git"));
    assertRight(judge(solver, day, "9.txt"));
  }

  @Test
  void someoneAtTheTopOfARepositoryIsNotSentThere() throws Exception {
    Files.createDirectory(project.resolve(".git"));
    Report report = judge("needs=.git in=" + FILE);
    assertNoVerdict(report, "does worse in a scratch copy", "no .git");
    assertThat(textOf(report)).doesNotContain("top folder");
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
    assertNoVerdict(judge("needs=library in=" + FILE), "leaves out " + special);
  }

  @Test
  void aTimeOutInTheCopyIsNotBlamedOnTheFolder() throws Exception {
    Files.createDirectory(project.resolve(".git"));
    Report report = judge("hangsWithout=.git in=" + FILE);
    assertNoVerdict(report, "does worse in a scratch copy", "timed out");
    assertThat(textOf(report)).doesNotContain("top folder");
  }

  @Test
  void aSolverThatIgnoresItsInputIsToldWhyItMay() throws Exception {
    Report built = judge("in=" + project.resolve(FILE));
    assertNoVerdict(
        built, "ignore its input", "absolute path", "its build in the command", "Part 1: 25");

    assertNoVerdict(judge("still"), "ignore its input", "tail may never move");
  }

  private static Path addHugeFile(Path path) throws Exception {
    try (RandomAccessFile sparse = new RandomAccessFile(path.toFile(), "rw")) {
      sparse.setLength((1L << 30) + 1);
    }
    return path;
  }
}
