package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ropebridge.internal.Shell;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Crashes, time-outs, our own trouble, and cleaning up. */
class FailuresTest extends UsersProject {
  @ParameterizedTest
  @ValueSource(strings = {"", FILE})
  void aCrashIsShrunkAndItsMessageStaysText(String file) throws Exception {
    Outcome outcome = judge("awk -v crash=9 -f day9.awk " + file);
    assertShrunk(outcome, 21);
    assertThat(outcome.out())
        .contains("exited with status 9: \"no room\"")
        .doesNotContain("\u001b");
  }

  @Test
  void status127MeansCannotStartOnlyOnTheFirstRun() throws Exception {
    assertNoVerdict(judge("no-such-solver"), "cannot start");
    assertNoVerdict(judge("./day9.awk"), "cannot start");
    assertShrunk(judge("[ $(wc -l <{}) -le 8 ] || exit 127; " + FIRST_DIGIT), 10);
  }

  @ParameterizedTest
  @CsvSource({"exit 4, even one step: it exited with status 4", "yes, printed more than 64 MiB"})
  void aSolverThatAlwaysFailsIsToldSo(String solver, String cause) throws Exception {
    Outcome outcome = judge(solver);
    assertShrunk(outcome, 1);
    assertThat(outcome.out()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Traceback (most recent call last):/  File a/KeyError: 1/Traceback (most recent call last):/  File b/Oops: no|Oops: no",
        "a.js:1/throw new Error(x)/^/TypeError: bad/    at f (a.js:1) {/}/Node.js v20.20.2|TypeError: bad",
        "Exception in thread main a.Wrapper/\tat A.f/Caused by: a.BadException: x/\t... 1 more|Caused by: a.BadException: x",
        "thread main panicked at a.rs:2:5:/index out of bounds/note: run with|thread main panicked at a.rs:2:5: index out of bounds",
        "panic: bad index/goroutine 1 [running]:/main.main()/\ta.go:5/exit status 2|panic: bad index",
        "reading/no room|no room"
      })
  void theCauseOfACrashIsQuoted(String errors, String cause) {
    assertThat(Run.exited(1, "88", errors.replace('/', '\n'), Duration.ZERO).failure())
        .isEqualTo("exited with status 1: \"" + cause + '"');
  }

  @Test
  void aTimeOutIsTriedOnceMore() throws Exception {
    String slowAtFirst = "[ -e built ] || { touch built; sleep 600; }; " + RIGHT;
    assertRight(Java.run(rope("--knots=2,10", "--timeout=2", "--solver", slowAtFirst, FILE)));
  }

  @Test
  void aHangIsReportedAsATimeOutAndShrunk() throws Exception {
    save("U 2\nR 21\n");
    Outcome outcome =
        Java.run(rope("--timeout=0.8", "--solver", "awk -v hang=1 -f day9.awk", FILE));
    assertShrunk(outcome, 21);
    assertThat(outcome.out())
        .contains("timed out after 0.8 s", "--timeout")
        .doesNotContain("wrong");
  }

  @Test
  void aVerdictIsPrintedBeforeShrinking() throws Exception {
    String waits = "[ $(wc -l <{}) -ge 8 ] || until [ -e go ]; do sleep 1; done; ";
    Process process = rope("--timeout=100", "--solver", waits + FIRST_DIGIT, FILE).start();
    assertThat(process.inputReader(UTF_8).readLine()).contains("wrong on your input");
    Files.createFile(project.resolve("go"));
    assertThat(process.inputReader(UTF_8).lines()).anyMatch(line -> line.contains("also wrong"));
    assertThat(process.waitFor()).isEqualTo(3);
  }

  @Test
  void onlyWhatFailsUnderTheFullLimitIsPrinted() {
    Duration full = Duration.ofSeconds(10);
    Search search = new Search(input(Fixtures.LARGE), full, Duration.ZERO, Search.PATIENCE);
    assertThat(search.shrink((moves, limit) -> limit.equals(full) ? null : "slow"))
        .isEqualTo("# No input smaller than yours was confirmed to fail.\n");
  }

  @Test
  void whenTimeIsUpTwentyRunsAreMadeAndTheBestIsPrinted() {
    List<Moves> tried = new ArrayList<>();
    String text =
        new Search(input(Fixtures.puzzle(1)), Duration.ofSeconds(10), Duration.ZERO, Duration.ZERO)
            .shrink((moves, limit) -> tried.add(moves) && moves.size() >= 700 ? "bad" : null);
    assertThat(tried).hasSize(21);
    assertThat(text).contains("best so far");
    assertThat(Moves.parse(text)).hasSizeBetween(700, 1000);
  }

  @Test
  void aMissingTempFolderIsNamed() throws Exception {
    ProcessBuilder rope = rope("--solver", RIGHT, FILE);
    rope.command().replaceAll(argument -> argument.replace(temp.toString(), "/no/such/temp"));
    assertNoVerdict(Java.run(rope), "temp folder /no/such/temp: no such folder");
  }

  @Test
  void aReadOnlyFolderIsRemoved() throws Exception {
    String locks = "d=\"$(dirname {})/cache\"; mkdir -p \"$d/a\"; chmod 0 \"$d/a\" \"$d\"; ";
    ProcessBuilder rope = rope("--knots=2,10", "--solver", locks + RIGHT, FILE);
    // Root may delete anything, unless it gives up that power.
    List<String> powerless = List.of("setpriv", "--bounding-set=-dac_override,-dac_read_search");
    if (Shell.succeeds(
        Shell.command("[ $(id -u) = 0 ] && " + String.join(" ", powerless) + " true"))) {
      rope.command().addAll(0, powerless);
    }
    assertRight(Java.run(rope));
  }

  @Test
  void aCommandThatTheLocaleGarblesIsExplained() throws Exception {
    ProcessBuilder rope = rope(FILE, "--solver");
    rope.command()
        .addAll(
            0, List.of("sh", "-c", "LC_ALL=C \"$@\" \"awk -f $(printf 'caf\\303\\251')\"", "sh"));
    assertNoVerdict(Java.run(rope), "cannot spell the solver's command", "LC_ALL=C.UTF-8");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void childrenEndWithTheRunWithAndWithoutSetsid(boolean hasSetsid) throws Exception {
    assumeTrue(!hasSetsid || Shell.succeeds(Shell.command("command -v setsid")));
    // Only a session of its own finds a child whose parent has gone at once.
    String child = "sleep 600 & echo $! >>" + home.resolve("pids");
    String solver = "PATH=$REAL_PATH; " + (hasSetsid ? "(" + child + ")" : child) + "; sleep 600";
    ProcessBuilder rope = rope("--timeout=0.5", "--solver", solver, "-");
    rope.environment().put("REAL_PATH", System.getenv("PATH"));
    if (!hasSetsid) {
      rope.environment().put("PATH", "/no/programs");
    }
    assertThat(Java.run(rope.redirectInput(project.resolve(FILE).toFile())).out())
        .contains("timed out");
    awaitEndOf(home.resolve("pids"));
  }

  @Test
  void stoppingTheCommandLineEndsTheSolver() throws Exception {
    Process process = rope("--solver", "sleep 600 & echo $! >new; mv new pids; wait", FILE).start();
    while (!Files.exists(project.resolve("pids"))) {
      Thread.sleep(20);
    }
    process.destroy();
    assertThat(process.waitFor()).isNotZero();
    awaitEndOf(project.resolve("pids"));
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

  private static SolverInput input(Moves moves) {
    return new SolverInput(moves, moves.toString().getBytes(UTF_8), null);
  }
}
