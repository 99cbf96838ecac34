package io.github.ropebridge.solver.judging;

import io.github.ropebridge.solver.output.Place;
import io.github.ropebridge.solver.output.PrintedNumber;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Decides which printed number is the answer for each rope length. It starts no program.
 *
 * <ol>
 *   <li>{@link Candidates} says which numbers are left for a length, and a verdict needs exactly
 *       one.
 *   <li>If the output names part 1 and later part 2, but the number left for ten knots comes first,
 *       the parts may be swapped. A number then needs a label of its own.
 *   <li>If it is the right answer, it is called right, unless the solver prints that same number
 *       for a probe whose answer is another.
 *   <li>It is called wrong only if the right answer is printed nowhere, whatever a label says. A
 *       label must not seem out of date. Without one, the number must have been seen on a probe
 *       too, pass for an answer, and be one that no other length could claim. Every length that was
 *       asked about must then have some number.
 *   <li>Anything else is a {@link Doubt}, which the user settles by naming their answers.
 * </ol>
 *
 * <p>In the examples here, the right answers are 6081 for two knots and 2487 for ten.
 */
public final class Judge {
  /** The longest rope that is tried when asking whose answers a wrong number gives. */
  private static final int LONGEST_GUESS = 30;

  private final List<Integer> lengths;
  private final Sample usersInput;
  private final Candidates candidates;

  /** As in "Part 1: 2487, Part 2: 6081", which holds both right answers in the wrong order. */
  private final boolean mayPartsBeSwapped;

  /**
   * Takes the lengths that were asked about, and what the solver printed.
   *
   * @param samples the {@link Probes} that ran to their end, and last the user's input
   */
  public Judge(List<Integer> lengths, List<Sample> samples) {
    this.lengths = lengths;
    usersInput = samples.get(samples.size() - 1);
    List<Candidate> printed =
        usersInput.printout.numbers().stream().map(each -> new Candidate(each, samples)).toList();
    candidates = new Candidates(printed, lengths);
    mayPartsBeSwapped = candidates.isPartTwoFirst() && usersInput.printout.namesPartOneBeforeTwo();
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
    return lengths.stream().flatMap(length -> verdictFor(length).stream()).toList();
  }

  private Optional<Verdict> verdictFor(int length) {
    return candidates
        .onlyOneLeftFor(length)
        .filter(only -> !mayPartsBeSwapped || only.number().isLabelledFor(length))
        .filter(only -> mayBeCalledRight(only, length) || mayBeCalledWrong(only, length))
        .map(only -> verdictOn(only, length));
  }

  private boolean isRight(Candidate candidate, int length) {
    return candidate.number().value() == usersInput.answer(length);
  }

  /** "Part 2 failed, expected 2487" holds the right answer, but does so for any moves. */
  private boolean mayBeCalledRight(Candidate only, int length) {
    boolean staysWhileAnswersDiffer = only.neverVaries() && !only.isAlwaysRightFor(length);
    return isRight(only, length) && !staysWhileAnswersDiffer;
  }

  private boolean mayBeCalledWrong(Candidate only, int length) {
    if (usersInput.printsRightAnswer(length)) {
      return false;
    }
    if (only.number().isLabelledFor(length)) {
      return !mayLabelBeOutOfDate(only);
    }
    return only.wasSeenOnAProbe()
        && passesForAnAnswer(only, length)
        && !couldAnotherLengthClaim(only, length)
        && hasEveryLengthANumber();
  }

  /** A lone "5483" is nearer to the answer for two knots, but may be a wrong one for ten. */
  private boolean hasEveryLengthANumber() {
    return lengths.stream().noneMatch(length -> candidates.leftFor(length).isEmpty());
  }

  /**
   * A lone "Part 1: 2487" comes from someone who made the rope longer and left the label alone.
   * That is no excuse for "Part 2: 6081" below "Part 1: 6081", where two knots have their own
   * number.
   */
  private boolean mayLabelBeOutOfDate(Candidate labelled) {
    return lengths.stream()
        .filter(other -> isRight(labelled, other))
        .anyMatch(other -> candidates.leftFor(other).stream().allMatch(labelled::equals));
  }

  /**
   * "2490 checks" is near enough, unless the real answer may be hiding in a log of bare numbers.
   */
  private boolean passesForAnAnswer(Candidate only, int length) {
    return only.number().looksLikeAnAnswer()
        || (only.follows(length) && !candidates.mayHaveMissedAnswer(length));
  }

  /**
   * A lone "7461" is left for two knots and for ten, but was meant for only one of them. And a
   * second "2487" is no answer for two knots, even if ten were not asked about.
   */
  private boolean couldAnotherLengthClaim(Candidate only, int length) {
    boolean isLeftForAnother =
        lengths.stream()
            .anyMatch(other -> other != length && candidates.leftFor(other).contains(only));
    boolean followsAnotherBetter =
        candidates.knownLengths.stream().anyMatch(other -> only.isMeantFor(other, length));
    return isLeftForAnother || followsAnotherBetter;
  }

  /** Judges the number that the user has named as their answer, if the solver printed it. */
  public Optional<Verdict> verdictOnNamed(int length, long value) {
    return candidates.withValue(value, length).map(named -> verdictOn(named, length));
  }

  private Verdict verdictOn(Candidate candidate, int length) {
    boolean mayFitAnother = !isRight(candidate, length) && candidate.isSteady();
    OptionalInt rightFor =
        mayFitAnother
            ? IntStream.rangeClosed(1, LONGEST_GUESS)
                .filter(candidate::isAlwaysRightFor)
                .findFirst()
            : OptionalInt.empty();
    return new Verdict(length, usersInput.answer(length), candidate.number(), rightFor);
  }

  /**
   * Judges a run on other moves, by the number that stands where an earlier verdict found the
   * answer. There is no verdict if that place is empty, or if the answer may have left it.
   */
  public Optional<Verdict> repeat(Verdict earlier, Sample otherMoves) {
    int length = earlier.length();
    Place place = earlier.given().place();
    PrintedNumber given = otherMoves.printout.numberAt(place);
    if (given == null || mayHaveMoved(place, length, otherMoves)) {
      return Optional.empty();
    }
    return Optional.of(new Verdict(length, otherMoves.answer(length), given, OptionalInt.empty()));
  }

  /**
   * A place is counted from the end. So with "2487" above the progress lines "0" and "100", one
   * more such line puts a "0" in the answer's place, while the right answer is still printed.
   */
  private boolean mayHaveMoved(Place place, int length, Sample otherMoves) {
    boolean hasLikeLinesBelow = place.linesAfter() > 0;
    boolean haveLinesComeOrGone =
        otherMoves.printout.countLinesLike(place) != usersInput.printout.countLinesLike(place);
    return hasLikeLinesBelow && haveLinesComeOrGone && otherMoves.printsRightAnswer(length);
  }

  /** Explains the lengths that {@link #verdicts} leaves out, if there are any. */
  public Optional<Doubt> doubt() {
    if (verdicts().size() == lengths.size()) {
      return Optional.empty();
    }
    Set<Integer> judged =
        candidates.knownLengths.stream()
            .filter(length -> verdictFor(length).isPresent())
            .collect(Collectors.toSet());
    return Optional.of(new Rivals(candidates, usersInput, judged, mayPartsBeSwapped).doubt());
  }
}
