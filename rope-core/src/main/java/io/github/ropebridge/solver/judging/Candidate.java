package io.github.ropebridge.solver.judging;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.solver.output.PrintedNumber;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/**
 * A place that holds a whole number on every input, and the same in both runs. If the probes and
 * the user's input give "Total: 31", "Total: 53" and "Total: 2487", those three are one candidate.
 *
 * @param number what it holds for the user's input
 * @param samples the probes that ran to their end, and last the user's input
 */
record Candidate(PrintedNumber number, List<Sample> samples) {
  /** A value within this share of the right answer is taken for an attempt at it. */
  private static final double CLOSE = 0.2;

  /** The puzzle's year and day, and the lengths of its two ropes. */
  private static final Set<Long> TITLE_NUMBERS = Set.of(2022L, 9L, 2L, 10L);

  /** Tells whether it is a candidate at all, as a timing or a line that comes and goes is not. */
  boolean isSteady() {
    return samples.stream().allMatch(this::isRepeatedIn);
  }

  private boolean isRepeatedIn(Sample sample) {
    PrintedNumber first = sample.printout.numberAt(number.place());
    PrintedNumber second = sample.secondPrintout.numberAt(number.place());
    return first != null && second != null && first.value() == second.value();
  }

  /** Tells whether some inputs have more lines like its own, as with a line for each move. */
  boolean isInLog() {
    return countDistinct(sample -> sample.printout.countLinesLike(number.place())) > 1;
  }

  boolean isOnLastLineOfItsShape() {
    return number.place().linesAfter() == 0;
  }

  boolean differsOnEveryInput() {
    return countDistinct(this::valueIn) == samples.size();
  }

  /** If both probes failed, a constant such as the example's "36" cannot be told from an answer. */
  boolean wasSeenOnAProbe() {
    return samples.size() > 1;
  }

  boolean neverVaries() {
    return wasSeenOnAProbe() && countDistinct(this::valueIn) == 1;
  }

  /** Knows the 2487 of "expected 2487". Unlike {@link #neverVaries}, any number may be asked. */
  boolean isConstant() {
    return isSteady() && neverVaries();
  }

  /** Knows "Day 9", and a count of the moves or steps such as "read 2000 lines". */
  boolean isIdle() {
    return neverVaries()
        || isAlways(sample -> sample.moves.size())
        || isAlways(sample -> sample.moves.totalSteps());
  }

  /** Knows the numbers of a title such as "2022 day 9, part 2 (10 knots)". */
  boolean isInTitle() {
    return TITLE_NUMBERS.contains(number.value()) && countDistinct(this::valueIn) == 1;
  }

  /** Knows the 1 of a tail that never moves, and the 0 of a part that is not written yet. */
  boolean isStuckAtStart() {
    return isAlways(sample -> 0) || isAlways(sample -> 1);
  }

  boolean isAlwaysRightFor(int length) {
    return isAlways(sample -> sample.answer(length));
  }

  /** Tells whether it looks like an attempt at a length's answer. */
  boolean follows(int length) {
    return distanceFrom(length) <= CLOSE;
  }

  /** On a straight path the answers are close, so a number must follow one better than another. */
  boolean isMeantFor(int length, int ratherThan) {
    return follows(length) && distanceFrom(length) < distanceFrom(ratherThan);
  }

  /**
   * Returns 0 if it is exact on the probes, as even most wrong solvers are. Otherwise it returns
   * the largest error on any input, as a share of the right answer.
   */
  double distanceFrom(int length) {
    if (isExactOnProbes(length)) {
      return 0;
    }
    return samples.stream()
        .mapToDouble(sample -> Math.abs((double) valueIn(sample) / sample.answer(length) - 1))
        .max()
        .orElseThrow();
  }

  boolean isExactOnProbes(int length) {
    List<Sample> probes = samples.subList(0, samples.size() - 1);
    return !probes.isEmpty()
        && probes.stream().allMatch(probe -> valueIn(probe) == probe.answer(length));
  }

  private boolean isAlways(ToLongFunction<Sample> expected) {
    return samples.stream().allMatch(sample -> valueIn(sample) == expected.applyAsLong(sample));
  }

  private long countDistinct(ToLongFunction<Sample> measure) {
    return samples.stream().mapToLong(measure).distinct().count();
  }

  private long valueIn(Sample sample) {
    return requireNonNull(sample.printout.numberAt(number.place())).value();
  }
}
