package io.github.ropebridge.solver.judging;

import static io.github.ropebridge.solver.judging.Candidates.HEAD_ALONE;

import io.github.ropebridge.solver.judging.Doubt.Reading;
import io.github.ropebridge.solver.judging.Doubt.Rival;
import io.github.ropebridge.solver.output.Part;
import io.github.ropebridge.solver.output.PrintedNumber;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gathers a {@link Doubt}: the numbers that may be a length's answer, and the ways to read them. It
 * decides nothing, so it may guess which readings to offer first.
 *
 * <p>In the examples here, the right answers are 6081 for two knots and 2487 for ten.
 */
final class Rivals {
  private static final int MAX_READINGS_OF_ALL = 4;
  private static final int MAX_READINGS_OF_ONE = 2;

  private final Candidates candidates;
  private final Sample usersInput;
  private final Set<Integer> judged;
  private final boolean mayPartsBeSwapped;
  private final List<Integer> asked;
  private final List<Integer> unjudged;
  private final Set<PrintedNumber> constants;

  /**
   * As in "Part 1: 2487, Part 2: 6081", on one line or on two. {@link #mayPartsBeSwapped} is not
   * enough to tell the user so, since it also holds for a stray number above "Part 1: 6081".
   */
  private final boolean hasSwappedAnswers;

  /** Takes the lengths that have a verdict, with any part that was not asked about. */
  Rivals(Candidates candidates, Sample usersInput, Set<Integer> judged, boolean mayPartsBeSwapped) {
    this.candidates = candidates;
    this.usersInput = usersInput;
    this.judged = judged;
    this.mayPartsBeSwapped = mayPartsBeSwapped;
    asked = candidates.lengths;
    unjudged = asked.stream().filter(length -> !judged.contains(length)).toList();
    constants = candidates.constants();
    hasSwappedAnswers = Collections.disjoint(judged, Part.LENGTHS) && areOnlyBothAnswersLeft();
  }

  /**
   * Tells whether the two parts are left with one number each, and those are 6081 and 2487. Two
   * constants have no verdict either, but are not swapped.
   */
  private boolean areOnlyBothAnswersLeft() {
    List<Long> left =
        Part.LENGTHS.stream()
            .flatMap(length -> candidates.onlyOneLeftFor(length).stream())
            .filter(only -> !only.isConstant())
            .map(only -> only.number().value())
            .sorted()
            .toList();
    return left.equals(Part.LENGTHS.stream().map(usersInput::answer).sorted().toList());
  }

  Doubt doubt() {
    List<Integer> unclear = unjudged.stream().filter(this::hasRival).toList();
    List<Integer> unanswered = unjudged.stream().filter(each -> !unclear.contains(each)).toList();
    List<Rival> rivals = rivalsFor(unjudged);
    List<Reading> forAll = readingsOf(asked, MAX_READINGS_OF_ALL);
    List<Reading> forOthers = new ArrayList<>();
    boolean asksBeyondTheParts = !Part.LENGTHS.containsAll(asked);
    if (hasSwappedAnswers && asksBeyondTheParts) {
      forOthers.addAll(readingsOf(Part.LENGTHS, 1));
    }
    forOthers.addAll(otherReadings(rivals.size() == 1));
    return new Doubt(unclear, unanswered, hasSwappedAnswers, rivals, forAll, forOthers);
  }

  private boolean hasRival(int length) {
    return !rivalsFor(List.of(length)).isEmpty();
  }

  /** If none is likely, the 0 that ends "Part 1: 6081, Part 2: 0" may still be meant. */
  private Set<PrintedNumber> numbersFor(int length) {
    Set<PrintedNumber> numbers = likelyNumbersFor(length);
    if (numbers.isEmpty() && !candidates.all.isEmpty()) {
      Candidate last = candidates.all.get(candidates.all.size() - 1);
      if (last.isStuckAtStart()) {
        numbers.add(last.number());
      }
    }
    loneWrongNumber().ifPresent(numbers::add);
    return numbers;
  }

  /**
   * Adds the right answer to what is left, and the head's count, which is a known mistake. If the
   * parts may be swapped, either's number may be meant.
   */
  private Set<PrintedNumber> likelyNumbersFor(int length) {
    Set<PrintedNumber> numbers = new LinkedHashSet<>();
    candidates.leftFor(length).forEach(left -> numbers.add(left.number()));
    if (judged.contains(length)) {
      return numbers;
    }
    for (int rope : List.of(length, HEAD_ALONE)) {
      candidates
          .withValue(usersInput.answer(rope), length)
          .ifPresent(count -> numbers.add(count.number()));
    }
    if (mayPartsBeSwapped) {
      for (Part part : Part.values()) {
        candidates.onlyOneLeftFor(part.length).ifPresent(only -> numbers.add(only.number()));
      }
    }
    return numbers;
  }

  /** A bare "5483" with no other number beside it may be meant for any length, near or not. */
  private Optional<PrintedNumber> loneWrongNumber() {
    List<PrintedNumber> left =
        candidates.knownLengths.stream()
            .flatMap(length -> candidates.leftFor(length).stream())
            .map(Candidate::number)
            .distinct()
            .toList();
    if (left.size() != 1) {
      return Optional.empty();
    }
    PrintedNumber lone = left.get(0);
    boolean hasLabel = lone.part() != null;
    boolean isRight =
        candidates.knownLengths.stream()
            .anyMatch(length -> usersInput.answer(length) == lone.value());
    return hasLabel || isRight ? Optional.empty() : Optional.of(lone);
  }

  private List<Rival> rivalsFor(List<Integer> lengths) {
    Set<PrintedNumber> numbers = new HashSet<>();
    lengths.forEach(length -> numbers.addAll(numbersFor(length)));
    List<Rival> rivals = new ArrayList<>();
    for (PrintedNumber number : usersInput.printout.numbers()) {
      if (numbers.contains(number)) {
        rivals.add(rival(number.value(), number.line(), constants.contains(number)));
      }
    }
    // A right answer such as "6 081" is printed, but is no number that could be named.
    for (int length : lengths) {
      long answer = usersInput.answer(length);
      if (rivals.stream().noneMatch(rival -> rival.value() == answer)) {
        usersInput
            .printout
            .lastLineWith(answer)
            .ifPresent(line -> rivals.add(rival(answer, line, /* isConstant= */ false)));
      }
    }
    return rivals;
  }

  private Rival rival(long value, String line, boolean isConstant) {
    OptionalInt rightFor =
        Stream.of(unjudged, candidates.knownLengths, List.of(HEAD_ALONE))
            .flatMapToInt(lengths -> lengths.stream().mapToInt(Integer::intValue))
            .filter(length -> usersInput.answer(length) == value)
            .findFirst();
    return new Rival(value, line, rightFor, isConstant);
  }

  /** Many solvers answer only one part, which need not be the one that was asked about. */
  private List<Reading> otherReadings(boolean isLoneNumber) {
    List<Integer> answered =
        candidates.knownLengths.stream().filter(this::isPlainlyAnswered).toList();
    if (!answered.isEmpty()) {
      return List.of(new Reading(answered, List.of()));
    }
    return candidates.knownLengths.stream()
        .filter(length -> isLoneNumber || asked.contains(length) || isAttempted(length))
        .map(List::of)
        .filter(alone -> !alone.equals(asked))
        .flatMap(alone -> readingsOf(alone, MAX_READINGS_OF_ONE).stream())
        .toList();
  }

  private boolean isPlainlyAnswered(int length) {
    return judged.contains(length) && (asked.contains(length) || isAttempted(length));
  }

  /** Knows "6000" or "Part 1: 17" for two knots. */
  private boolean isAttempted(int length) {
    return candidates.leftFor(length).stream()
        .anyMatch(each -> each.number().isLabelledFor(length) || each.follows(length));
  }

  /** Gives each length a number of its own, in the few ways that are likeliest to be meant. */
  private List<Reading> readingsOf(List<Integer> lengths, int limit) {
    Comparator<List<PrintedNumber>> likeliestFirst =
        Comparator.comparing((List<PrintedNumber> chosen) -> hidesSwap(chosen, lengths))
            .thenComparingLong(this::countConstants)
            .thenComparingDouble(chosen -> errorOf(chosen, lengths));
    List<List<PrintedNumber>> choices = List.of(List.of());
    for (int length : lengths) {
      Set<PrintedNumber> numbers = numbersFor(length);
      choices =
          choices.stream()
              .flatMap(chosen -> withOneMore(chosen, numbers))
              .sorted(likeliestFirst)
              .limit(limit)
              .toList();
    }
    return choices.stream()
        .map(chosen -> new Reading(lengths, chosen.stream().map(PrintedNumber::value).toList()))
        .distinct()
        .toList();
  }

  /** A negative number is no count, and --answer would refuse it. */
  private static Stream<List<PrintedNumber>> withOneMore(
      List<PrintedNumber> chosen, Set<PrintedNumber> numbers) {
    return numbers.stream()
        .filter(number -> number.value() >= 0 && !chosen.contains(number))
        .map(number -> Stream.concat(chosen.stream(), Stream.of(number)).toList());
  }

  /**
   * Of swapped answers, two knots must get 2487 and ten knots 6081. Any other reading comes later,
   * since it may pass a wrong solver.
   */
  private boolean hidesSwap(List<PrintedNumber> chosen, List<Integer> lengths) {
    return hasSwappedAnswers
        && IntStream.range(0, chosen.size())
            .filter(i -> Part.hasLength(lengths.get(i)))
            .anyMatch(i -> chosen.get(i).value() != answerOfOtherPart(lengths.get(i)));
  }

  /** In "2753 (expected 2487)", the nearer number is no answer, and would pass a wrong solver. */
  private long countConstants(List<PrintedNumber> chosen) {
    return chosen.stream().filter(constants::contains).count();
  }

  private long answerOfOtherPart(int length) {
    return usersInput.answer(length == Part.ONE.length ? Part.TWO.length : Part.ONE.length);
  }

  private double errorOf(List<PrintedNumber> chosen, List<Integer> lengths) {
    return IntStream.range(0, chosen.size())
        .mapToDouble(i -> (double) chosen.get(i).value() / usersInput.answer(lengths.get(i)))
        .map(share -> Math.abs(share - 1))
        .sum();
  }
}
