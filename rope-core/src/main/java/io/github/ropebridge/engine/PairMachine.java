package io.github.ropebridge.engine;

import static io.github.ropebridge.engine.Step.STAY;

/**
 * A link's {@link Machine}, rebuilt to move up to two knots by two steps with each lookup.
 *
 * <p>A pair of steps is numbered {@code 9 * first + second}. Each state has a row of 128 entries,
 * one for each incoming pair, and an entry is the start of the next state's row plus the outgoing
 * pair:
 *
 * <pre>
 * bit  31             7 6         0
 *     | next row / 128 | pair out  |
 * </pre>
 *
 * <p>One table holds the rows for no link, for one and for two, so the loop keeps only one array in
 * a register. The state of two links has a digit for each, the front one highest. Under the
 * standard rule, a link has 9 states:
 *
 * <pre>
 * row / 128   0        1 to 9      10 to 90
 * links       none     one         two
 * state       0        s           9 * front + rear
 * </pre>
 *
 * <p>Say that three knots lie on one cell, which is state 0, and the leader steps right twice. That
 * is pair 9 * 3 + 3 = 30. The front link stays and then steps, and so hands on pair 9 * 8 + 3 = 75.
 * The rear link takes that, stays twice, and gives pair 80. So entry 30 of row 10 holds 80, and the
 * row in which both gaps are (1, 0).
 */
final class PairMachine {
  /** How many groups of links {@link #run} takes. */
  static final int PER_PASS = 4;

  /** Keeps the much-used rows for two links within the first-level cache. */
  private static final int MAX_COMPOSED_STATES = 100;

  private static final int STEPS = STAY + 1;
  private static final int PAIRS = STEPS * STEPS;
  private static final int BOTH_STAY = STEPS * STAY + STAY;
  private static final int ROW = 128;
  private static final int PAIR = ROW - 1;

  /** By pair, a byte each: the steps that are no stay, and in the third how many there are. */
  private static final int[] MOVES = new int[ROW];

  static {
    for (int pair = 0; pair < PAIRS; pair++) {
      int first = pair / STEPS;
      int second = pair % STEPS;
      int count = (first == STAY ? 0 : 1) + (second == STAY ? 0 : 1);
      MOVES[pair] = (first == STAY ? second : first) | second << 8 | count << 16;
    }
  }

  /** How many links one lookup can take. */
  final int maxLinks;

  /** By number of links, the row of state 0. */
  private final int[] firstRow;

  private final int[] entries;

  PairMachine(Machine link) {
    int states = link.states();
    int composed = states * states <= MAX_COMPOSED_STATES ? states * states : 0;
    maxLinks = composed == 0 ? 1 : 2;
    firstRow = new int[] {0, ROW, (1 + states) * ROW};
    entries = new int[firstRow[2] + composed * ROW];
    define(0, Machine.IDENTITY);
    define(1, link);
    if (composed > 0) {
      compose(states);
    }
  }

  private void define(int links, Machine machine) {
    for (int state = 0; state < machine.states(); state++) {
      for (int first = 0; first < STEPS; first++) {
        int between = machine.next(state, first);
        int firstOut = machine.output(state, first);
        for (int second = 0; second < STEPS; second++) {
          entries[row(links, state) + STEPS * first + second] =
              row(links, machine.next(between, second))
                  + STEPS * firstOut
                  + machine.output(between, second);
        }
      }
    }
  }

  /** Fills the rows for two links, by feeding the rear one the pair that the front one gives. */
  private void compose(int states) {
    for (int front = 0; front < states; front++) {
      for (int pair = 0; pair < PAIRS; pair++) {
        int frontEntry = entries[row(1, front) + pair];
        int rearInput = row(1, 0) + (frontEntry & PAIR);
        int target = row(2, front * states) + pair;
        // Adding this turns the rear link's next row into that of both links, and keeps its pair.
        int toBothLinks = row(2, stateOf(1, frontEntry) * states) - row(1, 0);
        for (int rear = 0; rear < states; rear++) {
          entries[target + rear * ROW] = entries[rearInput + rear * ROW] + toBothLinks;
        }
      }
    }
  }

  int row(int links, int state) {
    return firstRow[links] + state * ROW;
  }

  /** Writes a pair's steps that are no stay, and returns the place after them. */
  private static int unpack(int pair, byte[] steps, int place) {
    int moves = MOVES[pair];
    steps[place] = (byte) moves;
    steps[place + 1] = (byte) (moves >> 8);
    return place + (moves >> 16);
  }

  int stateOf(int links, int entry) {
    return (entry - firstRow[links]) / ROW;
  }

  /**
   * Passes a block's steps through four groups of links, and updates the row that each is in.
   *
   * <p>Each group works one pair behind the one before it, so the four lookups of a round do not
   * wait for each other, and stays at the end flush them. A stay is written like any step and then
   * overwritten, which leaves no branch to mispredict.
   */
  void run(int[] rows, StepBlock block) {
    int[] table = entries;
    int a = rows[0] + BOTH_STAY;
    int b = rows[1] + BOTH_STAY;
    int c = rows[2] + BOTH_STAY;
    int d = rows[3];
    byte[] steps = block.steps;
    int end = block.size + 2 * (PER_PASS - 1);
    for (int i = block.size; i <= end; i++) {
      steps[i] = STAY;
    }
    int kept = 0;
    for (int i = 0; i < end; i += 2) {
      d = table[(d & ~PAIR) | (c & PAIR)];
      c = table[(c & ~PAIR) | (b & PAIR)];
      b = table[(b & ~PAIR) | (a & PAIR)];
      a = table[(a & ~PAIR) | (STEPS * steps[i] + steps[i + 1])];
      kept = unpack(d & PAIR, steps, kept);
    }
    block.size = kept;
    rows[0] = a;
    rows[1] = b;
    rows[2] = c;
    rows[3] = d;
  }
}
