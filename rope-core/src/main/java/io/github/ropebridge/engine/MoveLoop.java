package io.github.ropebridge.engine;

import static io.github.ropebridge.engine.Step.STAY;

import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The loop for one step or one short move on its own, as a live rope and a trace make them.
 *
 * <p>The rope is cut into chains of up to three links, and each takes a step with one lookup in a
 * {@link ChainTable}. A tracked knot ends a chain. For ten knots:
 *
 * <pre>
 * knot    0 | 1 2 3 | 4 5 6 | 7 8 9
 * chain  head   1       2       3
 * </pre>
 *
 * <p>Only the last knot of each chain is moved. The others follow from the chain's state, and are
 * laid out when somebody asks for the rope. So a move needs no set-up, but this loop must be made
 * anew once another has moved the knots.
 */
final class MoveLoop {
  /** By direction, the head's steps in the longest move. */
  private static final byte[][] STRAIGHT = new byte[Step.DIRECTIONS][StepBlock.MAX_MOVE];

  static {
    for (int step = 0; step < STRAIGHT.length; step++) {
      Arrays.fill(STRAIGHT[step], (byte) step);
    }
  }

  private final Knots knots;
  private final ChainTable table;
  private final Chain head;
  private final Chain tail;

  /** The knots as they were last laid out. */
  private final Point[] cells;

  private final byte[] steps = new byte[StepBlock.MAX_MOVE];

  /** Trackers get a copy of the steps, so that none can disturb the knots behind. */
  private final byte[] copy = new byte[StepBlock.MAX_MOVE];

  /** Some links, and the cell of the knot at their end. */
  private static final class Chain {
    final int lastKnot;
    final @Nullable PathSink sink;
    @Nullable Chain next;
    int row;
    int x;
    int y;

    /** Set if a step has reached it since it was laid out. */
    boolean isStale;

    Chain(Knots knots, int lastKnot, int row) {
      this.lastKnot = lastKnot;
      this.row = row;
      sink = knots.sinks[lastKnot];
      x = knots.xs[lastKnot];
      y = knots.ys[lastKnot];
    }
  }

  MoveLoop(Knots knots, ChainTable table) {
    this.knots = knots;
    this.table = table;
    cells = knots.toRope().knots().toArray(new Point[0]);
    head = new Chain(knots, 0, ChainTable.EMPTY_ROW);
    Chain last = head;
    while (last.lastKnot < knots.count - 1) {
      last.next = chainBehind(last.lastKnot);
      last = last.next;
    }
    tail = last;
  }

  private Chain chainBehind(int leader) {
    int furthest = Math.min(leader + table.maxLinks, knots.count - 1);
    int row = ChainTable.EMPTY_ROW;
    int knot = leader;
    do {
      knot++;
      row = table.withLink(row, (int) knots.gapX(knot), (int) knots.gapY(knot));
    } while (knot < furthest && knots.sinks[knot] == null);
    return new Chain(knots, knot, row);
  }

  void step(int headStep) {
    moveEndOf(head, headStep);
    int step = headStep;
    for (Chain chain = head.next; chain != null; chain = chain.next) {
      int entry = table.entry(chain.row, step);
      chain.row = ChainTable.rowOf(entry);
      chain.isStale = true;
      step = ChainTable.stepOf(entry);
      if (step == STAY) {
        return;
      }
      moveEndOf(chain, step);
    }
  }

  private static void moveEndOf(Chain chain, int step) {
    chain.x += Step.dx(step);
    chain.y += Step.dy(step);
    if (chain.sink != null) {
      chain.sink.visit(chain.x, chain.y, step);
    }
  }

  /** Takes all the steps through one chain after another, so that a tracker gets them at once. */
  void move(int step, int count) {
    byte[] leaders = STRAIGHT[step];
    report(head, leaders, count);
    head.x += count * Step.dx(step);
    head.y += count * Step.dy(step);
    int size = count;
    for (Chain chain = head.next; chain != null && size > 0; chain = chain.next) {
      size = pass(chain, leaders, size);
      leaders = steps;
    }
  }

  /**
   * Turns the steps of a chain's leader into those of its last knot, and returns how many they are.
   * A stay is written like any step and then overwritten, which leaves no branch to mispredict. So
   * "R R R" for a link whose knots lie on each other becomes "stay R R", and then "R R".
   */
  private int pass(Chain chain, byte[] leaders, int size) {
    int row = chain.row;
    int x = chain.x;
    int y = chain.y;
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int entry = table.entry(row, leaders[i]);
      int step = ChainTable.stepOf(entry);
      row = ChainTable.rowOf(entry);
      x += Step.dx(step);
      y += Step.dy(step);
      steps[kept] = (byte) step;
      kept += (step - STAY) >>> (Integer.SIZE - 1); // The sign bit: 1 for all but a stay.
    }
    report(chain, steps, kept);
    chain.row = row;
    chain.x = x;
    chain.y = y;
    chain.isStale = true;
    return kept;
  }

  /** Needs the chain's last knot still in its cell from before the steps. */
  private void report(Chain chain, byte[] taken, int size) {
    if (chain.sink == null || size == 0) {
      return;
    }
    boolean isNeededLater = chain == head || chain != tail;
    if (isNeededLater) {
      System.arraycopy(taken, 0, copy, 0, size);
    }
    chain.sink.visitSteps(chain.x, chain.y, isNeededLater ? copy : taken, size);
  }

  Point head() {
    return new Point(head.x, head.y);
  }

  Point tail() {
    return new Point(tail.x, tail.y);
  }

  /** Lays out the chains that a step has reached, which are always the first few. */
  Rope rope() {
    int knot = 0;
    int x = head.x;
    int y = head.y;
    cells[knot] = new Point(x, y);
    for (Chain chain = head.next; chain != null && chain.isStale; chain = chain.next) {
      for (long gaps = table.gapsOf(chain.row);
          gaps != ChainTable.NO_GAPS;
          gaps >>>= ChainTable.BITS_PER_GAP) {
        knot++;
        x -= (byte) gaps;
        y -= (byte) (gaps >> Byte.SIZE);
        cells[knot] = new Point(x, y);
      }
      chain.isStale = false;
    }
    return new Rope(List.of(cells));
  }

  /** Puts the knots where the next loop looks for them. */
  void handOver() {
    knots.moveTo(rope());
  }
}
