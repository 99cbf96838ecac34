package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import io.github.ropebridge.internal.Shell;
import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What a trial leaves behind. After each test, the input is checked and no scratch file is left.
 */
class SafetyTest extends UsersProject {
  @Test
  void anInputThatIsRemovedComesBack() throws Exception {
    assertRight(judge(RIGHT + " copy=" + FILE + " remove=" + FILE));
  }

  @Test
  void whatMayBeTheUsersEditIsKeptOnce() throws Exception {
    Outcome outcome = judge(RIGHT + " mirror=" + FILE);
    assertRight(outcome);
    List<Path> files = Fixtures.filesIn(project.resolve("inputs"));
    assertThat(files).hasSize(2);
    assertThat(files.get(1)).hasContent(MOVES.replace('U', 'D'));
    assertThat(outcome.err()).contains("kept as " + files.get(1).getFileName()).hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"copy=", "mirror="})
  void aHardLinkToTheInputIsMendedWithIt(String habit) throws Exception {
    save("# mine\n" + MOVES);
    Path link = Files.createLink(home.resolve("link.txt"), project.resolve(FILE));
    assertRight(judge(RIGHT + " " + habit + FILE));
    assertThat(link).hasContent("# mine\n" + MOVES);
    assertThat(Files.isSameFile(link, project.resolve(FILE))).isTrue();
  }

  @Test
  @DisabledOnOs(WINDOWS)
  void anotherFileThatIsLinkedInTheInputsPlaceIsLeftAlone() throws Exception {
    Path example = Files.writeString(project.resolve("example.txt"), "R 4\n");
    assertRight(judge("ln -f example.txt " + FILE + "; " + RIGHT));
    assertThat(example).hasContent("R 4\n");
  }

  /** Only Windows refuses to remove such a file. */
  @Test
  void aScratchFileThatIsHeldOpenCostsNoRun() throws Exception {
    List<String> notes = new ArrayList<>();
    try (SolverCommand command = new SolverCommand("echo {}", null, notes::add)) {
      Callable<Run> run = () -> command.run(new byte[1], Duration.ofMinutes(1), null);
      Path input = Path.of(run.call().printout().out.get(0).replace("\"", "").strip());
      Path held = Files.createDirectories(input.getParent()).resolve("held");
      try (OutputStream orphan = new FileOutputStream(held.toFile())) {
        orphan.write(0);
        assertThat(run.call().hasFailed()).isFalse();
        assertThat(run.call().hasFailed()).isFalse();
      }
    }
    assertThat(notes).isEmpty();
  }

  @Test
  void aCommandThatWritesToTheInputFromTheCopyIsStopped() throws Exception {
    assertNoVerdict(
        judge(RIGHT + " copy=" + Shell.quoted(project.resolve(FILE).toString())),
        "overwrites",
        "put back");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ln -sf {} " + FILE, "rm -r inputs; mkdir inputs; cp {} " + FILE})
  @DisabledOnOs(WINDOWS)
  void anInputThatIsReplacedComesBack(String replace) throws Exception {
    assertRight(judge(replace + "; " + RIGHT + " in=" + FILE));
    assertThat(Fixtures.filesIn(project.resolve("inputs")))
        .singleElement()
        .matches(file -> !Files.isSymbolicLink(file));
  }

  @Test
  @DisabledOnOs(WINDOWS)
  void aLinkThatIsReplacedComesBack() throws Exception {
    Path link = Files.createSymbolicLink(project.resolve("in.txt"), Path.of(FILE));
    assertRight(Java.run(rope("ln -sf {} in.txt; " + RIGHT + " in=in.txt", "in.txt")));
    assertThat(Files.readSymbolicLink(link)).isEqualTo(Path.of(FILE));
  }

  @Test
  void theLastRunsInTheCopyAndInPlaceAreOnTheUsersInput() throws Exception {
    Path log = home.resolve("log");
    assertRight(
        judge(RIGHT + " answer=answer.txt in=" + FILE + " log=" + Shell.quoted(log.toString())));
    List<String> runs = List.of(Files.readString(log).split("\\|"));
    assertThat(runs).endsWith(MOVES, project.toString(), MOVES);
    assertThat(runs.get(runs.size() - 4)).startsWith(temp.toRealPath().toString());
    assertRight(judge(RIGHT + " answer=answer.txt"));
    assertThat(project.resolve("answer.txt")).hasContent("10");
  }

  @Test
  @DisabledOnOs(value = WINDOWS, disabledReason = "a process cannot be asked to end")
  void stoppingTheCommandLineLetsTheSolverTidyUpAndRestoresTheInput() throws Exception {
    String solver =
        "trap 'sleep 0.1; touch tidied; exit' TERM; rm "
            + FILE
            + "; sleep 600 & echo $! >new; mv new pids; wait";
    Process process = rope(solver, FILE).start();
    while (!Files.exists(project.resolve("pids"))) {
      Thread.sleep(20);
    }
    process.destroy();
    assertThat(process.waitFor()).isNotZero();
    assertThat(project.resolve("tidied")).exists();
    awaitEndOf(project.resolve("pids"));
  }

  @Test
  @DisabledOnOs(WINDOWS)
  void aChildThatWillNotEndIsKilled() throws Exception {
    ProcessFamily family =
        new ProcessFamily(
            Shell.command("trap '' TERM; sleep 600 & echo $! >pids; echo; wait")
                .directory(project.toFile()));
    assertThat(family.shell.getInputStream().read()).isEqualTo('\n');
    family.end();
    awaitEndOf(project.resolve("pids"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @DisabledOnOs(WINDOWS)
  void childrenEndWithTheRunWithAndWithoutSetsid(boolean hasSetsid) throws Exception {
    assumeTrue(!hasSetsid || Shell.succeeds(Shell.command("command -v setsid")));
    // Only a session of its own finds a child whose parent has gone at once.
    String child = "sleep 600 & echo $! >>pids";
    String solver = "PATH=$REAL_PATH; " + (hasSetsid ? "(" + child + ")" : child) + "; sleep 600";
    ProcessBuilder rope = rope(solver, "--timeout=0.2", "-");
    rope.environment().put("REAL_PATH", System.getenv("PATH"));
    if (!hasSetsid) {
      rope.environment().put("PATH", "/no/programs");
    }
    assertThat(Java.run(rope.redirectInput(project.resolve(FILE).toFile())).out())
        .contains("timed out");
    awaitEndOf(project.resolve("pids"));
  }

  @Test
  @DisabledOnOs(WINDOWS)
  void aReadOnlyFolderIsRemoved() throws Exception {
    String locks = "d=\"$(dirname {})/cache\"; mkdir -p \"$d/a\"; chmod 0 \"$d/a\" \"$d\"; ";
    ProcessBuilder rope = rope(locks + RIGHT, FILE);
    // Root may delete anything, unless it gives up that power.
    List<String> powerless = List.of("setpriv", "--bounding-set=-dac_override,-dac_read_search");
    if (Shell.succeeds(
        Shell.command("[ $(id -u) = 0 ] && " + String.join(" ", powerless) + " true"))) {
      rope.command().addAll(0, powerless);
    }
    assertRight(Java.run(rope));
  }

  @Test
  @EnabledOnOs(WINDOWS)
  void cleaningUpDoesNotFollowAJunction() throws Exception {
    Path junction = Files.createDirectory(temp.resolve("scratch")).resolve("junction");
    String link =
        "mklink /J " + Shell.quoted(junction.toString()) + " " + Shell.quoted(project.toString());
    boolean isMade = Shell.succeeds(Shell.command(link)) && Files.exists(junction.resolve(FILE));
    ScratchFolder.remove(junction.getParent());
    assumeTrue(isMade, "this system makes no junctions");
    assertThat(project.resolve(FILE)).hasContent(MOVES);
  }

  /** A zombie, which nothing in a container may reap, has no command. */
  private static void awaitEndOf(Path pids) throws Exception {
    assertThat(pids).isNotEmptyFile();
    for (String pid : Files.readAllLines(pids)) {
      while (ProcessHandle.of(Long.parseLong(pid)).flatMap(p -> p.info().command()).isPresent()) {
        Thread.sleep(20);
      }
    }
  }
}
