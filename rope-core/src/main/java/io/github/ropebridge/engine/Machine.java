package io.github.ropebridge.engine;

import static io.github.ropebridge.engine.Step.STAY;

import java.util.Arrays;

/**
 * One link as a table, which turns the leader's steps into the follower's.
 *
 * <p>Each state has a row of 16 entries, indexed by the incoming step. An entry is the start of the
 * next state's row plus the outgoing step, so one lookup yields both.
 */
final class Machine {
  /** No link at all: it passes each step on. */
  static final Machine IDENTITY =
      new Machine(new char[] {0, 1, 2, 3, 4, 5, 6, 7, STAY, 0, 0, 0, 0, 0, 0, 0});

  private static final int ROW = 16;
  private static final int STEP_BITS = ROW - 1;

  private final char[] entries;

  Machine(int states) {
    this(new char[states * ROW]);
  }

  private Machine(char[] entries) {
    this.entries = entries;
  }

  int states() {
    return entries.length / ROW;
  }

  Machine resized(int states) {
    return new Machine(Arrays.copyOf(entries, states * ROW));
  }

  void define(int state, int input, int nextState, int output) {
    entries[state * ROW + input] = (char) (nextState * ROW + output);
  }

  int next(int state, int input) {
    return entries[state * ROW + input] / ROW;
  }

  int output(int state, int input) {
    return entries[state * ROW + input] & STEP_BITS;
  }
}
