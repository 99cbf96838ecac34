package io.github.ropebridge.solver.judging;

import static java.util.stream.Collectors.toSet;

import io.github.ropebridge.solver.output.Part;
import io.github.ropebridge.solver.output.PrintedNumber;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Narrows the printed numbers down to those that may be the answer for a rope length.
 *
 * <ol>
 *   <li>A {@link Candidate} is a place that holds a whole number on every input, and the same in
 *       both runs. Of a log, only the last line counts, and only if it follows some length.
 *   <li>A part's label on the number's own line comes first. Of several labelled numbers, the idle
 *       ones are dropped. A title's numbers take no label.
 *   <li>Without a label, the idle numbers and the head's count are dropped. Two numbers for two
 *       lengths go in order. Otherwise each other length takes away one number that follows it.
 * </ol>
 *
 * <p>In the examples here, the right answers are 6081 for two knots and 2487 for ten.
 */
final class Candidates {
  static final int HEAD_ALONE = 1;

  final List<Candidate> all;

  /** The lengths that were asked about, and the puzzle's two. */
  final Set<Integer> knownLengths;

  /** The lengths that were asked about. */
  final List<Integer> lengths;

  private final List<Candidate> printed;
  private final Map<Integer, List<Candidate>> leftByLength = new HashMap<>();

  /** Takes the numbers that were printed for the user's input. */
  Candidates(List<Candidate> printed, List<Integer> lengths) {
    this.printed = printed;
    this.lengths = lengths;
    knownLengths = new TreeSet<>(lengths);
    knownLengths.addAll(Part.LENGTHS);
    all = printed.stream().filter(this::isCandidate).toList();
  }

  private boolean isCandidate(Candidate number) {
    return number.isSteady() && (!number.isInLog() || endsLogWithAnAnswer(number));
  }

  private boolean endsLogWithAnAnswer(Candidate candidate) {
    return candidate.isOnLastLineOfItsShape() && knownLengths.stream().anyMatch(candidate::follows);
  }

  /**
   * Finds a value among all the printed numbers. Shrinking follows its place, so of several the
   * likeliest is taken.
   */
  Optional<Candidate> withValue(long value, int length) {
    List<Candidate> equal =
        printed.stream().filter(each -> each.number().value() == value).toList();
    return lastOf(equal, each -> each.number().isLabelledFor(length) && !each.isConstant())
        .or(() -> lastOf(equal, each -> each.number().isLabelledFor(length)))
        .or(() -> lastOf(equal, each -> isCandidate(each) && !each.neverVaries()))
        .or(() -> lastOf(equal, any -> true));
  }

  private static Optional<Candidate> lastOf(List<Candidate> some, Predicate<Candidate> test) {
    return some.stream().filter(test).reduce((earlier, later) -> later);
  }

  /** Lists the printed numbers that are the same for other moves. */
  Set<PrintedNumber> constants() {
    return printed.stream().filter(Candidate::isConstant).map(Candidate::number).collect(toSet());
  }

  /** Tells whether a number that is no candidate has a length's label or looks like an answer. */
  boolean mayHaveMissedAnswer(int length) {
    return printed.stream()
        .filter(each -> each.number().isLabelledFor(length) || each.number().looksLikeAnAnswer())
        .anyMatch(each -> !isCandidate(each));
  }

  /** Returns the one number that is left for a length. Of equal ones, that is the last. */
  Optional<Candidate> onlyOneLeftFor(int length) {
    List<Candidate> left = leftFor(length);
    boolean isOneNumber = left.stream().map(each -> each.number().value()).distinct().count() == 1;
    return isOneNumber ? Optional.of(left.get(left.size() - 1)) : Optional.empty();
  }

  /** Tells whether the number left for ten knots stands before that for two. */
  boolean isPartTwoFirst() {
    Optional<Integer> placeOfOne = onlyOneLeftFor(Part.ONE.length).map(all::indexOf);
    Optional<Integer> placeOfTwo = onlyOneLeftFor(Part.TWO.length).map(all::indexOf);
    return placeOfOne.isPresent() && placeOfTwo.isPresent() && placeOfTwo.get() < placeOfOne.get();
  }

  /** Lists the candidates that may still be a length's answer. */
  List<Candidate> leftFor(int length) {
    return leftByLength.computeIfAbsent(length, this::narrowDown);
  }

  private List<Candidate> narrowDown(int length) {
    List<Candidate> labelled = labelledFor(length);
    if (labelled.isEmpty()) {
      return shareOfUnlabelled(length);
    }
    List<Candidate> telling = labelled.stream().filter(each -> !each.isIdle()).toList();
    if (!telling.isEmpty()) {
      return telling;
    }
    // "Part 2: 0" may be an answer, but "Part 2 reads 2000 moves" above a bare "2488" is none.
    Stream<Candidate> attempts =
        unlabelledFor(length).stream().filter(each -> each.follows(length));
    return Stream.concat(labelled.stream(), attempts).toList();
  }

  private List<Candidate> shareOfUnlabelled(int length) {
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
    return all.stream()
        .filter(each -> each.number().isLabelledFor(length) && !each.isInTitle())
        .toList();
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
    return !left.get(0).isMeantFor(longer, shorter) && !left.get(1).isMeantFor(shorter, longer);
  }

  /** Returns the number that another length takes away from those that are left for one. */
  private Optional<Candidate> takenBy(int other, List<Candidate> left, int length) {
    if (!labelledFor(other).isEmpty()) {
      return Optional.empty();
    }
    return left.stream()
        .filter(each -> each.isMeantFor(other, length))
        .min(Comparator.comparingDouble(each -> each.distanceFrom(other)));
  }
}
