package io.github.ropebridge.solver.wording;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.solver.output.Printout;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.running.ShellCommand;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/** Shows a solver's own words, in a form that is safe to print. */
public final class Quotes {
  private static final int FIRST_LINES = 5;
  private static final int LAST_LINES = 12;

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
    return "Its output ends:" + indented(lastOf(lines));
  }

  /**
   * Shows what a run that crashed has to say, or nothing. A compiler or Java gives the cause first,
   * and Python gives it last.
   */
  public static String crashOf(Outcome outcome) {
    List<String> lines = outcome.hasFailed() ? outcome.readPrintout().complaint() : List.of();
    if (lines.isEmpty()) {
      return "";
    }
    int between = lines.size() - FIRST_LINES - LAST_LINES;
    if (between <= 1) {
      return "It printed:" + indented(lines);
    }
    return "It printed:"
        + indented(lines.subList(0, FIRST_LINES))
        + indented(List.of("[" + between + " more lines]"))
        + indented(lastOf(lines));
  }

  private static List<String> lastOf(List<String> lines) {
    return lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size());
  }

  private static String indented(List<String> lines) {
    return lines.stream().map(line -> "\n  " + harmless(line)).collect(joining());
  }

  /** Says how a run failed, as in "exited with status 1". */
  static String failureOf(Outcome outcome) {
    return switch (outcome.ending()) {
      case EXITED -> "exited with status " + outcome.status();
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
