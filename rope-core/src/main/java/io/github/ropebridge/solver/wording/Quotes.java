package io.github.ropebridge.solver.wording;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.solver.output.Printout;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.running.ShellCommand;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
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

  /** Shows each stream that a crash wrote to, since either may hold its cause. */
  public static String crashOf(Outcome outcome) {
    return streamsOtherThan("", "", outcome);
  }

  /** Shows each stream of a crash whose text differs from that of an earlier failure. */
  static String whatIsNewIn(Outcome outcome, Outcome earlier) {
    String shown = streamsOtherThan(earlier.out(), earlier.err(), outcome);
    boolean leavesOutText =
        isRepeated(outcome.out(), earlier.out()) || isRepeated(outcome.err(), earlier.err());
    boolean showsOnlyPart = leavesOutText && !shown.isEmpty();
    return showsOnlyPart ? shown + "\nThe rest of its output is as before." : shown;
  }

  private static boolean isRepeated(String text, String earlier) {
    return !text.isBlank() && text.equals(earlier);
  }

  private static String streamsOtherThan(String knownOut, String knownErr, Outcome outcome) {
    if (!outcome.hasCrashed()) {
      return "";
    }
    Printout printout = outcome.readPrintout();
    List<String> streams = new ArrayList<>();
    if (!outcome.out().equals(knownOut)) {
      streams.add(endsOf("standard output", printout.out));
    }
    if (!outcome.err().equals(knownErr)) {
      streams.add(endsOf("standard error", printout.err));
    }
    return String.join("\n", streams);
  }

  /** A compiler or Java gives the cause first, and Python gives it last. */
  private static String endsOf(String stream, List<String> lines) {
    if (lines.isEmpty()) {
      return "On " + stream + " it printed nothing.";
    }
    String heading = "On " + stream + " it printed:";
    int between = lines.size() - FIRST_LINES - LAST_LINES;
    if (between <= 1) {
      return heading + indented(lines);
    }
    return heading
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
          "printed more than "
              + ShellCommand.MAX_OUTPUT_MIB
              + " MiB of output; turn off any drawing or log";
    };
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
  }

  private static String harmless(String line) {
    return Wording.harmless(line.replace('\t', ' '));
  }
}
