package io.github.ropebridge.solver;

import io.github.ropebridge.moves.Moves;
import java.util.List;

/** Drops the printed numbers that cannot be an answer for any length. */
final class Sieve {
  /** The largest number that labels use, as in "Day 9" and "10 knots". */
  static final int LARGEST_IN_A_LABEL = 10;

  private Sieve() {}

  /** Lists the numbers whose values mean something: not timings, nor those deep in a log. */
  static List<Figure> dependable(Samples samples, List<Integer> lengths) {
    return Figure.printedFor(samples.first(), samples).stream()
        .filter(figure -> !isDeepInLog(figure, lengths))
        .filter(figure -> figure.isSteady() || lengths.stream().anyMatch(figure::isExact))
        .toList();
  }

  /** Some number in a long log is right by chance, so only its ends can be the answers. */
  private static boolean isDeepInLog(Figure figure, List<Integer> lengths) {
    return figure.isInLog() && !figure.slot.isNearAnEnd(lengths.size());
  }

  /**
   * Keeps those that depend on the input without merely measuring it.
   *
   * <pre>
   * example: 36       dropped, as it never changes
   * read 2000         dropped, as it counts the moves
   * simulated 11404   dropped, as it counts the steps
   * Part 1: 6081      kept
   * Part 2: 0         kept, as it is an unwritten part or a tail that never moves
   * </pre>
   */
  static List<Figure> possibleAnswers(List<Figure> dependable, Samples samples) {
    return dependable.stream()
        .filter(figure -> mayVary(figure, samples) || isLabelledZeroOrOne(figure))
        .filter(figure -> !merelyCountsMoves(figure, samples) && !merelyCountsSteps(figure))
        .toList();
  }

  /** If both probes failed there is one value, so only the 9 of "Day 9" and its like are known. */
  private static boolean mayVary(Figure figure, Samples samples) {
    if (!samples.probes().isEmpty()) {
      return figure.distinctValues() > 1;
    }
    return figure.claim != Claim.NONE || figure.reading.value() > LARGEST_IN_A_LABEL;
  }

  private static boolean isLabelledZeroOrOne(Figure figure) {
    return figure.claim == Claim.LABELLED && figure.reading.value() <= 1;
  }

  /** That count is a wrong answer if it is labelled as the answer, or is all that was printed. */
  private static boolean merelyCountsMoves(Figure figure, Samples samples) {
    boolean isOnlyLine = figure.claim == Claim.PLAIN && samples.first().printout().out.size() == 1;
    boolean isGivenAsAnswer = figure.claim == Claim.LABELLED || isOnlyLine;
    return figure.isAlways(Moves::size) && !isGivenAsAnswer;
  }

  /** That count is what a list in place of a set gives, so a bare one may be a wrong answer. */
  private static boolean merelyCountsSteps(Figure figure) {
    return figure.isAlways(Moves::totalSteps) && !figure.claim.isAtLeast(Claim.PLAIN);
  }
}
