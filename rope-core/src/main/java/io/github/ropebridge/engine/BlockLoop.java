package io.github.ropebridge.engine;

import io.github.ropebridge.moves.Moves;
import org.jspecify.annotations.Nullable;

/**
 * The loop for short moves under a compiled rule.
 *
 * <p>It expands moves into a block of steps and passes the block down the rope, up to eight links
 * at a time. Each pass drops the steps on which its last knot stayed, so the block shrinks as it
 * goes. Cells are worked out once for each block, from the head and the gaps.
 */
final class BlockLoop {
  private final Knots knots;
  private final LinkTables tables;
  private final PairMachine pairs;
  private final @Nullable MoveExpander follower;
  private final StepBlock block = new StepBlock();

  /** Trackers get a copy of the steps, so that none can disturb the knots behind. */
  private final byte[] copy = new byte[StepBlock.CAPACITY];

  private final int[] rows = new int[PairMachine.PER_PASS];

  // Where the knot whose steps are in the block was before them.
  private int fromX;
  private int fromY;

  BlockLoop(Knots knots, LinkTables tables, PairMachine pairs, @Nullable MoveExpander follower) {
    this.pairs = pairs;
    this.follower = follower;
    this.knots = knots;
    this.tables = tables;
  }

  /** Makes one block of moves, stopping before a long one, and returns the next move's index. */
  int run(Moves moves, int first) {
    noteStartOf(0);
    block.nextMove = first;
    int knot = expand(moves);
    report(knot);
    while (knot < knots.count - 1 && block.size > 0) {
      knot = pass(knot);
      report(knot);
    }
    return block.nextMove;
  }

  /** Fills the block, and returns the knot whose steps it holds. */
  private int expand(Moves moves) {
    if (follower == null || knots.count == 1 || knots.sinks[0] != null) {
      MoveExpander.HEAD.expand(moves, 0, block, knots);
      return 0;
    }
    int state = stateOf(0, 1);
    noteStartOf(1);
    place(0, 1, follower.expand(moves, state, block, knots));
    return 1;
  }

  /** Turns a knot's steps into those of a later knot, which it returns. */
  private int pass(int leader) {
    int width = pairs.maxLinks;
    int furthest = Math.min(leader + PairMachine.PER_PASS * width, knots.count - 1);
    int last = leader + 1;
    // A pass yields only its last knot's steps, so it ends at a tracked knot.
    while (last < furthest && knots.sinks[last] == null) {
      last++;
    }
    for (int i = 0; i < PairMachine.PER_PASS; i++) {
      int from = Math.min(leader + i * width, last);
      int to = Math.min(from + width, last);
      rows[i] = pairs.row(to - from, stateOf(from, to));
      noteStartOf(to);
    }
    pairs.run(rows, block);
    for (int i = 0, from = leader; from < last; i++, from += width) {
      int to = Math.min(from + width, last);
      place(from, to, pairs.stateOf(to - from, rows[i]));
    }
    return last;
  }

  /** Needs a knot that the block has not yet moved. */
  private void noteStartOf(int knot) {
    fromX = knots.xs[knot];
    fromY = knots.ys[knot];
  }

  /**
   * Reads the gaps from before the block. The leader may have moved since, so its start is used.
   */
  private int stateOf(int leader, int last) {
    int state = 0;
    int x = fromX;
    int y = fromY;
    for (int knot = leader + 1; knot <= last; knot++) {
      state = tables.append(state, x - knots.xs[knot], y - knots.ys[knot]);
      x = knots.xs[knot];
      y = knots.ys[knot];
    }
    return state;
  }

  /** Lays out the knots behind a leader at the gaps that a state holds. */
  private void place(int leader, int last, int state) {
    for (int knot = leader + 1; knot <= last; knot++) {
      int link = tables.digit(state, last - knot);
      knots.xs[knot] = knots.xs[knot - 1] - tables.gapX(link);
      knots.ys[knot] = knots.ys[knot - 1] - tables.gapY(link);
    }
  }

  private void report(int knot) {
    PathSink sink = knots.sinks[knot];
    if (sink != null && block.size > 0) {
      System.arraycopy(block.steps, 0, copy, 0, block.size);
      sink.visitSteps(fromX, fromY, copy, block.size);
    }
  }
}
