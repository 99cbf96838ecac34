package io.github.ropebridge.model;

/**
 * Decides how a knot follows the one before it.
 *
 * <pre>{@code
 * FollowRule eager = (leader, leaderBefore) -> leader.signum();
 * RopeBridge bridge = RopeBridge.ofKnots(10).rule(eager);
 * }</pre>
 *
 * <p>A rule applies only when the leader has just moved. It must be a pure function: it may be
 * called any number of times, from any thread, also on pairs that a run never reaches. In return a
 * lambda runs as fast as a built-in rule. A rule may let gaps grow or never settle; results stay
 * exact.
 *
 * <p>So a rule cannot see walls, its knot's index or the time, and must not keep track of them in a
 * variable. For such a rope, write your own loop that calls {@link #step}.
 *
 * <p>A run that reaches a pair for which the rule returns null or a jump throws {@link
 * IllegalStateException}. An exception from the rule itself passes through unchanged. {@link
 * io.github.ropebridge.check.RuleContract} finds every such case beforehand.
 */
@FunctionalInterface
public interface FollowRule {
  /** The most cells that {@link #slack} allows. */
  int MAX_SLACK = 1_000;

  /**
   * Chooses the follower's step.
   *
   * @param leader where the leader is now, relative to the follower
   * @param leaderBefore where the leader was one step ago, relative to the follower
   * @return at most one cell on each axis, or {@link Point#ORIGIN} to stay
   */
  Point step(Point leader, Point leaderBefore);

  /**
   * The puzzle's rule: stay while touching, else step by the sign of the gap on each axis.
   *
   * @return the same rule as {@code slack(1)}
   */
  static FollowRule standard() {
    return Slack.STANDARD;
  }

  /**
   * Stay while within {@code cells} of the leader on both axes, else step by the sign of the gap.
   *
   * @param cells the length of rope between two knots, 0 to 1,000; 0 rides on the leader
   * @return the rule
   * @throws IllegalArgumentException if {@code cells} is out of range
   */
  static FollowRule slack(int cells) {
    return cells == 1 ? standard() : new Slack(cells);
  }

  /**
   * Stay while touching, else step into the leader's previous cell. This is not the snake game, in
   * which a knot follows on every step: that rule is {@code (leader, before) -> before}.
   *
   * @return the rule
   */
  static FollowRule snake() {
    return Snake.RULE;
  }

  /**
   * Asks a rule for its {@linkplain #step step} as every run does, refusing what is no step.
   *
   * @param rule any rule
   * @param leader where the leader is now, relative to the follower
   * @param leaderBefore where the leader was one step ago, relative to the follower
   * @return the rule's answer
   * @throws IllegalStateException if the rule returns null or a jump
   */
  static Point checkedStep(FollowRule rule, Point leader, Point leaderBefore) {
    Point step = rule.step(leader, leaderBefore);
    if (step == null || !step.touches(Point.ORIGIN)) {
      throw new IllegalStateException(
          "the rule returned "
              + step
              + " for a leader that moved from "
              + leaderBefore
              + " to "
              + leader
              + "; a step is at most one cell on each axis, or Point.ORIGIN to stay");
    }
    return step;
  }
}
