package io.github.ropebridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs real solvers, written in awk. The timeout guards against a hang; it is no speed target. */
@Timeout(120)
@EnabledOnOs(OS.LINUX)
class SolverOptionTest {
  private static final String SOLVER =
      """
      function sign(n) { return (n > 0) - (n < 0) }
      BEGIN { two["0 0"]; ten["0 0"] }
      {
        if (crash && $2 > 20) { print "no room\\033[2J" > "/dev/stderr"; failed = 1; exit }
        for (s = firstDigit ? substr($2, 1, 1) + 0 : $2; s > 0; s--) {
          x[0] += ($1 == "R") - ($1 == "L"); y[0] += ($1 == "D") - ($1 == "U")
          for (k = 1; k < 10; k++) {
            dx = x[k - 1] - x[k]; dy = y[k - 1] - y[k]
            if (dx * dx + dy * dy > 2) { x[k] += sign(dx); y[k] += sign(dy) }
          }
          two[x[1] + 0 " " y[1] + 0]; ten[x[9] + 0 " " y[9] + 0]
        }
      }
      END {
        if (failed) exit 9
        for (c in two) a++; for (c in ten) b++
        print "Day 9"; print "Part 1: " a; print ""; print "Part 2: flag{" b "}"
      }
      """;

  @TempDir Path folder;

  /** The path that replaces the braces has to be quoted. */
  private Path scratch;

  @BeforeEach
  void writeTheUsersFiles() throws IOException {
    scratch = Files.createDirectory(folder.resolve("it's a $(touch hit) folder"));
    Files.writeString(folder.resolve("day9.awk"), SOLVER);
    Files.writeString(folder.resolve("input.txt"), Fixtures.LARGE.toString());
  }

  @AfterEach
  void nothingIsLeftOrChanged() throws IOException {
    assertThat(scratch).isEmptyDirectory();
    assertThat(folder.resolve("hit")).doesNotExist();
    assertThat(folder.resolve("input.txt")).hasContent(Fixtures.LARGE.toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "awk -f day9.awk",
        "awk -f day9.awk {} </dev/null",
        "cd \"$(dirname {})\" && awk -f \"$OLDPWD/day9.awk\" input.txt"
      })
  void aRightSolverIsCalledRightHoweverItReads(String command) throws Exception {
    assertThat(Java.run(command(command)))
        .isEqualTo(
            new Outcome(
                0,
"""
# 2 knots: the solver is right on your input, with 88.
# 10 knots: the solver is right on your input, with 36.
""",
                ""));
  }

  @Test
  void aWrongSolverGetsASmallFileOfMoves() throws Exception {
    Outcome outcome = Java.run(command("awk -v firstDigit=1 -f day9.awk"));
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.out()).contains("below, for 2 knots. The answer is 10, but it gave 1.");
    assertThat(Moves.parse(outcome.out())).singleElement().extracting(Move::steps).isEqualTo(10);
  }

  @Test
  void aCrashCountsAsWrongAndItsMessageStaysText() throws Exception {
    Outcome outcome = Java.run(command("awk -v crash=1 -f day9.awk"));
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.out())
        .contains("exited with status 9: \"no room\"")
        .doesNotContain("\u001b");
    assertThat(Moves.parse(outcome.out())).singleElement().extracting(Move::steps).isEqualTo(21);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "no-such-solver|1|the solver cannot start",
        "./day9.awk|1|the solver cannot start",
        "awk -f day9.awk input.txt|1|ignore its input",
        "echo 1; echo 2|1|ignore its input",
        "exit 4|3|fails on even one step: it exited with status 4",
        "echo 7|3|too few lines",
        "echo 7; echo done|3|no number",
        "yes|3|printed more than 64 MiB"
      })
  void aSolverThatCannotBeJudgedIsToldWhy(String command, int status, String cause)
      throws Exception {
    Outcome outcome = Java.run(command(command));
    assertThat(outcome.status()).isEqualTo(status);
    assertThat(status == 1 ? outcome.err() : outcome.out()).contains(cause);
  }

  @Test
  void answersAreTheLastIntegersOfTheLastLines() {
    assertThat(
            SolverOutput.parse("1\r\nPart 1: \u001b[32m-13\u001b[0m\r\n \npart2-36.\n\n", 2)
                .answers())
        .containsExactly(-13L, 36L);
    assertThat(SolverOutput.parse("9".repeat(30), 1).hasFailed()).isTrue();
  }

  @Test
  void aTimeOutEndsTheSolverAndEvenItsOrphans() throws Exception {
    Path pids = folder.resolve("pids");
    String orphan = "(sleep 600 & echo $! >>" + pids + "); ";
    try (SolverCommand hangs = new SolverCommand(orphan + "echo $$ >>" + pids + "; sleep 600", 1);
        SolverCommand ends = new SolverCommand(orphan + "echo 5", 1)) {
      assertThat(hangs.run(Fixtures.SMALL, Duration.ofSeconds(1)).failure()).contains("timed out");
      assertThat(ends.run(Fixtures.SMALL, Duration.ofSeconds(60)).answers()).containsExactly(5L);
    }
    awaitEndOf(Files.readAllLines(pids));
  }

  @Test
  void stoppingTheCommandLineEndsTheSolver() throws Exception {
    Path pids = folder.resolve("pids");
    Process process = command("sleep 600 & echo $! >new; mv new pids; wait").start();
    while (!Files.exists(pids)) {
      Thread.sleep(20);
    }
    process.destroy();
    assertThat(process.waitFor()).isNotZero();
    awaitEndOf(Files.readAllLines(pids));
  }

  /** A zombie, which nothing in a container may reap, has no command. */
  private static void awaitEndOf(List<String> pids) throws InterruptedException {
    assertThat(pids).isNotEmpty();
    for (String pid : pids) {
      while (ProcessHandle.of(Long.parseLong(pid)).flatMap(p -> p.info().command()).isPresent()) {
        Thread.sleep(20);
      }
    }
  }

  private ProcessBuilder command(String solver) {
    return Java.command(
            "-Djava.io.tmpdir=" + scratch,
            "--module=io.github.ropebridge/" + Main.class.getName(),
            "--knots=2,10",
            "--solver",
            solver)
        .directory(folder.toFile());
  }
}
