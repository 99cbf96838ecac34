package io.github.ropebridge.solver.wording;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.solver.output.CrashCause;
import io.github.ropebridge.solver.output.Printout;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.running.ShellCommand;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/** Shows a solver's own words, in a form that is safe to print. */
public final class Quotes {
  private static final int SHOWN_LINES = 10;

  private Quotes() {}

  static String of(String line) {
    return '"' + harmless(line.strip()) + '"';
  }

  /** Shows the last lines. */
  public static String endOf(Printout printout) {
    List<String> lines = printout.out.isEmpty() ? printout.err : printout.out;
    if (lines.isEmpty()) {
      return "It printed nothing.";
    }
    return lines.stream()
        .skip(Math.max(0, lines.size() - SHOWN_LINES))
        .map(line -> "\n  " + harmless(line))
        .collect(joining("", "Its output ends:", ""));
  }

  /** Says how a run failed, as in: exited with status 1: "KeyError: 3". */
  static String failureOf(Outcome outcome) {
    return switch (outcome.ending()) {
      case EXITED ->
          "exited with status "
              + outcome.status()
              + CrashCause.in(outcome.readPrintout()).map(cause -> ": " + of(cause)).orElse("");
      case TIMED_OUT ->
          "timed out after " + seconds(outcome.took()) + " s; allow more with --timeout SECONDS";
      case PRINTED_TOO_MUCH ->
          "printed more than " + ShellCommand.MAX_OUTPUT_MIB + " MiB of output";
    };
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
  }

  private static String harmless(String line) {
    return Wording.harmless(line.replace('\t', ' '));
  }
}
