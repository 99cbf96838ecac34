package io.github.ropebridge.solver;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.judging.Finding;
import io.github.ropebridge.solver.running.Command;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.running.Ticker;
import io.github.ropebridge.solver.running.Workspace;
import io.github.ropebridge.solver.wording.Quotes;
import io.github.ropebridge.solver.wording.Sentences;
import io.github.ropebridge.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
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
    assertThat(textOf(report))
        .contains("status 9\nOn standard error it printed:\n  no room?\n")
        .containsOnlyOnce("no room");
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
    assertThat(textOf(report))
        .containsOnlyOnce("typo.py")
        .endsWith("The solver fails on even one step, in the same way\n");
  }

  @Test
  void aCrashWhoseLogFollowsTheInputAndTheClockIsNotBlamedOnTheCopy() throws IOException {
    Report report = judge("logsAndCrashes in=" + FILE);
    assertThat(report.obstacle()).isNull();
    assertThat(textOf(report)).contains("read U 8", "read R 1\n").doesNotContain("same way");
  }

  @Test
  void aCrashThatComesAndGoesIsReportedAsThat() throws IOException {
    Report report = judge("coldCrash");
    assertThat(report.hasFault()).isTrue();
    assertThat(verdictsIn(report)).isEqualTo("right right");
    assertThat(textOf(report)).contains("comes and goes", "cold start");
  }

  @Test
  void aCrashShowsEachStreamUnderItsName() {
    assertThat(Quotes.crashOf(crash("KeyError: 'U'", "Reading input\n\tbad\007")))
        .isEqualTo(
            """
            On standard output it printed:
              KeyError: 'U'
            On standard error it printed:
              Reading input
               bad?\
            """);
    assertThat(Quotes.crashOf(crash("[ERROR] bad", "")))
        .isEqualTo("On standard output it printed:\n  [ERROR] bad");
    assertThat(Quotes.crashOf(crash("", ""))).isEmpty();
  }

  @Test
  void aLongCrashShowsTheFirstFiveAndLastTwelveLinesOfEachStream() {
    String log = IntStream.rangeClosed(1, 100).mapToObj(n -> n + "\n").collect(joining());
    String ends = " it printed: 1 2 3 4 5 [83 more lines] 89 90 91 92 93 94 95 96 97 98 99 100";
    assertThat(Quotes.crashOf(crash(log, log)).replace("\n  ", " "))
        .isEqualTo("On standard output" + ends + "\nOn standard error" + ends);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Day 9|at Day9.java:142|''
          Day 9|at Day9.java:317|On standard error it printed: at Day9.java:317
          Day 10|at Day9.java:142|On standard output it printed: Day 10
          ''|at Day9.java:142|On standard output it printed nothing.
          """)
  void aSmallInputsCrashShowsOnlyTheStreamsThatDiffer(String out, String err, String shown) {
    Outcome first = crash("Day 9", "at Day9.java:142");
    for (Finding again :
        List.of(
            new Finding.AlsoFails(crash(out, err), first),
            new Finding.FailsOnOneStep(crash(out, err), first))) {
      assertThat(Sentences.detailOf(again).replace("\n  ", " "))
          .isEqualTo(shown.isEmpty() ? "" : shown + "\nThe rest of its output is as before.");
      assertThat(Sentences.of(again).contains("the same way")).isEqualTo(shown.isEmpty());
    }
  }

  @Test
  void nothingIsSaidOfAStreamThatBothCrashesLeftEmpty() {
    assertThat(Sentences.detailOf(new Finding.AlsoFails(crash("", "new"), crash("", "old"))))
        .isEqualTo("On standard error it printed:\n  new");
  }

  @Test
  void aTimeOutIsNotSaidToHavePrintedNothing() {
    Outcome timeOut = Outcome.stopped(Outcome.Ending.TIMED_OUT, TIMEOUT);
    assertThat(Sentences.detailOf(new Finding.FailsOnOneStep(timeOut, crash("a", "b")))).isEmpty();
  }

  @Test
  void aSmallInputsCrashIsComparedWithTheOneThatWasShown() throws IOException {
    save("U 2\n\nR 14\n");
    assertThat(textOf(judge("strict crashAbove=13")))
        .contains("bad line", "no room")
        .doesNotContain("same way");
  }

  @ParameterizedTest
  @CsvSource({
    "thread (4711) panicked at 0xc0f1, thread (98) panicked at 0xd2, true",
    "2026-12-31T09:59:58Z took 950\u00b5s, 2026-12-31T10:00:01Z took 1.2ms, true",
    "took 7.3e-05, took 0.0006, true",
    "{U D -1}, {2 D U}, true",
    "bad move, ../lib.sh: No such file; bad move, false",
    "'', ../lib.sh: No such file, false",
    "bad move U, bad move R, false",
    "Reading input; IndexError, Reading input; ImportError, false",
    "Reading input; IndexError, Reading input, false"
  })
  void aCrashInTheCopyIsTheSameIfItsWordsAre(String inPlace, String inCopy, boolean isAlike) {
    assertThat(crash("", inCopy).failsInSameWordsAs(crash("", inPlace))).isEqualTo(isAlike);
    assertThat(crash(inCopy, "bad").failsInSameWordsAs(crash(inPlace, "bad"))).isEqualTo(isAlike);
    assertThat(Outcome.exited(2, "", inCopy, Duration.ZERO).failsInSameWordsAs(crash("", inPlace)))
        .isFalse();
  }

  private static Outcome crash(String out, String err) {
    return Outcome.exited(1, out, err, Duration.ZERO);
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
    return new FailingSolver(
        solver, timesOut, limit -> Outcome.stopped(Outcome.Ending.TIMED_OUT, limit));
  }
}
