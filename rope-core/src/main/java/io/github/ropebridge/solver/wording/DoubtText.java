package io.github.ropebridge.solver.wording;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.solver.judging.Doubt;
import io.github.ropebridge.solver.judging.Doubt.Reading;
import io.github.ropebridge.solver.judging.Doubt.Rival;
import io.github.ropebridge.solver.output.Printout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Lays out a {@link Doubt}: what is unclear, the rival lines, and last the options that settle it.
 *
 * <pre>
 * cannot tell which number is the solver's answer for 10 knots
 * It may be in:
 *   "set size 2487" (2487 is right for 10 knots)
 *   "Total: 2488"
 * If it answers for 10 knots, add the option that names your answer, such as:
 *   --answer 2487
 *   --answer 2488
 * </pre>
 */
public final class DoubtText {
  /** Of more lines, the last are the likeliest. One with a known count is never left out. */
  private static final int MAX_LINES = 12;

  private DoubtText() {}

  public static String sentence(Doubt doubt) {
    List<String> clauses = new ArrayList<>();
    if (!doubt.unansweredLengths().isEmpty()) {
      clauses.add(
          "no answer for "
              + knots(doubt.unansweredLengths())
              + " was found in the solver's output");
    }
    if (!doubt.unclearLengths().isEmpty()) {
      clauses.add(
          "cannot tell which number is the solver's answer for " + knots(doubt.unclearLengths()));
    }
    if (doubt.hasSwappedAnswers()) {
      clauses.add("its parts may be swapped, as each seems to give the other's right answer");
    }
    return String.join("; ", clauses);
  }

  /** Takes the lengths that were asked about, and the printout that is in doubt. */
  public static String detail(Doubt doubt, List<Integer> asked, Printout printout) {
    List<String> lines = new ArrayList<>();
    boolean hasNothingToGoBy = doubt.rivals().isEmpty() && doubt.forOtherLengths().isEmpty();
    if (hasNothingToGoBy) {
      lines.add(Quotes.endOf(printout));
      lines.add("If it answers for another length, name that in --knots.");
    } else if (!doubt.rivals().isEmpty()) {
      lines.add(rivalLines(doubt.rivals()));
    }
    lines.add(howToNameAnswers(doubt.forAllLengths(), asked));
    if (!doubt.forOtherLengths().isEmpty()) {
      String lengths = asked.size() == 1 ? "that length" : "every length";
      lines.add("If it does not answer for " + lengths + ", replace any --knots with:");
      doubt.forOtherLengths().forEach(reading -> lines.add("  " + options(reading)));
    }
    return String.join("\n", lines);
  }

  private static String howToNameAnswers(List<Reading> readings, List<Integer> asked) {
    int lengths = asked.size();
    String answers = lengths == 1 ? "your answer" : "your answers";
    if (readings.isEmpty()) {
      return "If it does print %s, in plain digits and alike in each run, add --answer %s."
          .formatted(answers, String.join(",", Collections.nCopies(lengths, "N")));
    }
    return "If it answers for %s, add the option that names %s, such as:"
            .formatted(knots(asked), answers)
        + readings.stream().map(reading -> "\n  " + answerOption(reading)).collect(joining());
  }

  private static String rivalLines(List<Rival> rivals) {
    Map<String, List<Rival>> byLine =
        rivals.stream().collect(groupingBy(Rival::line, LinkedHashMap::new, toList()));
    StringBuilder text = new StringBuilder("It may be in:");
    int leftOut = 0;
    for (Map.Entry<String, List<Rival>> line : byLine.entrySet()) {
      String remarks = remarksOn(line.getValue());
      boolean areTooMany = byLine.size() - leftOut > MAX_LINES;
      if (areTooMany && remarks.isEmpty()) {
        leftOut++;
      } else {
        text.append("\n  ").append(Quotes.of(line.getKey())).append(remarks);
      }
    }
    return leftOut == 0
        ? text.toString()
        : text + "\n  or in " + Wording.count(leftOut, "other line");
  }

  private static String remarksOn(List<Rival> ofOneLine) {
    List<String> remarks =
        ofOneLine.stream()
            .filter(rival -> rival.rightFor().isPresent())
            .map(DoubtText::remarkOn)
            .distinct()
            .toList();
    return remarks.isEmpty() ? "" : " (" + String.join("; ", remarks) + ")";
  }

  private static String remarkOn(Rival rival) {
    int length = rival.rightFor().orElseThrow();
    String meaning =
        length == 1 ? " counts the head's cells" : " is right for " + Sentences.knots(length);
    String warning = rival.isConstant() ? ", but the solver prints it for other moves too" : "";
    return rival.value() + meaning + warning;
  }

  private static String options(Reading reading) {
    String knots = "--knots " + commaSeparated(reading.lengths());
    return reading.answers().isEmpty() ? knots : knots + " " + answerOption(reading);
  }

  private static String answerOption(Reading reading) {
    return "--answer " + commaSeparated(reading.answers());
  }

  private static String commaSeparated(List<? extends Number> values) {
    return values.stream().map(String::valueOf).collect(joining(","));
  }

  private static String knots(List<Integer> lengths) {
    return lengths.stream().map(Sentences::knots).collect(joining(" and "));
  }
}
