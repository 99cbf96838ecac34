package io.github.ropebridge.solver.judging;

import io.github.ropebridge.solver.output.Place;
import io.github.ropebridge.solver.output.PrintedNumber;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Decides which printed number is the answer for each rope length. It starts no program.
 *
 * <ol>
 *   <li>{@link Candidates} says which numbers are left for a length.
 *   <li>To be called right, a number must be the only one left.
 *   <li>To be called wrong, the right answer must be printed nowhere, unless a label decided. The
 *       accused is the last number that follows the length, or else the last that looks like an
 *       answer.
 *   <li>Anything else is a {@link Doubt}, which the user settles by naming their answers.
 * </ol>
 *
 * <p>In the examples here, the right answers are 6081 for two knots and 2487 for ten.
 */
public final class Judge {
  /** The longest rope that is tried when asking whose answers a wrong number gives. */
  private static final int LONGEST_GUESS = 30;

  private final List<Integer> lengths;

  private final List<Sample> samples;
  private final Sample usersInput;
  private final List<Candidate> printed;
  private final Candidates candidates;

  /**
   * Takes the lengths that were asked about, and what the solver printed.
   *
   * @param samples the {@link Probes} that ran to their end, and last the user's input
   */
  public Judge(List<Integer> lengths, List<Sample> samples) {
    this.lengths = lengths;
    this.samples = samples;
    usersInput = samples.get(samples.size() - 1);
    printed =
        usersInput.printout.numbers().stream().map(each -> new Candidate(each, samples)).toList();
    candidates = new Candidates(printed, lengths);
  }

  /** Tells whether the solver plainly reads the moves that it is given. */
  public boolean followsInput() {
    return candidates.all.stream().anyMatch(Candidate::differsOnEveryInput);
  }

  /** Tells whether it plainly does not. A solver that prints no number does neither. */
  public boolean ignoresInput() {
    return !candidates.all.isEmpty() && candidates.all.stream().allMatch(Candidate::neverVaries);
  }

  /** Returns a verdict for each length that can have one. */
  public List<Verdict> verdicts() {
    List<Verdict> all = lengths.stream().flatMap(length -> verdictFor(length).stream()).toList();
    return all.stream().filter(verdict -> !isAccusedTwice(verdict, all)).toList();
  }

  /** A lone "7461" is wrong for two knots and for ten, but was meant for only one of them. */
  private static boolean isAccusedTwice(Verdict verdict, List<Verdict> all) {
    return all.stream()
            .filter(other -> !other.isRight() && other.given().equals(verdict.given()))
            .count()
        > 1;
  }

  private Optional<Verdict> verdictFor(int length) {
    List<Candidate> left = candidates.leftFor(length);
    boolean isOneNumber = left.stream().map(each -> each.number().value()).distinct().count() == 1;
    Optional<Verdict> onLast = lastOf(left, any -> true).map(last -> verdictOn(last, length));
    if (isOneNumber && (onLast.orElseThrow().isRight() || isDecidedByLabel(left, length))) {
      return onLast;
    }
    boolean isAnyRight =
        left.stream().anyMatch(each -> each.number().value() == usersInput.answer(length));
    if (isAnyRight || printsRightAnswer(length)) {
      return Optional.empty();
    }
    return lastOf(left, each -> each.follows(length))
        .or(() -> lastOf(left, each -> each.number().looksLikeAnAnswer()))
        .map(accused -> verdictOn(accused, length));
  }

  /**
   * "Part 2: 2488" stands even beside "set size 2487". But "Part 2 has 10 knots" above a bare
   * "2487" does not, so a label that has only an idle number decides just if the right one is
   * missing.
   */
  private boolean isDecidedByLabel(List<Candidate> left, int length) {
    Candidate only = left.get(0);
    return only.number().isLabelledFor(length) && !(only.isIdle() && printsRightAnswer(length));
  }

  /** What is printed for every input, like the 36 of "example: 36", is no answer to this one. */
  private boolean printsRightAnswer(int length) {
    long answer = usersInput.answer(length);
    long anyway =
        samples.subList(0, samples.size() - 1).stream()
            .mapToLong(probe -> probe.printout.countOccurrences(answer))
            .min()
            .orElse(0);
    return usersInput.printout.countOccurrences(answer) > anyway;
  }

  /** Judges the number that the user has named as their answer, if the solver printed it. */
  public Optional<Verdict> verdictOnNamed(int length, long value) {
    List<Candidate> equal =
        printed.stream().filter(each -> each.number().value() == value).toList();
    // Shrinking follows its place, so of several the likeliest is taken.
    return lastOf(equal, each -> each.number().isLabelledFor(length))
        .or(() -> lastOf(equal, each -> candidates.all.contains(each) && !each.neverVaries()))
        .or(() -> lastOf(equal, any -> true))
        .map(named -> verdictOn(named, length));
  }

  private Verdict verdictOn(Candidate candidate, int length) {
    long answer = usersInput.answer(length);
    boolean mayFitAnother = candidate.number().value() != answer && candidate.isSteady();
    OptionalInt rightFor =
        mayFitAnother
            ? IntStream.rangeClosed(1, LONGEST_GUESS)
                .filter(candidate::isAlwaysRightFor)
                .findFirst()
            : OptionalInt.empty();
    return new Verdict(length, answer, candidate.number(), rightFor);
  }

  /**
   * Judges the same place in a run on other moves. That gives nothing if no number is there, or if
   * lines like it have come or gone, so that the right answer may only have moved to another.
   */
  public Optional<Verdict> repeat(Verdict verdict, Sample sample) {
    Place place = verdict.given().place();
    PrintedNumber given = sample.printout.numberAt(place);
    long answer = sample.answer(verdict.length());
    boolean hasShifted =
        place.linesAfter() > 0
            && sample.printout.countLinesLike(place) != usersInput.printout.countLinesLike(place);
    if (given == null || (hasShifted && sample.printout.countOccurrences(answer) > 0)) {
      return Optional.empty();
    }
    return Optional.of(new Verdict(verdict.length(), answer, given, OptionalInt.empty()));
  }

  /** Explains the lengths that {@link #verdicts} leaves out, if there are any. */
  public Optional<Doubt> doubt() {
    List<Integer> judged = verdicts().stream().map(Verdict::length).toList();
    List<Integer> unjudged = lengths.stream().filter(each -> !judged.contains(each)).toList();
    if (unjudged.isEmpty()) {
      return Optional.empty();
    }
    Set<PrintedNumber> rivals = new HashSet<>();
    for (int length : unjudged) {
      candidates.leftFor(length).forEach(candidate -> rivals.add(candidate.number()));
      if (printsRightAnswer(length)) {
        verdictOnNamed(length, usersInput.answer(length))
            .map(Verdict::given)
            .ifPresent(rivals::add);
      }
    }
    Set<Integer> answered = new TreeSet<>(judged);
    candidates.knownLengths.stream().filter(this::isAnsweredUnasked).forEach(answered::add);
    List<PrintedNumber> inOrder =
        printed.stream().map(Candidate::number).filter(rivals::contains).toList();
    return Optional.of(new Doubt(unjudged, inOrder, answered));
  }

  /** Knows "6081" or "Part 1: 6000" when only ten knots were asked about. */
  private boolean isAnsweredUnasked(int length) {
    return !lengths.contains(length)
        && verdictFor(length).isPresent()
        && candidates.leftFor(length).stream()
            .anyMatch(each -> each.number().isLabelledFor(length) || each.follows(length));
  }

  private static Optional<Candidate> lastOf(List<Candidate> all, Predicate<Candidate> test) {
    return all.stream().filter(test).reduce((earlier, later) -> later);
  }
}
