package io.github.ropebridge.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Which printed number is the answer for each rope length, as a pure function of the printouts.
 *
 * <ol>
 *   <li>{@link Sieve} drops the numbers that are unsteady, never vary or measure the input.
 *   <li>{@link Matching} gives each length the likeliest of the rest.
 *   <li>{@link Rivals} puts that choice in doubt if another number is as likely.
 *   <li>{@link SecondLook} does so if the choice does not fit the printout of the user's input.
 * </ol>
 */
final class Answers {
  /** The answer of each length that is beyond doubt. */
  final Map<Integer, Figure> chosen = new TreeMap<>();

  /** For each other length, the numbers that might be its answer. There may be none. */
  final Map<Integer, List<Figure>> doubts = new TreeMap<>();

  private final Samples samples;
  private final List<Figure> possible;
  private final Matching matching;

  private Answers(Samples samples, List<Figure> possible, Matching matching) {
    this.samples = samples;
    this.possible = possible;
    this.matching = matching;
  }

  /** Takes the numbers that {@link Sieve#dependable} lists. */
  static Answers choose(List<Integer> lengths, List<Figure> dependable, Samples samples) {
    List<Figure> possible = Sieve.possibleAnswers(dependable, samples);
    Answers answers = new Answers(samples, possible, Matching.of(lengths, possible));
    for (int length : lengths) {
      answers.chooseUnlessRivalled(length);
    }
    answers.takeSecondLook();
    return answers;
  }

  /** Lists the answers for lengths that nobody asked about. */
  List<Figure> forOtherLengths() {
    return matching.forOtherLengths();
  }

  /** Lists the numbers that cannot be a length's answer, since they have another part's label. */
  List<Figure> underOtherLabels(int length) {
    return possible.stream()
        .filter(figure -> figure.claim != Claim.NONE && figure.isLabelledForAnother(length))
        .toList();
  }

  private void chooseUnlessRivalled(int length) {
    Figure answer = matching.taken().get(length);
    if (answer == null) {
      doubts.put(length, candidatesFor(length));
      return;
    }
    List<Figure> rivals = Rivals.of(length, answer, matching);
    if (rivals.isEmpty()) {
      chosen.put(length, answer);
    } else {
      doubts.put(length, answerAnd(answer, rivals));
    }
  }

  private List<Figure> candidatesFor(int length) {
    return matching.leftOver().stream()
        .filter(figure -> figure.claim != Claim.NONE && figure.mayAnswer(length))
        .toList();
  }

  private void takeSecondLook() {
    SecondLook secondLook = new SecondLook(samples);
    Map<Integer, Figure> atFirstLook = new TreeMap<>(chosen);
    for (Map.Entry<Integer, Figure> choice : atFirstLook.entrySet()) {
      int length = choice.getKey();
      Figure answer = choice.getValue();
      if (samples.whole().isRight(answer.slot, length)) {
        List<Figure> nearMisses = secondLook.nearMisses(answer, length, atFirstLook.values());
        if (!nearMisses.isEmpty()) {
          withdraw(length, answerAnd(answer, nearMisses));
        }
      } else if (secondLook.mayBeRight(answer, length)) {
        withdraw(length, List.of());
      }
    }
  }

  private void withdraw(int length, List<Figure> candidates) {
    chosen.remove(length);
    doubts.put(length, candidates);
  }

  private static List<Figure> answerAnd(Figure answer, List<Figure> others) {
    List<Figure> all = new ArrayList<>(List.of(answer));
    all.addAll(others);
    return all;
  }
}
