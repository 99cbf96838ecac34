package io.github.ropebridge.engine;

import static io.github.ropebridge.engine.PairMachine.BOTH_STAY;
import static io.github.ropebridge.engine.PairMachine.PAIR;
import static io.github.ropebridge.engine.Step.STAY;

import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import java.util.List;

/**
 * The loop for one short move on its own, as a live rope and a trace make them.
 *
 * <p>It packs the move's steps into a {@code long}, a pair to a byte, and passes that down the rope
 * in groups of up to two links, as far as the first knot that stays. Each group's state and each
 * knot's {@link Point} is kept between moves. So a move needs no set-up, but this loop must be made
 * anew once another has moved the knots.
 */
final class MoveLoop {
  /** Seven pairs leave room for a bit above them, which marks their end. */
  private static final int MAX_STEPS = 14;

  private static final long EACH_BYTE = 0x0101010101010101L;

  private final Knots knots;
  private final PairMachine pairs;
  private final Point[] cells;
  private final byte[] steps = new byte[MAX_STEPS + 1];

  // By a group's leader: its last knot, and its entry in the table. A tracked knot ends a group.
  private final int[] lasts;
  private final int[] entries;

  /** Set by {@link #step}, which leaves the points and the knots inside each group behind. */
  private boolean isBehind;

  MoveLoop(Knots knots, LinkTables tables, PairMachine pairs) {
    this.knots = knots;
    this.pairs = pairs;
    this.cells = knots.toRope().knots().toArray(new Point[0]);
    this.lasts = new int[knots.count];
    this.entries = new int[knots.count];
    for (int leader = 0, tail = knots.count - 1; leader < tail; leader = lasts[leader]) {
      int state = 0;
      int last = leader;
      do {
        last++;
        state = tables.append(state, (int) knots.gapX(last), (int) knots.gapY(last));
      } while (last - leader < pairs.maxLinks && last < tail && knots.sinks[last] == null);
      lasts[leader] = last;
      entries[leader] = pairs.row(last - leader, state);
    }
  }

  Rope rope() {
    catchUp();
    return new Rope(List.of(cells));
  }

  /**
   * Makes a single step for a caller who may never look at the rope. Only the head and the last
   * knot of each group move, since the rest follows from the groups' states.
   */
  void step(int headStep) {
    isBehind = true;
    int tail = knots.count - 1;
    int step = headStep;
    for (int knot = 0; step != STAY; knot = lasts[knot]) {
      knots.xs[knot] += Step.dx(step);
      knots.ys[knot] += Step.dy(step);
      PathSink sink = knots.sinks[knot];
      if (sink != null) {
        sink.visit(knots.xs[knot], knots.ys[knot], step);
      }
      if (knot == tail) {
        return;
      }
      int entry = pairs.next(entries[knot], PairMachine.pair(STAY, step));
      entries[knot] = entry;
      step = (entry & PAIR) - PairMachine.pair(STAY, 0);
    }
  }

  /** Lays out the whole rope after {@link #step}, as another loop or a reader needs it. */
  void catchUp() {
    if (isBehind) {
      isBehind = false;
      put(0, knots.xs[0], knots.ys[0]);
      for (int leader = 0; leader < knots.count - 1; leader = lasts[leader]) {
        place(leader, entries[leader]);
      }
    }
  }

  void move(int step, int count) {
    catchUp();
    if (count == 1) {
      passOne(step);
      return;
    }
    for (; count > 0; count -= MAX_STEPS) {
      pass(step, Math.min(count, MAX_STEPS));
    }
  }

  private void pass(int step, int count) {
    int bits = Byte.SIZE * ((count + 1) / 2);
    long end = 1L << bits;
    long eachPair = EACH_BYTE & (end - 1);
    // An odd number of steps begins with a stay.
    long packed =
        PairMachine.pair(step, step) * eachPair + (count & 1L) * PairMachine.pair(STAY - step, 0);
    Point from = cells[0];
    put(0, from.x() + count * Step.dx(step), from.y() + count * Step.dy(step));
    for (int knot = 0; ; knot = lasts[knot]) {
      PathSink sink = knots.sinks[knot];
      if (sink != null) {
        int size = 0;
        for (long rest = packed | end; rest != 1; rest >>>= Byte.SIZE) {
          size = PairMachine.unpack((int) rest & PAIR, steps, size);
        }
        sink.visitSteps(from.x(), from.y(), steps, size);
      }
      if (knot == cells.length - 1) {
        return;
      }
      int entry = entries[knot];
      long out = 0;
      for (long rest = packed | end; rest != 1; rest >>>= Byte.SIZE) {
        entry = pairs.next(entry, (int) rest & PAIR);
        out = out >>> Byte.SIZE | (long) (entry & PAIR) << (Long.SIZE - Byte.SIZE);
      }
      packed = out >>> (Long.SIZE - bits);
      from = cells[lasts[knot]];
      place(knot, entry);
      if (packed == BOTH_STAY * eachPair) {
        return;
      }
    }
  }

  /** The same with nothing to pack, which makes a single step about a fifth quicker. */
  private void passOne(int step) {
    int x = knots.xs[0] + Step.dx(step);
    int y = knots.ys[0] + Step.dy(step);
    for (int knot = 0; step != STAY; knot++) {
      put(knot, x, y);
      PathSink sink = knots.sinks[knot];
      if (sink != null) {
        sink.visit(x, y, step);
      }
      if (knot == cells.length - 1) {
        return;
      }
      int entry = pairs.next(entries[knot], PairMachine.pair(STAY, step));
      entries[knot] = entry;
      int gaps = pairs.gapsOf(entry);
      if (lasts[knot] > knot + 1) {
        x -= (byte) (gaps >> 16);
        y -= gaps >> 24;
        put(++knot, x, y);
      }
      x -= (byte) gaps;
      y -= (byte) (gaps >> 8);
      step = (entry & PAIR) - PairMachine.pair(STAY, 0);
    }
  }

  /** Lays out a group behind its leader, in a new state. */
  private void place(int leader, int entry) {
    entries[leader] = entry;
    int gaps = pairs.gapsOf(entry);
    int x = knots.xs[leader];
    int y = knots.ys[leader];
    int last = lasts[leader];
    if (last > leader + 1) {
      x -= (byte) (gaps >> 16);
      y -= gaps >> 24;
      put(leader + 1, x, y);
    }
    put(last, x - (byte) gaps, y - (byte) (gaps >> 8));
  }

  private void put(int knot, int x, int y) {
    knots.xs[knot] = x;
    knots.ys[knot] = y;
    cells[knot] = new Point(x, y);
  }
}
