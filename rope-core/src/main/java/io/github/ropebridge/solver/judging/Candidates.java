package io.github.ropebridge.solver.judging;

import io.github.ropebridge.solver.output.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Narrows the printed numbers down to those that may be the answer for a rope length.
 *
 * <ol>
 *   <li>A {@link Candidate} is a place that holds a whole number on every input, and the same in
 *       both runs. Of a log, only the last line counts, and only if it follows some length.
 *   <li>A part's label comes first. Of several labelled numbers, the idle ones are dropped.
 *   <li>Without a label, the idle numbers and the head's count are dropped. Two numbers for two
 *       lengths go in order. Otherwise each other length takes away one number that follows it.
 * </ol>
 *
 * <p>In the examples here, the right answers are 6081 for two knots and 2487 for ten.
 */
final class Candidates {
  private static final int HEAD_ALONE = 1;

  final List<Candidate> all;

  /** The lengths that were asked about, and the puzzle's two. */
  final Set<Integer> knownLengths;

  private final List<Integer> lengths;

  /** Takes the numbers that were printed for the user's input. */
  Candidates(List<Candidate> printed, List<Integer> lengths) {
    this.lengths = lengths;
    knownLengths = new TreeSet<>(lengths);
    knownLengths.addAll(List.of(Part.ONE.length, Part.TWO.length));
    all =
        printed.stream()
            .filter(Candidate::isSteady)
            .filter(candidate -> !candidate.isInLog() || endsLogWithAnAnswer(candidate))
            .toList();
  }

  private boolean endsLogWithAnAnswer(Candidate candidate) {
    return candidate.isOnLastLineOfItsShape() && knownLengths.stream().anyMatch(candidate::follows);
  }

  /** Lists the candidates that may still be a length's answer, in the order of their printing. */
  List<Candidate> leftFor(int length) {
    List<Candidate> labelled = labelledFor(length);
    if (!labelled.isEmpty()) {
      List<Candidate> telling = labelled.stream().filter(each -> !each.isIdle()).toList();
      return telling.isEmpty() ? labelled : telling;
    }
    List<Candidate> left = unlabelledFor(length);
    if (goInOrder(left)) {
      return List.of(left.get(length == Collections.min(lengths) ? 0 : 1));
    }
    for (int other : knownLengths) {
      takenBy(other, left, length).ifPresent(left::remove);
    }
    return left;
  }

  private List<Candidate> labelledFor(int length) {
    return all.stream().filter(each -> each.number().isLabelledFor(length)).toList();
  }

  private List<Candidate> unlabelledFor(int length) {
    List<Candidate> left = new ArrayList<>(all);
    left.removeIf(each -> each.isIdle() || isLabelledForAnother(each, length));
    if (length != HEAD_ALONE) {
      left.removeIf(each -> each.isAlwaysRightFor(HEAD_ALONE) && !each.isAlwaysRightFor(length));
    }
    return left;
  }

  /**
   * "Part 2" is never the answer for two knots. It may be that for five, if it is exact: someone
   * who tries another rope changes a constant, and leaves the label alone.
   */
  private static boolean isLabelledForAnother(Candidate candidate, int length) {
    boolean hasLabel = candidate.number().part() != null;
    return hasLabel && (Part.hasLength(length) || !candidate.isExactOnProbes(length));
  }

  /**
   * "6081" and then "7461" go in order. "2488" and then "2487" do not, as both follow ten knots.
   */
  private boolean goInOrder(List<Candidate> left) {
    boolean areTwoForTwo = left.size() == 2 && lengths.size() == 2;
    if (!areTwoForTwo || lengths.stream().anyMatch(length -> !labelledFor(length).isEmpty())) {
      return false;
    }
    int shorter = Collections.min(lengths);
    int longer = Collections.max(lengths);
    return !isMeantFor(longer, left.get(0), shorter) && !isMeantFor(shorter, left.get(1), longer);
  }

  /** Returns the number that another length takes away from those that are left for one. */
  private Optional<Candidate> takenBy(int other, List<Candidate> left, int length) {
    if (!labelledFor(other).isEmpty()) {
      return Optional.empty();
    }
    return left.stream()
        .filter(each -> isMeantFor(other, each, length))
        .min(Comparator.comparingDouble(each -> each.distanceFrom(other)));
  }

  /** On a straight path the answers are close, so a number must follow one better than another. */
  private static boolean isMeantFor(int length, Candidate candidate, int ratherThan) {
    return candidate.follows(length)
        && candidate.distanceFrom(length) < candidate.distanceFrom(ratherThan);
  }
}
