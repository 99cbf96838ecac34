package io.github.ropebridge.solver;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.Printout.Reading;
import io.github.ropebridge.solver.Printout.Slot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out which printed number is the answer for each rope length, from runs on the user's input
 * and on the {@link Probes}.
 *
 * <p>The best evidence is that a number follows the right answers: exactly on the probes, or
 * closely on every input. One that is far off is taken only if the output leaves no doubt.
 */
final class AnswerFinder {
  private static final List<Integer> PUZZLE_LENGTHS = List.of(2, 10);
  private static final int LONGEST_GUESS = 30;
  private static final double CLOSE = 0.2;

  /** Up to here, a number in one run may be right by chance, like the 1 of "Part 1". */
  private static final int SMALL = 10;

  private static final Pattern ANSWER_WORD =
      Pattern.compile("(?i)\\b(?:part|answer|result|solution|flag)(?![a-z])");
  private static final Pattern INPUT_WORD =
      Pattern.compile("(?i)\\b(?:moves?|lines?|steps?|instructions?|motions?)\\b");

  private record Match(int length, Slot slot, int rank, double error) {}

  final Sample whole;

  private final List<Integer> lengths;
  private final boolean hasFailedProbe;

  /** The probes that ran to their end, or the user's input if none did. */
  private final List<Sample> probes;

  private final List<Sample> samples;
  private final List<Slot> candidates;
  private final Map<Integer, Slot> found = new HashMap<>();
  private final Set<Integer> otherLengths = new TreeSet<>();

  /** Takes a run on the user's input that did not fail. */
  AnswerFinder(List<Integer> lengths, Sample whole, List<Sample> tried) {
    this.lengths = lengths;
    this.whole = whole;
    List<Sample> ended = tried.stream().filter(probe -> !probe.run.hasFailed()).toList();
    hasFailedProbe = ended.size() < tried.size();
    probes = ended.isEmpty() ? List.of(whole) : ended;
    samples = Stream.concat(ended.stream(), Stream.of(whole)).toList();
    candidates = probes.get(0).run.printout().slots().stream().filter(this::isCandidate).toList();
    takeFollowers();
  }

  /** Returns where the answer for a length is printed, or null if that is not known. */
  @Nullable Slot slotOf(int length) {
    return found.get(length);
  }

  boolean hasAnswers() {
    return !found.isEmpty() || !otherLengths.isEmpty();
  }

  /** Returns the lengths that the solver answers for, though nobody asked. */
  Set<Integer> otherLengths() {
    return otherLengths;
  }

  /** Tells whether the solver ran on every input, and printed numbers of which none changed. */
  boolean ignoresInput() {
    return !hasFailedProbe
        && !candidates.isEmpty()
        && candidates.stream().noneMatch(slot -> varies(slot) && isSteady(slot));
  }

  private boolean isCandidate(Slot slot) {
    return probes.stream().allMatch(probe -> probe.read(slot) != null)
        && (!isInLog(slot) || Math.max(slot.line(), -1 - slot.line()) <= lengths.size())
        && !describesInput(slot, Moves::size)
        && !describesInput(slot, Moves::totalSteps);
  }

  /**
   * Knows lines that come more often for a longer input. Some number deep in such a log is right by
   * chance, so only its first and last lines can be answers.
   */
  private boolean isInLog(Slot slot) {
    return probes.stream().map(probe -> probe.run.printout().linesLike(slot)).distinct().count()
        > 1;
  }

  /** Knows a line such as "Read 2000 moves". */
  private boolean describesInput(Slot slot, ToLongFunction<Moves> measure) {
    return INPUT_WORD.matcher(first(slot).line()).find()
        && samples.stream()
            .allMatch(
                sample ->
                    valueIn(sample, slot)
                        .equals(OptionalLong.of(measure.applyAsLong(sample.moves))));
  }

  private void takeFollowers() {
    List<Match> matches = new ArrayList<>();
    for (Slot slot : candidates) {
      if (varies(slot)) {
        int own = lengthOf(slot);
        if (own > 0 && lengths.stream().allMatch(length -> isForAnother(slot, length))) {
          otherLengths.add(own);
        }
        lengths.forEach(length -> match(slot, length, own).ifPresent(matches::add));
      }
    }
    matches.sort(
        Comparator.comparingInt(Match::rank)
            .thenComparing(match -> isInLog(match.slot))
            .thenComparingDouble(Match::error)
            .thenComparing(match -> !isWhereExpected(match.slot, match.length)));
    for (Match match : matches) {
      if (!found.containsKey(match.length)
          && (!isTaken(match.slot) || isAlwaysRight(match.slot, match.length))
          && (isExact(match.slot, match.length)
              || probes.stream().allMatch(probe -> probe.isSteady(match.slot)))) {
        found.put(match.length, match.slot);
      }
    }
  }

  /** A last line that calls itself the answer comes first, then exact numbers, then close ones. */
  private Optional<Match> match(Slot slot, int length, int own) {
    boolean isExact = isExact(slot, length);
    boolean isExpected = isWhereExpected(slot, length);
    boolean isClose =
        samples.stream().allMatch(sample -> sample.error(slot, length) <= CLOSE)
            || (isExpected && whole.isRight(slot, length));
    boolean mayBeChance = samples.size() == 1 && first(slot).value() <= SMALL && !isExpected;
    if (mayBeChance || !(isExact || (isClose && !isForAnother(slot, length)))) {
      return Optional.empty();
    }
    boolean isNamed = isExpected && isLabelled(slot) && (isExact || own == 0);
    double error = samples.stream().mapToDouble(sample -> sample.error(slot, length)).sum();
    return Optional.of(new Match(length, slot, isNamed ? 0 : isExact ? 1 : 2, error));
  }

  /**
   * Gives the lengths that have no answer yet a number that is far off. That is one of the numbers
   * left over if they are just enough, and otherwise the last one of its line from the end.
   */
  void takeWhatIsLeft() {
    List<Integer> missing = lengths.stream().filter(length -> !found.containsKey(length)).toList();
    if (missing.isEmpty() || ignoresInput()) {
      return;
    }
    Map<Long, Slot> left = new TreeMap<>();
    for (Slot slot : candidates) {
      if (slot.hasShape()
          && !isTaken(slot)
          && varies(slot)
          && lengthOf(slot) <= 1
          && isSteady(slot)) {
        left.putIfAbsent(first(slot).position(), slot);
      }
    }
    List<Slot> inOrder = List.copyOf(left.values());
    boolean areEnough = inOrder.size() == missing.size();
    boolean areAlone = areEnough && !hasAnswers() && !printsAnswerAlways();
    for (int i = 0; i < missing.size(); i++) {
      int length = missing.get(i);
      Slot last = expectedSlot(length);
      if (areEnough && (areAlone || looksLikeAnswer(inOrder.get(i), length))) {
        found.put(length, inOrder.get(i));
      } else if (candidates.contains(last)
          && !isTaken(last)
          && looksLikeAnswer(last, length)
          && isSteady(last)) {
        // A tail that never moves gives 1 for every input, and an unwritten part often 0.
        if (varies(last) || (first(last).value() <= 1 && !found.isEmpty())) {
          found.put(length, last);
        }
      }
    }
  }

  /** The sign of a solver that opens the user's file by a path that cannot be replaced. */
  private boolean printsAnswerAlways() {
    return candidates.stream()
        .anyMatch(
            slot ->
                !varies(slot)
                    && first(slot).value() > SMALL
                    && whole.isRight(slot, lengths.get(0)));
  }

  private boolean looksLikeAnswer(Slot slot, int length) {
    return (isLabelled(slot) && !isForAnother(slot, length))
        || found.values().stream()
            .anyMatch(other -> first(other).shape().equals(first(slot).shape()));
  }

  /** Returns the length whose answers a number gives exactly, or 0 if there is none. */
  int lengthOf(Slot slot) {
    if (samples.size() == 1 && first(slot).value() <= SMALL) {
      return 0;
    }
    // On a straight line any slip by a constant is some length's answer, so ask more of the rest.
    return Stream.concat(
            PUZZLE_LENGTHS.stream().filter(length -> isExact(slot, length)),
            Stream.concat(lengths.stream(), IntStream.rangeClosed(1, LONGEST_GUESS).boxed())
                .filter(length -> samples.size() > 1 && isAlwaysRight(slot, length)))
        .findFirst()
        .orElse(0);
  }

  /** One knot too many or too few is a mistake, and so is counting the head's cells. */
  private boolean isForAnother(Slot slot, int length) {
    int own = lengthOf(slot);
    return own > 1 && own != length && (Math.abs(own - length) > 1 || PUZZLE_LENGTHS.contains(own));
  }

  private boolean isExact(Slot slot, int length) {
    return probes.stream().allMatch(probe -> probe.isRight(slot, length));
  }

  private boolean isAlwaysRight(Slot slot, int length) {
    return isExact(slot, length) && whole.isRight(slot, length);
  }

  /** A single run that ended while others failed has shown that it reads its input. */
  private boolean varies(Slot slot) {
    return samples.size() == 1
        || samples.stream()
                .map(sample -> valueIn(sample, slot))
                .filter(OptionalLong::isPresent)
                .distinct()
                .count()
            > 1;
  }

  private boolean isSteady(Slot slot) {
    return samples.stream().allMatch(sample -> sample.isSteady(slot));
  }

  private boolean isLabelled(Slot slot) {
    return ANSWER_WORD.matcher(first(slot).line()).find();
  }

  private boolean isTaken(Slot slot) {
    return found.values().stream()
        .anyMatch(other -> first(other).position() == first(slot).position());
  }

  /** Most solvers end with one line for each length. */
  private Slot expectedSlot(int length) {
    return Slot.lastOn(lengths.indexOf(length) - lengths.size());
  }

  private boolean isWhereExpected(Slot slot, int length) {
    Reading expected = probes.get(0).read(expectedSlot(length));
    return expected != null && expected.position() == first(slot).position();
  }

  private Reading first(Slot slot) {
    return requireNonNull(probes.get(0).read(slot));
  }

  private static OptionalLong valueIn(Sample sample, Slot slot) {
    Reading reading = sample.read(slot);
    return reading == null ? OptionalLong.empty() : OptionalLong.of(reading.value());
  }
}
