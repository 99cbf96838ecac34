package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.judging.Finding;
import io.github.ropebridge.solver.output.CrashCause;
import io.github.ropebridge.solver.output.Printout;
import io.github.ropebridge.solver.running.Command;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.running.Ticker;
import io.github.ropebridge.solver.running.Workspace;
import io.github.ropebridge.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Crashes, time-outs and our own trouble. */
class FailuresTest extends UsersProject {
  @ParameterizedTest
  @ValueSource(strings = {"", "in=" + FILE})
  void aCrashIsShrunkAndItsMessageStaysText(String habit) throws IOException {
    save("U 2\nR 14\n");
    Report report = judge("crashAbove=13 " + habit);
    assertShrunk(report, "", 14);
    assertThat(textOf(report)).contains("exited with status 9: \"no room?\"");
  }

  @Test
  void status127MeansCannotStartOnlyOnTheUsersInput() throws IOException {
    assertNoVerdict(judge("crashAbove=0 status=127"), "cannot start");
    // Only the probes have a move of more than ten steps, and so the user's input stands alone.
    save("U 8\nR 10\nR 10\n");
    assertRight(judge("crashAbove=10 status=127"));
  }

  @Test
  void aMistypedScriptsErrorIsPrintedOnce() throws IOException {
    Report report = judge("needs=typo.py");
    assertShrunk(report, "", 1);
    assertThat(textOf(report)).containsOnlyOnce("typo.py").contains("even one step");
  }

  @Test
  void aCrashThatComesAndGoesIsReportedAsThat() throws IOException {
    Report report = judge("coldCrash");
    assertThat(report.hasFault()).isTrue();
    assertThat(verdictsIn(report)).isEqualTo("right right");
    assertThat(textOf(report)).contains("comes and goes", "cold start");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          88|Traceback (most recent call last):~  File a~KeyError: 1~Traceback (most recent call last):~  File b~Oops: no|Oops: no
          88|a.js:1~throw new Error(x)~^~TypeError: bad~    at f (a.js:1) {~}~Node.js v20.20.2|TypeError: bad
          88|Exception in thread main a.Wrapper~\tat A.f~Caused by: a.BadException: x~\t... 1 more|Caused by: a.BadException: x
          88|thread main panicked at a.rs:2:5:~index out of bounds~note: run with|thread main panicked at a.rs:2:5: index out of bounds
          88|panic: bad index~goroutine 1 [running]:~main.main()~\ta.go:5~exit status 2|panic: bad index
          88|reading~no room|no room
          88|error[E0308]: mismatched types~ --> a.rs:2:5~error: could not compile `a`|error[E0308]: mismatched types
          88|Exception in thread main a.BadException: x~FAILURE: Build failed with an exception.~BUILD FAILED in 1s|Exception in thread main a.BadException: x
          [WARNING]~a.BadException: x~    at A.f~[INFO] BUILD FAILURE~[ERROR] Failed to execute goal a: x -> [Help 1]~[ERROR] [Help 1] http://a/MojoExecutionException|WARNING: A terminally deprecated method has been called|a.BadException: x
          [ERROR] COMPILATION ERROR :~[ERROR] A.java:[3,9] cannot find symbol~[ERROR] A.java:[4,9] bad~[ERROR] [Help 1] http://a/MojoFailureException|OpenJDK 64-Bit Server VM warning: Options are deprecated|A.java:[3,9] cannot find symbol
          [ERROR] Failed to execute goal a: x -> [Help 1]~[ERROR]~[ERROR] Re-run Maven using the -X switch~[ERROR] [Help 1] http://a/MojoExecutionException|Picked up JAVA_TOOL_OPTIONS: -Xss1m|Failed to execute goal a: x -> [Help 1]
          """)
  void theCauseOfACrashIsQuoted(String out, String err, String cause) {
    assertThat(CrashCause.in(new Printout(out.replace('~', '\n'), err.replace('~', '\n'))))
        .contains(cause);
  }

  @Test
  void aTimeOutIsTriedOnceMore() throws IOException {
    assertRight(judge("coldHang"));
  }

  @Test
  void aHangIsReportedAsATimeOutAndShrunk() throws IOException {
    Report report = judge("hangAbove=1");
    assertShrunk(report, "", 2);
    assertThat(textOf(report)).contains("timed out after 60 s", "--timeout");
  }

  @Test
  void onlyWhatFailsUnderTheFullLimitIsPrinted() throws IOException {
    Command slowOnOtherMoves =
        changed(
            new StandIn("in={}"),
            (moves, limit) ->
                moves.toString().equals(MOVES)
                    || (moves.totalSteps() > 1 && !limit.equals(TIMEOUT)));
    Report report = judge(slowOnOtherMoves, project, FILE);
    assertThat(report.findings()).contains(Finding.Remark.NOTHING_SMALLER_FAILS);
    assertThat(report.smallInput()).isNull();
  }

  @Test
  void whenTimeIsUpTwentyRunsAreMadeAndTheBestIsPrinted() throws IOException {
    save(Fixtures.puzzle(1).toString());
    AtomicInteger runs = new AtomicInteger();
    Command hangsOnManyMoves =
        changed(
            new StandIn("in={}"),
            (moves, limit) -> {
              runs.incrementAndGet();
              return moves.size() >= 700;
            });
    Ticker anHourForEachRun = () -> Duration.ofHours(runs.get()).toNanos();

    Report report = judge(hangsOnManyMoves, project, FILE, BOTH_PARTS, anHourForEachRun);

    // Two on the user's input, one on one step, twenty, one to confirm, and the user's input again.
    assertThat(runs).hasValue(2 + 1 + 20 + 1 + 1);
    assertThat(report.findings()).contains(Finding.Remark.SHRINKING_WAS_STOPPED);
    assertThat(report.smallInput()).hasSizeBetween(700, 1000);
  }

  @Test
  void aMissingTempFolderIsNamed() {
    Path missing = temp.resolve("missing");
    assertThatThrownBy(() -> new Workspace(new StandIn(""), project, missing, notes::add))
        .hasMessageContaining("temp folder " + missing)
        .hasMessageContaining("-Djava.io.tmpdir");
  }

  /** Makes a solver time out on some moves under some limits. */
  private static Command changed(Command solver, BiPredicate<Moves, Duration> timesOut) {
    return new Command() {
      @Override
      public boolean takesPath() {
        return solver.takesPath();
      }

      @Override
      public Execution start(Path input, Path folder, Path spare) {
        return limit ->
            timesOut.test(Moves.read(input), limit)
                ? Outcome.stopped(Outcome.Ending.TIMED_OUT, limit)
                : solver.start(input, folder, spare).await(limit);
      }
    };
  }
}
