package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.segments.Octagon;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.segments.SegmentStore;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stores straight runs by their ends, so a run costs the same whatever its length.
 *
 * <p>A read settles the segments that came since the last one, in one of two ways. If they are
 * many, everything is merged and counted afresh. If they are few, as when a caller counts after
 * every move, the store is asked what each one meets, and its new cells are added to the last
 * count.
 */
final class RunTracker extends BuiltInVisits implements VisitTracker {
  /** A sweep costs about as much as adding this share of the segments one by one. */
  private static final int SHARE_FOR_SWEEP = 8;

  /** So many segments are always taken one by one, however small the store. */
  private static final int FEW = 16;

  /** A sweep costs about as much for each segment as meeting this many others in a search. */
  private static final int MEETINGS_PER_SWEPT_SEGMENT = 16;

  private static final int BYTES_PER_SEGMENT = 16;
  private static final long UNKNOWN = -1;

  private final SegmentStore store = new SegmentStore();
  final Extent extent = new Extent();

  /** Told of every cell at the first read after its visit, and perhaps again later. */
  private final @Nullable Consumer<Segment> listener;

  private long count = UNKNOWN;

  /** Segments since the last read, which wait outside the store to be taken one by one. */
  private final List<Segment> waiting = new ArrayList<>();

  /** How many may wait. */
  private int maxWaiting;

  /** Set before the first read and once too many wait. Segments then go straight to the store. */
  private boolean mustSettleAfresh = true;

  private int version;

  // The last cell that was visited, if there is one.
  private boolean started;
  private int lastX;
  private int lastY;

  RunTracker(@Nullable Consumer<Segment> listener) {
    this.listener = listener;
  }

  @Override
  public void visit(int x, int y) {
    // Starting from the last cell gives the step an axis, along which later steps can join it.
    boolean isStep = started && Math.abs((long) x - lastX) <= 1 && Math.abs((long) y - lastY) <= 1;
    add(isStep ? lastX : x, isStep ? lastY : y, x, y);
  }

  @Override
  public void visitRun(int x, int y, Direction direction, long cells) {
    BulkCalls.checkRun(x, y, direction, cells);
    if (cells > 0) {
      long steps = cells - 1;
      add(x, y, (int) (x + steps * direction.dx()), (int) (y + steps * direction.dy()));
    }
  }

  @Override
  public void visitSteps(int x, int y, byte[] directions, int steps) {
    BulkCalls.checkBatch(directions, steps);
    for (int first = 0, end = 1; end <= steps; end++) {
      boolean endsRun = end == steps || directions[end] != directions[first];
      if (endsRun) {
        int dx = BulkCalls.dx(directions[first]);
        int dy = BulkCalls.dy(directions[first]);
        int toX = Math.addExact(x, (end - first) * dx);
        int toY = Math.addExact(y, (end - first) * dy);
        add(x + dx, y + dy, toX, toY);
        x = toX;
        y = toY;
        first = end;
      }
    }
  }

  /** Records the line between two cells, both included. */
  private void add(int fromX, int fromY, int toX, int toY) {
    add(Segment.between(fromX, fromY, toX, toY));
    started = true;
    lastX = toX;
    lastY = toY;
  }

  void add(Segment segment) {
    if (mustSettleAfresh) {
      store.add(segment);
    } else {
      waiting.add(segment);
      if (waiting.size() > maxWaiting) {
        stopWaiting();
      }
    }
    extent.include(segment);
    version++;
  }

  private void stopWaiting() {
    waiting.forEach(store::add);
    waiting.clear();
    mustSettleAfresh = true;
  }

  @Override
  public synchronized long count() {
    settle();
    if (count == UNKNOWN) {
      count = store.countCells();
    }
    return count;
  }

  @Override
  public boolean contains(int x, int y) {
    return store().contains(x, y);
  }

  @Override
  public long bytes() {
    return (long) BYTES_PER_SEGMENT * size();
  }

  @Override
  public void copyTo(CellSink sink) {
    segments().forEachRemaining(sink::addRun);
  }

  @Override
  int version() {
    return version;
  }

  @Override
  Iterator<Segment> pieces() {
    return pieces(List.of());
  }

  /** Lists the cells that some others hold too. Where two runs cross, only one gives that cell. */
  Iterator<Segment> pieces(List<RunTracker> others) {
    Iterator<Segment> parts = segments();
    for (RunTracker other : others) {
      SegmentStore theirs = other.store();
      parts = LazyCells.flatMap(parts, part -> theirs.heldPartsOf(part).iterator());
    }
    return LazyCells.flatMap(parts, part -> store.notOnEarlierAxes(part).iterator());
  }

  @Override
  public Bounds bounds() {
    return extent.bounds();
  }

  @Override
  String name() {
    return "Trackers.runs";
  }

  /** Counts the segments that are stored. */
  synchronized int size() {
    return store.size() + waiting.size();
  }

  Iterator<Segment> segments() {
    return store().segments();
  }

  /** Returns the store with every segment in it. */
  SegmentStore store() {
    settle();
    return store;
  }

  /**
   * Every read starts here. The lock lets one reader do the work and shows it to the others.
   * Returns whether the listener was told of all cells, and not only of new ones.
   */
  synchronized boolean settle() {
    if (!waiting.isEmpty()) {
      settleOneByOne();
    }
    if (!mustSettleAfresh) {
      return false;
    }
    mustSettleAfresh = false;
    count = UNKNOWN;
    Iterator<Segment> merged = store.segments();
    if (listener != null) {
      merged.forEachRemaining(listener);
    }
    maxWaiting = FEW + store.size() / SHARE_FOR_SWEEP;
    return true;
  }

  /** Gives up when the segments meet so many others, as in a lattice, that a sweep is cheaper. */
  private void settleOneByOne() {
    int stored = store.size();
    long meetingsLeft = (long) MEETINGS_PER_SWEPT_SEGMENT * (FEW + stored);
    for (Segment segment : waiting) {
      List<Segment> near = store.near(new Octagon(segment));
      meetingsLeft -= near.size();
      if (meetingsLeft < 0) {
        stopWaiting();
        return;
      }
      List<Segment> newParts = segment.without(near);
      newParts.forEach(this::noteNewCells);
      if (!newParts.isEmpty()) {
        store.add(segment);
      }
    }
    waiting.clear();
    maxWaiting = FEW + stored / SHARE_FOR_SWEEP;
  }

  private void noteNewCells(Segment cells) {
    if (count != UNKNOWN) {
      count += cells.length();
    }
    if (listener != null) {
      listener.accept(cells);
    }
  }
}
