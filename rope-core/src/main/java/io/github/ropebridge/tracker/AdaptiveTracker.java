package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps long runs by their ends and other cells in a bitmap, so one input can mix both kinds.
 *
 * <p>Bits are quick, but a path that never comes back pays some five bytes a cell for them. So past
 * a share of the heap the bitmap must earn its room: each straight run allows it a few more bytes,
 * and while it is over that budget short runs are kept by their ends too. Memory therefore follows
 * the number of turns on any path.
 *
 * <p>Before a read, cells that a run also holds are cleared from the bitmap. The two parts are then
 * disjoint and their counts add up.
 */
final class AdaptiveTracker extends BuiltInVisits implements VisitTracker {
  /** About where a segment becomes quicker than its bits. */
  private static final int LONG_RUN = 64;

  /** The few short runs between long ones, which would have a page to themselves. */
  private static final int RUNS_IN_BEND = 4;

  /** What a run earns in the bitmap: about what it would cost as a segment, with spare room. */
  private static final int BYTES_PER_RUN = 48;

  /** What it earns as a segment, so that the bitmap is tried again from time to time. */
  private static final int BYTES_PER_DIVERTED_RUN = 4;

  private final BitmapTracker bitmap = new BitmapTracker();
  private final long freeBytes;
  private long earnedBytes;
  private int bendRunsLeft;
  private @Nullable RunTracker runs;
  private @Nullable Eraser eraser;

  AdaptiveTracker() {
    this(Runtime.getRuntime().maxMemory() / 16);
  }

  AdaptiveTracker(long freeBytes) {
    this.freeBytes = freeBytes;
  }

  /** Copies the cells of any sets, and those of built-in ones run by run. */
  static AdaptiveTracker copyOf(Visits... sets) {
    AdaptiveTracker copy = new AdaptiveTracker();
    SegmentConsumer copier =
        new SegmentConsumer() {
          @Override
          public void accept(int x, int y) {
            copy.visit(x, y);
          }

          @Override
          public void accept(Segment run) {
            copy.runs().add(run.x(run.from()), run.y(run.from()), run.x(run.to()), run.y(run.to()));
          }
        };
    for (Visits set : sets) {
      set.forEach(copier);
    }
    return copy;
  }

  @Override
  public void visit(int x, int y) {
    bitmap.visit(x, y);
  }

  @Override
  public void visitSteps(int x, int y, byte[] directions, int count) {
    // Counting turns takes a pass of its own, so it is done only where it can matter.
    boolean mayBeBend = count <= bendRunsLeft * LONG_RUN;
    boolean plainlyBits = !mayBeBend && bitmap.bytes() <= freeBytes;
    partFor(plainlyBits ? count : BulkCalls.countRuns(directions, count))
        .visitSteps(x, y, directions, count);
  }

  @Override
  public void visitRun(int x, int y, Direction direction, long cells) {
    if (cells >= LONG_RUN) {
      bendRunsLeft = RUNS_IN_BEND;
    }
    (cells >= LONG_RUN ? runs() : partFor(1)).visitRun(x, y, direction, cells);
  }

  private VisitTracker partFor(int shortRuns) {
    boolean isBend = 0 < shortRuns && shortRuns <= bendRunsLeft;
    bendRunsLeft = isBend ? bendRunsLeft - shortRuns : 0;
    if (isBend) {
      return runs();
    }
    if (bitmap.bytes() <= freeBytes) {
      return bitmap;
    }
    boolean overBudget = bitmap.bytes() > freeBytes + earnedBytes;
    earnedBytes += (long) shortRuns * (overBudget ? BYTES_PER_DIVERTED_RUN : BYTES_PER_RUN);
    return overBudget ? runs() : bitmap;
  }

  private RunTracker runs() {
    if (runs == null) {
      eraser = new Eraser(bitmap);
      runs = new RunTracker(eraser);
    }
    return runs;
  }

  @Override
  public long count() {
    separate();
    return bitmap.count() + (runs == null ? 0 : runs.count());
  }

  @Override
  public boolean contains(int x, int y) {
    separate();
    return bitmap.contains(x, y) || (runs != null && runs.contains(x, y));
  }

  @Override
  public void forEach(CellConsumer action) {
    separate();
    bitmap.forEach(action);
    if (runs != null) {
      runs.forEach(action);
    }
  }

  @Override
  Iterator<Segment> pieces() {
    separate();
    List<BuiltInVisits> parts = runs == null ? List.of(bitmap) : List.of(bitmap, runs);
    return LazyCells.flatMap(parts.iterator(), BuiltInVisits::pieces);
  }

  /** Lists the cells that another set holds too, as segments that share none. */
  Iterator<Segment> piecesSharedWith(AdaptiveTracker other) {
    separate();
    other.separate();
    RunTracker own = runs;
    RunTracker theirs = other.runs;
    Iterator<Segment> none = Collections.emptyIterator();
    List<Iterator<Segment>> parts =
        List.of(
            bitmap.piecesIn(other),
            own == null ? none : other.bitmap.piecesIn(own),
            own == null || theirs == null
                ? none
                : own.pieces(run -> theirs.index().heldPartsOf(run)));
    return LazyCells.flatMap(parts.iterator(), part -> part);
  }

  /** The lock keeps another reader from erasing bits while these are looked at. */
  @Override
  public synchronized Bounds bounds() {
    if (runs == null || runs.isEmpty()) {
      return bitmap.bounds();
    }
    Bounds ofRuns = runs.bounds();
    if (bitmap.count() == 0) {
      return ofRuns;
    }
    Bounds bits = bitmap.bounds();
    return ofRuns.including(bits.minX(), bits.minY()).including(bits.maxX(), bits.maxY());
  }

  @Override
  String name() {
    return "Trackers.adaptive";
  }

  /** Reads start here. The lock lets one reader do the work and shows it to the others. */
  private void separate() {
    if (runs != null) {
      synchronized (this) {
        requireNonNull(eraser).separate(runs);
      }
    }
  }
}
