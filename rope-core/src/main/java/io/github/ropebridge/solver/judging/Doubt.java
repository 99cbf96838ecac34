package io.github.ropebridge.solver.judging;

import java.util.List;
import java.util.OptionalInt;

/**
 * Why some rope lengths have no verdict, and what the user can say to get one.
 *
 * @param unclearLengths those for which some printed numbers may be the answer
 * @param unansweredLengths those for which none may be
 * @param hasSwappedAnswers whether each part seems to give exactly the other's right answer
 * @param rivals the numbers that may be, in the order of their printing
 * @param forAllLengths what the solver may have meant if it answers all that was asked
 * @param forOtherLengths what it may have meant if it answers for fewer lengths, or for another
 */
public record Doubt(
    List<Integer> unclearLengths,
    List<Integer> unansweredLengths,
    boolean hasSwappedAnswers,
    List<Rival> rivals,
    List<Reading> forAllLengths,
    List<Reading> forOtherLengths) {
  /**
   * A number that may be an answer.
   *
   * @param rightFor the length whose right answer it is, where 1 is the head alone
   * @param isConstant whether the solver prints it for other moves too
   */
  public record Rival(long value, String line, OptionalInt rightFor, boolean isConstant) {}

  /**
   * The values for {@code --knots} and {@code --answer}.
   *
   * @param answers one for each length, or none if the lengths alone would give verdicts
   */
  public record Reading(List<Integer> lengths, List<Long> answers) {}
}
