package io.github.ropebridge.check;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.FollowRule;

/**
 * Proves that a {@link FollowRule} holds a rope together. Stateless and safe to call from any
 * thread.
 *
 * <pre>{@code
 * RuleContract.verify(myRule);
 * RuleContract.verify(FollowRule.slack(3), 3);
 * }</pre>
 *
 * <p>This is a search of every case that can be reached, and not a sample. A rule sees only
 * relative positions, and a leader always takes one of eight steps. So two knots, with a head that
 * goes all eight ways, meet every case that any two neighbours of any rope can meet.
 *
 * @see TrackerContract
 */
public final class RuleContract {
  private RuleContract() {}

  /**
   * Proves that neighbouring knots always touch, in every rope that starts on one cell and on every
   * input. It is the same as {@code verify(rule, 1)}.
   *
   * @param rule any rule
   * @throws AssertionError as {@link #verify(FollowRule, int)} does
   */
  public static void verify(FollowRule rule) {
    verify(rule, 1);
  }

  /**
   * Proves that neighbouring knots always stay within some cells of each other on both axes, in
   * every rope that starts on one cell and on every input. The rule is asked three times about each
   * case, and not always in the same order. Time and memory grow with the square of {@code maxGap},
   * up to a few seconds and 55 MB.
   *
   * @param rule any rule
   * @param maxGap 0 to {@link FollowRule#MAX_SLACK}
   * @throws IllegalArgumentException if {@code maxGap} is out of range
   * @throws AssertionError if a gap grows wider, or if the rule returns null or a jump, throws, or
   *     answers differently when asked again. The last line of the message has the shortest moves
   *     that show the fault, in a form that {@link io.github.ropebridge.moves.Moves#parse} reads
   */
  public static void verify(FollowRule rule, int maxGap) {
    requireNonNull(rule, "rule must not be null");
    if (maxGap < 0 || maxGap > FollowRule.MAX_SLACK) {
      throw new IllegalArgumentException(
          "maxGap must be 0 to " + FollowRule.MAX_SLACK + ", but was " + maxGap);
    }
    GapSearch search = new GapSearch(rule, maxGap);
    search.explore();
    search.askAgainInAnotherOrder();
  }
}
