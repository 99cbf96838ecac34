package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Crashes, time-outs and our own trouble. */
class FailuresTest extends UsersProject {
  @ParameterizedTest
  @ValueSource(strings = {"", "in=" + FILE})
  void aCrashIsShrunkAndItsMessageStaysText(String habit) throws Exception {
    save("U 2\nR 14\n");
    Outcome outcome = judge(RIGHT + " crashAbove=13 " + habit);
    assertShrunk(outcome, "", 14);
    assertThat(outcome.out())
        .contains("exited with status 9: \"no room\"")
        .doesNotContain("\u001b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"no-such-solver", "no-such-solver || exit 1"})
  void anUnknownProgramCannotStartWhateverTheStatus(String command) throws Exception {
    assertNoVerdict(judge(command), "cannot start", "no-such-solver");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'%s' is not recognized as an internal or external command,\r\noperable program or batch file.\r\n",
        "Der Befehl \"%s\" ist entweder falsch geschrieben oder\r\nkonnte nicht gefunden werden.\r\n"
      })
  void theShellsComplaintIsKnownInAnyLanguageAndQuotedWhole(String words) {
    String learnt = words.replace("%s", UnknownProgram.NAME);
    Printout typo = new Printout("", words.replace("%s", "pyton"));
    assertThat(UnknownProgram.endsErrorsOf(typo, learnt)).isTrue();
    assertThat(typo.lastErrors()).contains("pyton").endsWith(".");
    Printout laterCrash = new Printout("", words.replace("%s", "clear") + "KeyError: 1");
    assertThat(UnknownProgram.endsErrorsOf(laterCrash, learnt)).isFalse();
  }

  @Test
  void status127MeansCannotStartOnlyOnTheUsersInput() throws Exception {
    assertNoVerdict(judge(RIGHT + " crashAbove=0 status=127"), "cannot start");
    // Only the probes have a move of more than ten steps, and so the user's input stands alone.
    save("U 8\nR 10\nR 10\n");
    assertRight(judge(RIGHT + " crashAbove=10 status=127"));
  }

  @Test
  void aMistypedScriptsErrorIsPrintedOnce() throws Exception {
    Outcome outcome = judge(RIGHT + " needs=typo.py");
    assertShrunk(outcome, "", 1);
    assertThat(outcome.out()).containsOnlyOnce("typo.py").contains("even one step");
  }

  @Test
  void endlessOutputIsStopped() throws Exception {
    assertThat(judge(RIGHT + " flood in={}").out()).contains("printed more than 64 MiB");
  }

  @Test
  void aCrashThatComesAndGoesIsReportedAsThat() throws Exception {
    Outcome outcome = judge(RIGHT + " first=crash");
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(verdictsIn(outcome)).isEqualTo("right right");
    assertThat(outcome.out()).contains("comes and goes", "cold start");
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
    assertRight(Java.run(rope(RIGHT + " first=hang", "--timeout=" + TIMEOUT, FILE)));
  }

  @Test
  void aHangIsReportedAsATimeOutAndShrunk() throws Exception {
    save("R 3\n");
    Outcome outcome = Java.run(rope(RIGHT + " hangAbove=1", "--timeout=" + TIMEOUT, FILE));
    assertShrunk(outcome, "", 2);
    assertThat(outcome.out()).contains("timed out after " + TIMEOUT + " s", "--timeout");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aVerdictIsPrintedBeforeShrinking() throws Exception {
    String waits = "[ $(wc -l <{}) -ge 2 ] || until [ -e go ]; do sleep 0.1; done; ";
    Process process = rope(waits + FIRST_DIGIT, FILE).start();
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
    ProcessBuilder rope = rope(RIGHT, FILE);
    rope.command().replaceAll(argument -> argument.replace(temp.toString(), "/no/such/temp"));
    assertNoVerdict(Java.run(rope), "temp folder /no/such/temp: no such folder");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere LC_ALL does not decode arguments")
  void aCommandThatTheLocaleGarblesIsExplained() throws Exception {
    ProcessBuilder rope = rope("", FILE);
    rope.command().removeAll(List.of("--solver", ""));
    rope.command()
        .addAll(
            0,
            List.of(
                "sh", "-c", "LC_ALL=C \"$@\" --solver \"cat $(printf 'caf\\303\\251')\"", "sh"));
    assertNoVerdict(Java.run(rope), "cannot spell the solver's command", "LC_ALL=C.UTF-8");
  }

  private static SolverInput input(Moves moves) {
    return new SolverInput(moves, moves.toString().getBytes(UTF_8), null);
  }
}
