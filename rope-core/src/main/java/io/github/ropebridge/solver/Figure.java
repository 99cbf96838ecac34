package io.github.ropebridge.solver;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.moves.Moves;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One number of a solver's output, followed across the inputs. If the probes and the user's input
 * give "Part 2: 31", "Part 2: 53" and "Part 2: 2487", then those three values are one figure.
 */
final class Figure {
  /** A value within this share of the right answer is taken for an attempt at it. */
  static final double CLOSE = 0.2;

  /** The longest rope that is tried when asking whose answers a figure gives. */
  private static final int LONGEST_GUESS = 30;

  /** A rope of one knot, whose tail is its head. */
  private static final int HEAD_ALONE = 1;

  private static final int NO_LENGTH = 0;

  final Slot slot;

  /** How it was printed in the run where it was found. */
  final Reading reading;

  final Claim claim;

  /** The part whose label it has. */
  final @Nullable Part part;

  private final Samples samples;

  private Figure(Slot slot, Sample foundIn, Samples samples) {
    this.slot = slot;
    this.samples = samples;
    reading = requireNonNull(foundIn.read(slot));
    Claim byWords = Claim.of(reading);
    boolean isMereLogEntry = isInLog() && byWords != Claim.LABELLED;
    claim = isMereLogEntry ? Claim.NONE : byWords;
    part = Part.before(reading);
  }

  /** Lists the numbers that were printed for one of the samples. */
  static List<Figure> printedFor(Sample one, Samples samples) {
    return one.printout().numbers().slots().stream()
        .map(slot -> new Figure(slot, one, samples))
        .toList();
  }

  /** Keeps those with the strongest claim among them, or none if no claim is made at all. */
  static List<Figure> withStrongestClaim(List<Figure> figures) {
    Claim strongest =
        figures.stream().map(figure -> figure.claim).max(Claim::compareTo).orElse(Claim.NONE);
    return strongest == Claim.NONE
        ? List.of()
        : figures.stream().filter(figure -> figure.claim == strongest).toList();
  }

  // Where it stands.

  /** Tells whether a longer probe has more numbers like it, as with a line for each step. */
  boolean isInLog() {
    return samples.forLearning().stream().map(probe -> probe.countLike(slot)).distinct().count()
        > 1;
  }

  /** Also knows a log that only a long input shows, such as a line for every 100 moves. */
  boolean isInLogOf(Sample sample) {
    return isInLog() || extraNumbersIn(sample) > 1;
  }

  /** Tells whether numbers like it have come or gone, so that its slot may hold another. */
  boolean hasShiftedIn(Sample sample) {
    return extraNumbersIn(sample) != 0;
  }

  private int extraNumbersIn(Sample sample) {
    return sample.countLike(slot) - samples.first().countLike(slot);
  }

  /** Returns the line that holds it, or none. */
  List<String> linesIn(Sample sample) {
    Reading there = sample.read(slot);
    return there == null ? List.of() : List.of(there.line());
  }

  /** "Total: 6081" is worded like "Total: 2487", and any two labelled answers are alike. */
  boolean isWordedLike(Figure other) {
    boolean hasSameWords = reading.words().equals(other.reading.words());
    return claim == other.claim && (claim == Claim.LABELLED || hasSameWords) && !isInLog();
  }

  // What its values are.

  /** Tells whether each second run repeated it, as a timing does not. */
  boolean isSteady() {
    return samples.all().stream()
        .allMatch(sample -> sample.valueAt(slot) == sample.again().valueAt(slot));
  }

  long distinctValues() {
    return values().stream().filter(value -> value != Reading.NO_VALUE).distinct().count();
  }

  boolean hasSameValuesAs(Figure other) {
    return values().equals(other.values());
  }

  private List<Long> values() {
    return samples.all().stream().map(sample -> sample.valueAt(slot)).toList();
  }

  boolean isAlways(long value) {
    return isAlways(anyMoves -> value);
  }

  /** Tells whether it measures the input, as by counting the moves. */
  boolean isAlways(ToLongFunction<Moves> measure) {
    return samples.all().stream()
        .allMatch(sample -> sample.valueAt(slot) == measure.applyAsLong(sample.moves()));
  }

  /** Knows a count of the head's cells or steps, unless it is called the answer. */
  boolean isOfTheHead() {
    return claim != Claim.LABELLED && (ownLength() == HEAD_ALONE || isAlways(Moves::totalSteps));
  }

  // How its values compare with the right answers.

  /** Tells whether it is right on the probes, as even most wrong solvers are. */
  boolean isExact(int length) {
    return samples.forLearning().stream().allMatch(probe -> probe.isRight(slot, length));
  }

  /** Returns its largest distance from the right answer on any input, as a share of that answer. */
  double error(int length) {
    return samples.all().stream()
        .mapToDouble(sample -> Math.abs((double) sample.valueAt(slot) / sample.answer(length) - 1))
        .max()
        .orElseThrow();
  }

  boolean isAlwaysRight(int length) {
    return samples.all().stream().allMatch(sample -> sample.isRight(slot, length));
  }

  /**
   * Tells whether it looks like an attempt at a length's answer: exact, or close on every input.
   * Closeness means nothing for "2000 moves", the head's cells or another length's answer.
   */
  boolean follows(int length) {
    if (isExact(length)) {
      return true;
    }
    boolean isCalledSomethingElse = claim == Claim.NONE && !isInLog();
    return !isCalledSomethingElse
        && error(length) <= CLOSE
        && !isOfTheHead()
        && !hasValuesOfAnother(length);
  }

  /**
   * Returns the length whose answers these are, or 0 if there is none.
   *
   * <p>The probes are straight, so an answer for ten knots that is 1 too low equals that of 11
   * knots there. Any length but the puzzle's two is therefore believed only if the user's input
   * agrees.
   */
  int ownLength() {
    for (Part puzzlePart : Part.values()) {
      if (isExact(puzzlePart.length)) {
        return puzzlePart.length;
      }
    }
    for (int length = HEAD_ALONE; length <= LONGEST_GUESS; length++) {
      if (isAlwaysRight(length)) {
        return length;
      }
    }
    return NO_LENGTH;
  }

  // Which length it belongs to.

  /**
   * Tells whether its values show that it was meant for another rope. When ten knots are asked
   * about, the answers for two or five do. Those for nine or eleven knots and for the head do not,
   * since they are what common mistakes give.
   */
  boolean hasValuesOfAnother(int length) {
    int own = ownLength();
    if (own == NO_LENGTH || own == HEAD_ALONE || own == length) {
      return false;
    }
    boolean isOneKnotOff = Math.abs(own - length) == 1;
    return Part.hasLength(own) || !isOneKnotOff;
  }

  boolean isLabelledFor(int length) {
    return part != null && part.length == length;
  }

  /**
   * "Part 2" is never the answer for two knots. It may be that for five, if it is exact: someone
   * who tries another rope changes a constant, and leaves the label alone.
   */
  boolean isLabelledForAnother(int length) {
    boolean hasOtherLabel = part != null && part.length != length;
    return hasOtherLabel && (Part.hasLength(length) || !isExact(length));
  }

  /**
   * Its label decides which length it may answer for, and without one its values do. So if 6081 is
   * the answer for two knots, "Part 2: 6081" is a wrong answer for ten, and a bare "6081" is not.
   */
  boolean mayAnswer(int length) {
    return part != null ? !isLabelledForAnother(length) : !hasValuesOfAnother(length);
  }
}
