package io.github.ropebridge.cli;

import static io.github.ropebridge.cli.ProcessTest.SAMPLE;
import static io.github.ropebridge.testing.Java.MAIN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ropebridge.shell.Shell;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Watching and progress, on a real terminal. The timeout guards against a hang. */
@Timeout(120)
class TerminalTest {
  private static final String ENTER = "\u001b[?1049h\u001b[?25l";
  private static final String LEAVE = "\u001b[?25h\u001b[?1049l";
  private static final String LAST_FRAME =
      "visited 2 | U 20 (move 8 of 8) | step 96 of 96\r\n..H..\r\nflag{36}\r\n";

  private static final String QUOTED_SAMPLE = Shell.quoted(SAMPLE);

  @TempDir Path folder;

  @Test
  void watchingIsRefusedWithoutATerminal() throws Exception {
    Outcome outcome = Java.run(Java.command(MAIN, "--watch", SAMPLE));
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("needs a terminal", "--trace");
  }

  @Test
  void watchingRestoresTheTerminalAndLeavesTheLastFrame() throws Exception {
    assertThat(screenOf(inTerminal("", "--watch --follow 5x1 --steps 95.. " + QUOTED_SAMPLE)))
        .contains(ENTER, LEAVE + LAST_FRAME);
  }

  @Test
  void aDumbTerminalGetsTheLastFrameAndNoEscapeCodes() throws Exception {
    assertThat(
            screenOf(
                inTerminal(
                    "export TERM=dumb;", "--watch --follow 5x1 --steps 95.. " + QUOTED_SAMPLE)))
        .isEqualTo(LAST_FRAME);
  }

  @Test
  void watchingFollowsATerminalThatShrinks() throws Exception {
    assertThat(screenAfterResizing("cols 60 rows 20", "cols 6 rows 6", ""))
        .endsWith(
            "\u001b[Hvisit\u001b[K\r\n.....\u001b[K\r\n..H..\u001b[K\r\n..1..\u001b[J"
                + LEAVE
                + "visit\r\n.....\r\n..H..\r\n..1..\r\nflag{36}\r\n");
  }

  @Test
  void watchingFollowsATerminalThatGrowsAndShowsEachFrameOnce() throws Exception {
    String screen = screenAfterResizing("cols 61 rows 4", "cols 81 rows 8", "--follow 71x99");
    String side = ".".repeat(35);
    assertThat(screen.substring(screen.indexOf(LEAVE)).lines())
        .hasSize(1 + 5 + 1)
        .contains(side + "H" + side);
    for (int step = 91; step < 96; step++) {
      assertThat(screen).containsOnlyOnce("step " + step + " of");
    }
  }

  /** Resizes the terminal at the first of seven frames, and returns what it shows from then on. */
  private String screenAfterResizing(String from, String to, String options) throws Exception {
    Process process =
        inTerminal(
            "tty >tty; stty " + from + ";",
            "--watch --steps 90.. " + options + " " + QUOTED_SAMPLE);
    readUpTo("step 90 ", process);
    assertThat(succeeds("sh", "-c", "stty " + to + " <$(cat tty)")).isTrue();
    return screenOf(process);
  }

  @Test
  void ctrlCRestoresTheTerminal() throws Exception {
    // A build that runs in the background ignores Ctrl-C, and only GNU's env can undo that.
    String[] heedingCtrlC = {"env", "--default-signal=INT"};
    assumeTrue(succeeds(heedingCtrlC[0], heedingCtrlC[1], "true"));
    Process process = inTerminal("", "--watch " + QUOTED_SAMPLE, heedingCtrlC);
    assertThat(readUpTo("step 1 ", process)).contains(ENTER);
    process.getOutputStream().write(3);
    process.getOutputStream().flush();
    assertThat(screenOf(process)).endsWith(LEAVE);
  }

  @Test
  void progressGoesToATerminalAndNeverIntoALog() throws Exception {
    String slow = "--solver 'rm slow 2>/dev/null && sleep 1.5; wc -l' --answer 0 --knots 1 one";
    Files.writeString(folder.resolve("one"), "R 1");
    assertThat(screenOf(inTerminal("touch slow;", slow))).contains("solver run ");
    assertThat(screenOf(inTerminal("touch slow;", slow + " 2>log")))
        .contains("is wrong")
        .doesNotContain("solver run ");
    assertThat(folder.resolve("log")).isEmptyFile();
  }

  /** Runs the command line under util-linux's script, which gives it a real terminal. */
  private Process inTerminal(String setUp, String arguments, String... launcher) throws Exception {
    assumeTrue(succeeds("script", "-qec", "true", "/dev/null"), "needs util-linux's script");
    ProcessBuilder java = Java.command(MAIN).directory(folder.toFile());
    String line = setUp + " exec '" + String.join("' '", java.command()) + "' " + arguments;
    java.environment().putAll(Map.of("SHELL", "/bin/sh", "TERM", "xterm"));
    java.command("script", "-qec", line, "/dev/null").command().addAll(0, List.of(launcher));
    return java.start();
  }

  private boolean succeeds(String... command) {
    return Shell.succeeds(new ProcessBuilder(command).directory(folder.toFile()));
  }

  private static String readUpTo(String text, Process process) throws IOException {
    StringBuilder screen = new StringBuilder();
    for (int c = 0; c >= 0 && screen.indexOf(text) < 0; screen.append((char) c)) {
      c = process.getInputStream().read();
    }
    return screen.toString();
  }

  private static String screenOf(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  @Test
  void progressAppearsOnAConsoleAndIsWiped() throws Exception {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try (Progress progress =
        new Progress(new PrintStream(err, true, UTF_8)) {
          @Override
          boolean isInteractive() {
            return true;
          }
        }) {
      progress.report("counting");
      progress.start();
      while (err.size() == 0) {
        Thread.sleep(20);
      }
    }
    assertThat(err.toString(UTF_8)).matches("(?s).*\rcounting \\(\\d+ s\\)\r {14,}\r");
  }
}
