package io.github.ropebridge.solver;

import static io.github.ropebridge.solver.Claim.LABELLED;
import static io.github.ropebridge.solver.Claim.NONE;
import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Which printed number is the answer for each rope length, as a pure function of the printouts.
 *
 * <ol>
 *   <li>Numbers that are unsteady, never vary or measure the input are dropped.
 *   <li>Each length takes the number that best follows its right answers.
 *   <li>A length that has none takes a number that is far off, if the output leaves no choice.
 *   <li>A number that is left over, and has as good a {@link Claim}, puts an answer in doubt.
 * </ol>
 */
final class Answers {
  private record Match(int length, Figure figure) {}

  private static final Comparator<Match> BEST_FIRST =
      comparing((Match m) -> m.figure.claim != LABELLED || !m.figure.mayAnswer(m.length))
          .thenComparing(m -> !m.figure.isExact(m.length))
          .thenComparing(m -> m.figure.claim, Comparator.reverseOrder())
          .thenComparingDouble(m -> m.figure.error(m.length));

  final Map<Integer, Figure> chosen = new TreeMap<>();

  /** For each length that is not chosen, the numbers that might be its answer. */
  final Map<Integer, List<Figure>> doubts = new TreeMap<>();

  /** The answers for lengths that nobody asked about. */
  final List<Figure> forOthers;

  private final List<Integer> lengths;
  private final List<Figure> all;

  /** The numbers that no length has taken, by position. */
  private final Map<Long, Figure> left = new TreeMap<>();

  Answers(List<Integer> lengths, List<Figure> figures) {
    this.lengths = lengths;
    all = those(figures, Figure::mayBeAnswer);
    List<Match> matches = new ArrayList<>();
    for (Figure figure : all) {
      left.putIfAbsent(figure.first.position(), figure);
      those(lengths, figure::follows).forEach(length -> matches.add(new Match(length, figure)));
    }
    matches.sort(BEST_FIRST);
    matches.forEach(match -> take(match.length, match.figure));
    forOthers =
        those(
            left.values(),
            f -> lengths.stream().allMatch(n -> f.isForAnother(n) && !f.mayAnswer(n)));
    takeFarOff();
    List<Figure> known = new ArrayList<>(forOthers);
    known.addAll(chosen.values());
    for (int length : lengths) {
      Figure answer = chosen.get(length);
      List<Figure> rivals = those(left.values(), f -> f.mayAnswer(length));
      rivals.removeIf(
          f ->
              answer == null
                  ? f.claim == NONE
                  : !f.rivals(answer, length) && !isBetterTwin(f, answer, known));
      if (answer == null || !rivals.isEmpty()) {
        doubts.put(length, rivals);
        rivals.addAll(0, answer == null ? List.of() : List.of(chosen.remove(length)));
      }
    }
  }

  /**
   * Tells whether a number is worded like another length's answer, and the chosen one is not. In
   * "Total: 6081", "set size 2487", "Total: 7461", the last is likelier to be meant than the 2487.
   */
  private static boolean isBetterTwin(Figure figure, Figure answer, List<Figure> known) {
    List<Figure> others = those(known, other -> !other.equals(answer));
    return answer.claim != LABELLED
        && !figure.isOfTheHead()
        && others.stream().anyMatch(figure::isLike)
        && others.stream().noneMatch(answer::isLike);
  }

  /** Withdraws a length's answer, and notes the numbers that might be it. */
  void doubt(int length, List<Figure> candidates) {
    chosen.remove(length);
    doubts.put(length, candidates);
  }

  /** Lists the numbers that cannot be a length's answer, since they have another part's label. */
  List<Figure> underOtherLabels(int length) {
    return those(all, f -> f.claim != NONE && f.isLabelledForAnother(length));
  }

  private void take(int length, Figure figure) {
    if (!chosen.containsKey(length)
        && !figure.isLabelledForAnother(length)
        && (left.remove(figure.first.position()) != null || figure.error(length) == 0)) {
      chosen.put(length, figure);
    }
  }

  /** Goes by "Part 1" and "Part 2", or else in order if the likeliest numbers are just enough. */
  private void takeFarOff() {
    for (int length : lengths) {
      those(left.values(), f -> f.claim == LABELLED && f.isLabelledFor(length))
          .forEach(f -> take(length, f));
    }
    List<Integer> missing = those(lengths, length -> !chosen.containsKey(length));
    List<Figure> known = new ArrayList<>(forOthers);
    known.addAll(chosen.values());
    List<Figure> peers = those(left.values(), f -> missing.stream().anyMatch(f::mayAnswer));
    Claim best = peers.isEmpty() ? NONE : Collections.max(peers, comparing(f -> f.claim)).claim;
    peers.removeIf(
        f ->
            known.isEmpty()
                ? f.claim != best || best == NONE
                : known.stream().noneMatch(f::isLike));
    if (peers.size() > missing.size()) {
      peers.removeIf(Figure::isOfTheHead);
    }
    // A solver that prints both parts may be asked for only one.
    boolean isBoth = known.isEmpty() && peers.size() == 2 && List.of(2, 10).containsAll(missing);
    List<Integer> places = isBoth ? List.of(2, 10) : missing;
    if (peers.size() == places.size()) {
      missing.forEach(length -> take(length, peers.get(places.indexOf(length))));
    }
  }

  static <T> List<T> those(Collection<T> all, Predicate<T> test) {
    return new ArrayList<>(all.stream().filter(test).toList());
  }
}
