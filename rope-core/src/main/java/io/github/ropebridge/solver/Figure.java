package io.github.ropebridge.solver;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.Printout.Reading;
import io.github.ropebridge.solver.Printout.Slot;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One number of a solver's output, with its value for each input. */
final class Figure {
  private static final int LONGEST_GUESS = 30;
  static final double CLOSE = 0.2;

  final Slot slot;
  final Reading first;
  private final List<Long> values;
  final Claim claim;

  /** The part whose label it has. */
  final @Nullable Part part;

  /** The probes, and last the user's input. That alone stands in for them if both failed. */
  private final List<Sample> samples;

  private final List<Sample> probes;

  private Figure(Slot slot, Sample seenIn, List<Sample> samples) {
    this.slot = slot;
    this.samples = samples;
    probes = samples.subList(0, Math.max(1, samples.size() - 1));
    first = requireNonNull(seenIn.printout().read(slot));
    values = samples.stream().map(sample -> sample.printout().valueAt(slot)).toList();
    Claim worded = Claim.of(first);
    claim = isInLog() && worded != Claim.LABELLED ? Claim.NONE : worded;
    part = Part.before(first);
  }

  /** Lists the numbers that a second run repeated, or that are exact without one. */
  static List<Figure> allIn(List<Sample> samples, List<Integer> lengths) {
    return printedFor(samples.get(0), samples).stream()
        // Some number deep in a log is right by chance, so only its ends can be answers.
        .filter(f -> !f.isInLog() || Math.abs(f.slot.index()) <= lengths.size())
        .filter(f -> f.isSteady() || lengths.stream().anyMatch(f::isExact))
        .toList();
  }

  /** Lists the numbers that were printed for one of the samples. */
  static List<Figure> printedFor(Sample one, List<Sample> samples) {
    return one.printout().slots().stream().map(slot -> new Figure(slot, one, samples)).toList();
  }

  /** A labelled 0 or 1 is an unwritten part, or a tail that never moves. */
  boolean mayBeAnswer() {
    boolean varies =
        distinctValues() > 1
            || (samples.size() == 1 && (first.value() > 10 || claim != Claim.NONE));
    boolean isAlone = claim == Claim.PLAIN && samples.get(0).printout().out.size() == 1;
    return (varies || (claim == Claim.LABELLED && first.value() <= 1))
        && !(isAlways(Moves::size) && claim != Claim.LABELLED && !isAlone)
        && !(isAlways(Moves::totalSteps) && claim.compareTo(Claim.WEAK) <= 0);
  }

  /** Of two equal claims, the later may be the final answer. */
  boolean rivals(Figure answer, int length) {
    boolean isLikely =
        follows(length) || claim.compareTo(answer.isInLog() ? Claim.WEAK : Claim.PLAIN) >= 0;
    boolean isStronger = claim.compareTo(answer.claim) > 0;
    boolean isLater = claim == answer.claim && first.position() > answer.first.position();
    // Whatever comes after the answer to part 1 may be a wrong part 2.
    boolean fits =
        follows(length) || isLabelledFor(length) || (length != 2 && distinctValues() > 2);
    return isLikely
        && !values.equals(answer.values)
        && (!isOfTheHead() || answer.isInLog())
        && (isStronger || (isLater && fits && !isForAnother(length)));
  }

  /** Knows a count of the head's steps or cells, unless it is called the answer. */
  boolean isOfTheHead() {
    return claim != Claim.LABELLED && (ownLength() == 1 || isAlways(Moves::totalSteps));
  }

  /** Asks for more than a change, which a timing could show by chance. */
  boolean showsInput(List<Integer> lengths) {
    return distinctValues()
            >= (claim == Claim.LABELLED ? Math.min(2, samples.size()) : samples.size())
        || lengths.stream().anyMatch(this::follows);
  }

  boolean isLike(Figure other) {
    boolean isAlike = claim == Claim.LABELLED || first.words().equals(other.first.words());
    return claim == other.claim && isAlike && !isInLog();
  }

  /** Tells whether a printout has more or fewer numbers of its kind than the first one had. */
  boolean hasShiftedIn(Sample sample) {
    return sample.printout().count(slot.kind()) != samples.get(0).printout().count(slot.kind());
  }

  /** Also knows a log that only a long input shows, such as a line for every 100 moves. */
  boolean isInLogOf(Sample sample) {
    int more = sample.printout().count(slot.kind()) - samples.get(0).printout().count(slot.kind());
    return isInLog() || more > 1;
  }

  /** Returns the line that holds this number, or none. */
  List<String> linesIn(Sample sample) {
    Reading reading = sample.printout().read(slot);
    return reading == null ? List.of() : List.of(reading.line());
  }

  /** Knows numbers that come more often for a longer input. */
  private boolean isInLog() {
    return probes.stream().map(probe -> probe.printout().count(slot.kind())).distinct().count() > 1;
  }

  boolean isSteady() {
    return samples.stream().allMatch(s -> s.printout().valueAt(slot) == s.again().valueAt(slot));
  }

  long distinctValues() {
    return values.stream().filter(value -> value != Printout.MISSING).distinct().count();
  }

  boolean isAlways(ToLongFunction<Moves> measure) {
    return samples.stream()
        .allMatch(s -> s.printout().valueAt(slot) == measure.applyAsLong(s.moves()));
  }

  boolean isExact(int length) {
    return probes.stream().allMatch(probe -> probe.isRight(slot, length));
  }

  boolean follows(int length) {
    boolean mayBeClose = (claim != Claim.NONE || isInLog()) && !isOfTheHead();
    return isExact(length) || (mayBeClose && error(length) <= CLOSE && !isForAnother(length));
  }

  /** Returns the largest distance from the right answer, as a share of it. */
  double error(int length) {
    return IntStream.range(0, samples.size())
        .mapToDouble(i -> Math.abs((double) values.get(i) / samples.get(i).answer(length) - 1))
        .max()
        .orElseThrow();
  }

  /** Returns the length whose answers these are, or 0 if there is none. */
  int ownLength() {
    // On a straight line any slip by a constant is some length's answer, so ask more of the rest.
    return IntStream.concat(
            IntStream.of(2, 10).filter(this::isExact),
            IntStream.rangeClosed(1, LONGEST_GUESS).filter(n -> isExact(n) && error(n) == 0))
        .findFirst()
        .orElse(0);
  }

  /** One knot too many or too few is a mistake, and so is counting the head's cells. */
  boolean isForAnother(int length) {
    int own = ownLength();
    return own > 1 && own != length && (Math.abs(own - length) > 1 || own == 2 || own == 10);
  }

  /** Its label decides which length it may answer for. Without one, its values do. */
  boolean mayAnswer(int length) {
    return part == null ? !isForAnother(length) : !isLabelledForAnother(length);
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
}
