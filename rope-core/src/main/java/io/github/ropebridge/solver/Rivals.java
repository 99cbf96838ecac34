package io.github.ropebridge.solver;

import java.util.List;

/**
 * Finds the left-over numbers that are as likely to be a length's answer as the one that it took.
 *
 * <p>A wrong solver may print the right number on its way, so the closest is not always the one
 * that is meant. In the examples here, the right answers are 6081 for two knots and 2487 for ten.
 */
final class Rivals {
  private final int length;
  private final Figure answer;
  private final Matching matching;

  private Rivals(int length, Figure answer, Matching matching) {
    this.length = length;
    this.answer = answer;
    this.matching = matching;
  }

  static List<Figure> of(int length, Figure answer, Matching matching) {
    Rivals rivals = new Rivals(length, answer, matching);
    return matching.leftOver().stream().filter(rivals::includes).toList();
  }

  private boolean includes(Figure other) {
    if (!other.mayAnswer(length)) {
      return false;
    }
    boolean outranksAnswer = hasStrongerClaim(other) || mayBeTheLastWord(other);
    return (isCredible(other) && outranksAnswer) || isWordedMoreLikeAnAnswer(other);
  }

  /**
   * A credible number is close or looks like an answer, and neither repeats the answer nor counts
   * the head's cells. Less is asked of it if the answer is only the end of a log.
   */
  private boolean isCredible(Figure other) {
    if (other.hasSameValuesAs(answer)) {
      return false;
    }
    if (answer.isInLog()) {
      return other.follows(length) || other.claim.isAtLeast(Claim.WEAK);
    }
    return (other.follows(length) || other.claim.isAtLeast(Claim.PLAIN)) && !other.isOfTheHead();
  }

  /** "Part 2: 7461" casts doubt on "set size 2487", whichever comes first. */
  private boolean hasStrongerClaim(Figure other) {
    return other.claim.isStrongerThan(answer.claim);
  }

  /**
   * Of two equal claims the later may be the final one, as with "2487" and then "7461". But after
   * the answer for two knots, a far-off number is likelier to be a wrong part 2.
   */
  private boolean mayBeTheLastWord(Figure other) {
    boolean isLaterEqual = other.claim == answer.claim && other.reading.isAfter(answer.reading);
    boolean changesWithEachInput = other.distinctValues() > 2;
    boolean mayBeFarOff = changesWithEachInput && length != Part.ONE.length;
    boolean fitsLength = other.follows(length) || other.isLabelledFor(length) || mayBeFarOff;
    return isLaterEqual && fitsLength && !other.hasValuesOfAnother(length);
  }

  /** After "Total: 6081", the line "Total: 7461" casts doubt on "set size 2487". */
  private boolean isWordedMoreLikeAnAnswer(Figure other) {
    List<Figure> otherAnswers =
        matching.knownAnswers().stream().filter(known -> !known.equals(answer)).toList();
    boolean answerLooksLikeOne =
        answer.claim == Claim.LABELLED || otherAnswers.stream().anyMatch(answer::isWordedLike);
    boolean otherLooksLikeOne = otherAnswers.stream().anyMatch(other::isWordedLike);
    return otherLooksLikeOne && !answerLooksLikeOne && !other.isOfTheHead();
  }
}
