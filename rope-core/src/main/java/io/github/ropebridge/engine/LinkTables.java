package io.github.ropebridge.engine;

import static io.github.ropebridge.engine.Step.DIRECTIONS;
import static io.github.ropebridge.engine.Step.STAY;

import io.github.ropebridge.model.FollowRule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A rule as a state machine. A link's state is its gap, the leader's cell relative to the
 * follower's; its input is the leader's step and its output the follower's.
 */
final class LinkTables {
  /** The widest gap that is compiled. */
  static final int MAX_GAP = 31;

  private static final int SIDE = 2 * MAX_GAP + 1;

  /** The state of each gap plus one, or 0 for a gap that is never reached. */
  private final short[] stateByGap = new short[SIDE * SIDE];

  private int[] gaps = new int[18];
  private int states;

  private Machine link = Machine.IDENTITY;

  private LinkTables() {}

  /**
   * Explores every gap that a link can reach. Returns null if one is too wide, or if the rule fails
   * on one: asked step by step instead, it fails only in a run that really gets there.
   */
  static @Nullable LinkTables compile(FollowRule rule) {
    LinkTables tables = new LinkTables();
    try {
      return tables.explore(rule) ? tables : null;
    } catch (Exception | AssertionError | LinkageError | StackOverflowError reportedIfReached) {
      return null;
    }
  }

  private boolean explore(FollowRule rule) {
    link = new Machine(9);
    stateFor(0, 0);
    for (int state = 0; state < states; state++) {
      if (state == link.states()) {
        link = link.resized(2 * state);
      }
      link.define(state, STAY, state, STAY);
      for (int leader = 0; leader < DIRECTIONS; leader++) {
        int follower = CompiledRule.ask(rule, gapX(state), gapY(state), leader);
        int x = gapX(state) + Step.dx(leader) - Step.dx(follower);
        int y = gapY(state) + Step.dy(leader) - Step.dy(follower);
        if (Math.abs(x) > MAX_GAP || Math.abs(y) > MAX_GAP) {
          return false;
        }
        link.define(state, leader, stateFor(x, y), follower);
      }
    }
    link = link.resized(states);
    return true;
  }

  private int stateFor(int gapX, int gapY) {
    int place = place(gapX, gapY);
    if (stateByGap[place] == 0) {
      if (2 * states == gaps.length) {
        gaps = Arrays.copyOf(gaps, 2 * gaps.length);
      }
      gaps[2 * states] = gapX;
      gaps[2 * states + 1] = gapY;
      stateByGap[place] = (short) ++states;
    }
    return stateByGap[place] - 1;
  }

  private static int place(int gapX, int gapY) {
    return (gapY + MAX_GAP) * SIDE + gapX + MAX_GAP;
  }

  /** Tells whether a gap can arise from knots that start together, and so has a state. */
  boolean covers(long gapX, long gapY) {
    return -MAX_GAP <= gapX
        && gapX <= MAX_GAP
        && -MAX_GAP <= gapY
        && gapY <= MAX_GAP
        && stateByGap[place((int) gapX, (int) gapY)] != 0;
  }

  boolean stepsOnlyTowardsLeader() {
    for (int state = 0; state < states; state++) {
      for (int leader = 0; leader < DIRECTIONS; leader++) {
        int follower = link.output(state, leader);
        if (!isTowards(Step.dx(follower), gapX(state), Step.dx(leader))
            || !isTowards(Step.dy(follower), gapY(state), Step.dy(leader))) {
          return false;
        }
      }
    }
    return true;
  }

  /** On one axis: whether a step is none, or leads towards where the leader was or now is. */
  private static boolean isTowards(int step, int gap, int leaderStep) {
    return step == 0 || step * gap > 0 || step * (gap + leaderStep) > 0;
  }

  /** Adds a link's gap to a state as its lowest digit. */
  int append(int state, int gapX, int gapY) {
    return state * states + stateByGap[place(gapX, gapY)] - 1;
  }

  /** Extracts the state of a link that has one more behind it in the same state, or none. */
  int digit(int state, int linksBehind) {
    return linksBehind == 0 ? state % states : state / states;
  }

  int gapX(int state) {
    return gaps[2 * state];
  }

  int gapY(int state) {
    return gaps[2 * state + 1];
  }

  Machine link() {
    return link;
  }

  int follow(int gapX, int gapY, int leaderStep) {
    return link.output(append(0, gapX, gapY), leaderStep);
  }
}
