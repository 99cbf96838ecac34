package io.github.ropebridge.solver;

import io.github.ropebridge.solver.Reading.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Gives each rope length the printed number that is likeliest to be its answer, if there is one.
 *
 * <p>In the examples here, the right answers are 6081 for two knots and 2487 for ten.
 */
final class Matching {
  /** A number that follows the right answers of a length. */
  private record Match(int length, Figure figure) {
    boolean isCalledItsAnswer() {
      return figure.claim == Claim.LABELLED && figure.mayAnswer(length);
    }

    boolean isExact() {
      return figure.isExact(length);
    }

    Claim claim() {
      return figure.claim;
    }

    double error() {
      return figure.error(length);
    }
  }

  /** A label comes before exactness, so "Part 2: 2488" beats "set size 2487". */
  private static final Comparator<Match> BEST_FIRST =
      Comparator.comparing(Match::isCalledItsAnswer)
          .thenComparing(Match::isExact)
          .thenComparing(Match::claim)
          .reversed()
          .thenComparingDouble(Match::error);

  private static final List<Integer> BOTH_PARTS = List.of(Part.ONE.length, Part.TWO.length);

  private final List<Integer> lengths;
  private final Map<Integer, Figure> taken = new TreeMap<>();

  /** The numbers that no length has taken. Of the figures for one number, the first stands in. */
  private final Map<Position, Figure> free = new TreeMap<>(Position.IN_ORDER);

  private Matching(List<Integer> lengths, List<Figure> figures) {
    this.lengths = lengths;
    for (Figure figure : figures) {
      free.putIfAbsent(figure.reading.position(), figure);
    }
  }

  /** Takes the numbers that {@link Sieve} has kept. */
  static Matching of(List<Integer> lengths, List<Figure> figures) {
    Matching matching = new Matching(lengths, figures);
    matching.takeThoseThatFollow(figures);
    matching.takeByLabel();
    matching.takeInOrder();
    return matching;
  }

  /** Returns the answer of each length that has one. */
  Map<Integer, Figure> taken() {
    return taken;
  }

  /** Lists the other numbers, in the order of their printing. */
  List<Figure> leftOver() {
    return List.copyOf(free.values());
  }

  /** Lists the answers for lengths that nobody asked about, such as "6081" under --knots 10. */
  List<Figure> forOtherLengths() {
    return leftOver().stream().filter(this::isForNoAskedLength).toList();
  }

  private boolean isForNoAskedLength(Figure figure) {
    return lengths.stream()
        .allMatch(length -> figure.hasValuesOfAnother(length) && !figure.mayAnswer(length));
  }

  /** Lists every number that is known to be some length's answer. */
  List<Figure> knownAnswers() {
    List<Figure> known = new ArrayList<>(forOtherLengths());
    known.addAll(taken.values());
    return known;
  }

  /** Step 1: a length takes a number that is right or close, such as "2487" or "2488". */
  private void takeThoseThatFollow(List<Figure> figures) {
    List<Match> matches = new ArrayList<>();
    for (Figure figure : figures) {
      for (int length : lengths) {
        if (figure.follows(length)) {
          matches.add(new Match(length, figure));
        }
      }
    }
    matches.sort(BEST_FIRST);
    for (Match match : matches) {
      takeIfAllowed(match.length, match.figure);
    }
  }

  /** Step 2: it takes a number that is far off but has its label, such as "Part 2: 7461". */
  private void takeByLabel() {
    for (int length : lengths) {
      for (Figure figure : leftOver()) {
        if (figure.claim == Claim.LABELLED && figure.isLabelledFor(length)) {
          takeIfAllowed(length, figure);
        }
      }
    }
  }

  /**
   * Step 3: the remaining lengths take the likeliest numbers in order, if there are just enough.
   * "18243" and then "7461" can only be the answers for two knots and for ten.
   */
  private void takeInOrder() {
    List<Integer> missing = lengths.stream().filter(length -> !taken.containsKey(length)).toList();
    List<Figure> known = knownAnswers();
    List<Figure> likeliest = likeliestFor(missing, known);
    // A solver that prints both parts may be asked about only one.
    boolean printsBothParts =
        known.isEmpty() && likeliest.size() == BOTH_PARTS.size() && BOTH_PARTS.containsAll(missing);
    List<Integer> printedLengths = printsBothParts ? BOTH_PARTS : missing;
    if (likeliest.size() != printedLengths.size()) {
      return;
    }
    for (int length : missing) {
      takeIfAllowed(length, likeliest.get(printedLengths.indexOf(length)));
    }
  }

  /** The head's count is a common wrong answer, but also the first to go if there are too many. */
  private List<Figure> likeliestFor(List<Integer> missing, List<Figure> known) {
    List<Figure> possible =
        leftOver().stream().filter(figure -> missing.stream().anyMatch(figure::mayAnswer)).toList();
    List<Figure> likeliest =
        known.isEmpty() ? Figure.withStrongestClaim(possible) : wordedLikeAny(possible, known);
    boolean areTooMany = likeliest.size() > missing.size();
    return areTooMany
        ? likeliest.stream().filter(figure -> !figure.isOfTheHead()).toList()
        : likeliest;
  }

  /** After "Total: 6081", the other answer may be "Total: 7461", but not "width 312". */
  private static List<Figure> wordedLikeAny(List<Figure> figures, List<Figure> known) {
    return figures.stream()
        .filter(figure -> known.stream().anyMatch(figure::isWordedLike))
        .toList();
  }

  /** A number answers for one length, unless it is always right for a second too. */
  private void takeIfAllowed(int length, Figure figure) {
    Position position = figure.reading.position();
    boolean isAvailable = free.containsKey(position) || figure.isAlwaysRight(length);
    if (isAvailable && !taken.containsKey(length) && !figure.isLabelledForAnother(length)) {
      taken.put(length, figure);
      free.remove(position);
    }
  }
}
