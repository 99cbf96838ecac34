package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.shell.Shell;
import io.github.ropebridge.testing.Java;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only the command line and a real shell can show: statuses, streams, paths and signals. */
class RealSolverTest extends UsersProject {
  /** A solver for sh that prints one more than the number of lines, which is right for "R 2". */
  private static final String COUNTS_LINES = "echo \"Part 1: $(($(wc -l) + 1))\"";

  @Test
  void aSolverThatOpensItsInputIsJudgedInACopyOnAnySystem() throws Exception {
    save("R 1\n");
    String showsInput = (Shell.IS_WINDOWS ? "type " : "cat ") + Path.of(FILE);
    Java.Outcome outcome = Java.run(rope(showsInput, "--answer=1", FILE));
    assertThat(outcome.status()).as(outcome.toString()).isZero();
    assertThat(outcome.out()).isEqualTo("# 2 knots: it printed the right answer, 1, in \"R 1\".\n");
  }

  @Test
  void anUnknownProgramCannotStart() throws Exception {
    Java.Outcome outcome = Java.run(rope("no-such-solver", FILE));
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("cannot start", "no-such-solver");
  }

  @Test
  void aCrashKeepsItsStatusOnAnySystem() throws Exception {
    Java.Outcome outcome = Java.run(rope(Shell.IS_WINDOWS ? "cmd /c exit 7" : "exit 7", FILE));
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.out()).contains("exited with status 7").endsWith("\nR 1\n");
  }

  @ParameterizedTest
  @CsvSource({", utf-8", "cp1252, cp1252"})
  void pythonIsToldToWriteUtf8UnlessTheUserHasChosen(String chosen, String expected)
      throws Exception {
    String name = "PYTHONIOENCODING";
    ProcessBuilder rope =
        rope(Shell.IS_WINDOWS ? "echo [%" + name + "%]" : "echo \"[$" + name + "]\"", FILE);
    rope.environment().remove(name);
    if (chosen != null) {
      rope.environment().put(name, chosen);
    }
    assertThat(Java.run(rope).err()).contains("[" + expected + "]");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void plainOutputIsOnlyTheSmallInput() throws Exception {
    save("U 8\r\nR 18");
    Java.Outcome commented = Java.run(rope(COUNTS_LINES, FILE));
    Java.Outcome plain = Java.run(rope(COUNTS_LINES, "--plain", FILE));
    assertThat(plain.status()).isEqualTo(3);
    assertThat(plain.out()).matches("[UDLR] 2");
    assertThat(plain.err())
        .contains("the solver is wrong", "the moves below end without a newline");
    assertThat(plain.err() + plain.out()).isEqualTo(commented.out().replace("\r", ""));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aDoubtAndAnUnprintedAnswerExitWithOne() throws Exception {
    String twoNumbers = "echo a $(wc -c <{}) b $(wc -w <{})";
    Java.Outcome doubt = Java.run(rope(twoNumbers, FILE));
    assertThat(doubt.status()).isEqualTo(1);
    assertThat(doubt.err())
        .containsOnlyOnce("\"a 9 b 4\"")
        .endsWith("  --answer 9\n  --answer 4\n");
    Java.Outcome unprinted = Java.run(rope(twoNumbers, "--answer=5", FILE));
    assertThat(unprinted.status()).isEqualTo(1);
    assertThat(unprinted.err()).contains("no such number");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theLinesOfACrashAreCommentsAboveTheSmallInput() throws Exception {
    Java.Outcome outcome = Java.run(rope("printf 'U 5\\nD 7\\n' >&2; exit 1 # {}", FILE));
    assertThat(outcome.out()).contains("#   U 5\n#   D 7\n");
    assertThat(Moves.parse(outcome.out())).hasToString("R 1\n");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aVerdictIsPrintedBeforeShrinking() throws Exception {
    String waits = "[ $(wc -l <{}) -ge 2 ] || until [ -e go ]; do sleep 0.02; done; ";
    Process process = rope(waits + COUNTS_LINES, FILE).start();
    assertThat(process.inputReader(UTF_8).readLine()).contains("wrong on your input");
    Files.createFile(project.resolve("go"));
    assertThat(process.inputReader(UTF_8).lines()).anyMatch(line -> line.contains("also wrong"));
    assertThat(process.waitFor()).isEqualTo(3);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void endlessOutputIsStoppedAndCountsAsAFault() throws Exception {
    Java.Outcome outcome = Java.run(rope("cat /dev/zero # {}", FILE));
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.out())
        .contains("printed more than 64 MiB", "turn off any drawing or log", "even one step");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aHangIsEndedWhereThereIsNoSetsid() throws Exception {
    ProcessBuilder rope = rope("PATH=$REAL_PATH; sleep 600", "--timeout=0.05", "-");
    rope.environment().put("REAL_PATH", System.getenv("PATH"));
    rope.environment().put("PATH", "/no/programs");
    Java.Outcome outcome = Java.run(rope.redirectInput(project.resolve(FILE).toFile()));
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.out()).contains("timed out after 0.05 s");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a process cannot be asked to end")
  void stoppingTheCommandLineLetsTheSolverTidyUpAndRestoresTheInput() throws Exception {
    String solver =
        "trap 'sleep 0.1; touch tidied; exit' TERM; rm " + FILE + "; sleep 600 & touch began; wait";
    Process process = rope(solver, FILE).start();
    while (!Files.exists(project.resolve("began"))) {
      Thread.sleep(20);
    }
    process.destroy();
    assertThat(process.waitFor()).isNotZero();
    assertThat(project.resolve("tidied")).exists();
    assertThat(project.resolve(FILE)).hasContent(MOVES);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReadOnlyFolderIsRemoved() throws Exception {
    save("R 2\n");
    String locks = "cd \"$(dirname {})\"; mkdir -p cache/a; chmod 0 cache/a cache; ";
    ProcessBuilder rope = rope(locks + COUNTS_LINES, FILE);
    // Root may delete anything, unless it gives up that power.
    List<String> powerless = List.of("setpriv", "--bounding-set=-dac_override,-dac_read_search");
    if (Shell.succeeds(
        Shell.command("[ $(id -u) = 0 ] && " + String.join(" ", powerless) + " true"))) {
      rope.command().addAll(0, powerless);
    }
    assertThat(Java.run(rope).status()).isZero();
    assertThat(temp).isEmptyDirectory();
  }

  private ProcessBuilder rope(String solver, String... arguments) {
    ProcessBuilder rope =
        Java.command("-Djava.io.tmpdir=" + temp, Java.MAIN, "--knots=2", "--solver", solver);
    rope.command().addAll(List.of(arguments));
    return rope.directory(project.toFile());
  }
}
