package io.github.ropebridge.cli;

import io.github.ropebridge.check.Mistake;
import io.github.ropebridge.check.SolverCheck;
import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.List;

/** Says which of the user's answers are right, and what might explain the others. */
record Explanation(boolean isWrong, String text) {
  /** What the puzzle's two examples give for two and for ten knots. */
  private static final List<Long> EXAMPLE_ANSWERS = List.of(13L, 1L, 88L, 36L);

  private static final String MARK_CURE =
      "To mend: Your file starts with a byte-order mark, which hides the first direction, so strip that when you read.";

  static Explanation of(
      Options options, long[] given, Moves moves, UserFiles files, Progress progress)
      throws Failure {
    progress.report("trying known mistakes");
    List<List<Mistake>> suspects = new ArrayList<>();
    for (int i = 0; i < given.length; i++) {
      try {
        suspects.add(SolverCheck.of(options.bridge(options.lengths[i]), moves).explain(given[i]));
      } catch (IllegalStateException tooLong) {
        throw Failure.of(tooLong.getMessage() + "; try --solver COMMAND instead");
      }
    }
    long[] right = Counting.answers(options, moves, progress);
    StringBuilder text = new StringBuilder();
    boolean isWrong = false;
    for (int i = 0; i < given.length; i++) {
      text.append(Wording.count(options.lengths[i], "knot") + ": " + given[i]);
      if (given[i] == right[i]) {
        text.append(" is right.\n");
      } else {
        isWrong = true;
        text.append(" is wrong; the answer is " + right[i] + ".\n");
        String hints = mixUp(options, given, right, i, moves) + exampleHint(given[i]);
        text.append(hints);
        if (hints.isEmpty() || !suspects.get(i).isEmpty()) {
          text.append(describe(suspects.get(i), files));
        }
        text.append(i + 1 < given.length ? "\n" : "");
      }
    }
    return new Explanation(isWrong, text.toString());
  }

  /** Points out an answer that is right for another length, or returns nothing. */
  private static String mixUp(Options options, long[] given, long[] right, int wrong, Moves moves) {
    for (int i = 0; i < right.length; i++) {
      if (right[i] == given[wrong]) {
        return isAnswerFor(given[wrong], options.lengths[i])
            + (given[i] == right[wrong] ? ", so your answers seem to be swapped.\n" : ".\n");
      }
    }
    for (int length : new int[] {2, 10}) {
      if (options.bridge(length).simulate(moves).tailVisits().count() == given[wrong]) {
        return isAnswerFor(given[wrong], length)
            + "; to check that part, use --knots "
            + length
            + ".\n";
      }
    }
    return "";
  }

  private static String exampleHint(long answer) {
    return EXAMPLE_ANSWERS.contains(answer)
        ? answer
            + " is the answer to the puzzle's example, so your solver may still be reading that.\n"
        : "";
  }

  private static String isAnswerFor(long answer, int length) {
    return answer + " is the answer for " + Wording.count(length, "knot");
  }

  private static String describe(List<Mistake> suspects, UserFiles files) {
    if (suspects.isEmpty()) {
      return """
      No known mistake gives your number, so it may be a one-off slip or two faults together.
      To find a small input on which your solver fails, use --solver COMMAND.
      """;
    }
    StringBuilder text = new StringBuilder();
    text.append(
        suspects.size() == 1
            ? "One known mistake gives"
            : suspects.size() + " known mistakes give");
    text.append(" your number. A match is only a suspect, so confirm it.\n");
    for (Mistake suspect : suspects) {
      String entry = suspect.toString();
      boolean blamesMark = suspect.name().equals("first-line-lost") && files.hasByteOrderMark();
      text.append('\n')
          .append(blamesMark ? entry.replace("To mend:", MARK_CURE) : entry)
          .append('\n');
    }
    return text.toString();
  }
}
