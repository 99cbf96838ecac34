package io.github.ropebridge.check;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import java.util.Collection;
import java.util.List;

/**
 * Proves that a {@link FollowRule} holds a rope together. Stateless and safe to call from any
 * thread.
 *
 * <pre>{@code
 * RuleContract.verify(myRule);
 * RuleContract.verify(FollowRule.slack(3), 3);
 * RuleContract.verify(myRule, 1, Direction.cardinals()); // Only for the puzzle's own moves.
 * }</pre>
 *
 * <p>This is a search of every case that can be reached, and not a sample. A rule sees only
 * relative positions, so two knots, whose leader takes every step that any knot can take, meet
 * every case that any two neighbours of any rope can meet.
 *
 * @see TrackerContract
 */
public final class RuleContract {
  private RuleContract() {}

  /**
   * Proves that neighbouring knots always touch, in every rope that starts on one cell and on every
   * input, with a head that goes all eight ways. It is the same as {@code verify(rule, 1)}.
   *
   * @param rule any rule
   * @throws AssertionError as {@link #verify(FollowRule, int)} does
   */
  public static void verify(FollowRule rule) {
    verify(rule, 1);
  }

  /**
   * Proves that neighbouring knots always stay within some cells of each other on both axes, in
   * every rope that starts on one cell and on every input, with a head that goes all eight ways.
   * The rule is asked three times about each case, and not always in the same order. Time and
   * memory grow with the square of {@code maxGap}, up to a few seconds and 55 MB.
   *
   * @param rule any rule
   * @param maxGap 0 to {@link FollowRule#MAX_SLACK}
   * @throws IllegalArgumentException if {@code maxGap} is out of range
   * @throws AssertionError if a gap grows wider, or if the rule returns null or a jump, throws, or
   *     answers differently when asked again. The last line of the message has the shortest moves
   *     that show the fault, in a form that {@link io.github.ropebridge.moves.Moves#parse} reads
   */
  public static void verify(FollowRule rule, int maxGap) {
    verify(rule, maxGap, List.of(Direction.values()));
  }

  /**
   * Proves the same as {@link #verify(FollowRule, int)}, for a head that takes only some steps. A
   * follower leads the next knot, so the search is made again with each further step that a
   * follower turns out to take.
   *
   * @param rule any rule
   * @param maxGap 0 to {@link FollowRule#MAX_SLACK}
   * @param headSteps the ways that the head may go, such as the puzzle's {@link
   *     Direction#cardinals()}
   * @throws IllegalArgumentException if {@code maxGap} is out of range, or {@code headSteps} is
   *     empty
   * @throws AssertionError as {@link #verify(FollowRule, int)} does. If the fault needs a step that
   *     only a follower takes, the message says that the rule cannot be proved and how a knot comes
   *     to take that step. Its last line then has the moves of a leader within the rope, and not
   *     those of the head
   */
  public static void verify(FollowRule rule, int maxGap, Collection<Direction> headSteps) {
    requireNonNull(rule, "rule must not be null");
    if (maxGap < 0 || maxGap > FollowRule.MAX_SLACK) {
      throw new IllegalArgumentException(
          "maxGap must be 0 to " + FollowRule.MAX_SLACK + ", but was " + maxGap);
    }
    if (requireNonNull(headSteps, "headSteps must not be null").isEmpty()) {
      throw new IllegalArgumentException("headSteps must have at least one direction");
    }
    LeaderSteps steps = new LeaderSteps(headSteps);
    int searched = 0;
    while (steps.count() > searched) {
      searched = steps.count();
      GapSearch search = new GapSearch(rule, maxGap, steps);
      search.explore();
      search.askAgainInAnotherOrder();
    }
  }
}
