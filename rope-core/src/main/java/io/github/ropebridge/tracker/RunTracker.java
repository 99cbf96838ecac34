package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stores straight runs by their ends, so a run costs the same whatever its length.
 *
 * <p>Visits only queue segments, and the next read counts them. Many are counted afresh by a {@link
 * Sweep}. A few, as when a caller counts after every move, are added to the last count by asking an
 * index what each one meets.
 */
final class RunTracker extends BuiltInVisits implements VisitTracker {
  /** A sweep costs about as much as adding this share of the segments one by one. */
  private static final int SHARE_FOR_SWEEP = 8;

  private static final int FEW = 16;

  private final SegmentStore store = new SegmentStore();
  private final Extent extent = new Extent();

  /** Told of every cell at the first read after its visit, and perhaps again later. */
  private final @Nullable SegmentConsumer listener;

  private long count;

  /** The segments since the last read, or null if a sweep is due. */
  private @Nullable List<Segment> uncounted;

  /** The counted segments. It is built on demand, and dropped by a sweep. */
  private @Nullable SegmentIndex index;

  private boolean started;
  private int lastX;
  private int lastY;

  RunTracker(@Nullable SegmentConsumer listener) {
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
      if (end == steps || directions[end] != directions[first]) {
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
  void add(int fromX, int fromY, int toX, int toY) {
    Segment segment = Segment.between(fromX, fromY, toX, toY);
    boolean merged = store.add(segment);
    if (uncounted != null) {
      uncounted.add(segment);
      // After a merge, an index built from the store would hold what is not yet counted.
      if (uncounted.size() > FEW + store.size() / SHARE_FOR_SWEEP || (merged && index == null)) {
        uncounted = null;
      }
    }
    extent.accept(segment);
    started = true;
    lastX = toX;
    lastY = toY;
  }

  @Override
  public synchronized long count() {
    settle();
    return count;
  }

  @Override
  public synchronized boolean contains(int x, int y) {
    settle();
    return index == null ? store.contains(x, y) : index.contains(x, y);
  }

  @Override
  public void forEach(CellConsumer action) {
    if (action instanceof SegmentConsumer whole) {
      segments().forEachRemaining(whole::accept);
    } else {
      super.forEach(action);
    }
  }

  /** A cell on several axes belongs to the earliest. */
  @Override
  Iterator<Segment> pieces() {
    return LazyCells.flatMap(
        segments(),
        segment ->
            (segment.axis() == Axis.ROW ? List.of(segment) : index().notOnEarlierAxes(segment))
                .iterator());
  }

  @Override
  public Bounds bounds() {
    return extent.bounds();
  }

  @Override
  String name() {
    return "Trackers.runs";
  }

  boolean isEmpty() {
    return !started;
  }

  private synchronized Iterator<Segment> segments() {
    settle();
    return store.iterator();
  }

  synchronized SegmentIndex index() {
    settle();
    return indexOfCounted();
  }

  private SegmentIndex indexOfCounted() {
    if (index == null) {
      index = new SegmentIndex(store.merged());
    }
    return index;
  }

  /**
   * Every read starts here. The lock lets one reader do the work and shows it to the others.
   * Returns whether the listener was told of all cells, and not only of new ones.
   */
  synchronized boolean settle() {
    if (uncounted != null && (uncounted.isEmpty() || countOneByOne(uncounted))) {
      uncounted.clear();
      return false;
    }
    index = null;
    count = Sweep.countCells(store.mergeAll());
    uncounted = new ArrayList<>();
    if (listener != null) {
      for (Segment segment : store) {
        listener.accept(segment);
      }
    }
    return true;
  }

  /** Gives up when the segments meet so many others, as in a lattice, that a sweep is cheaper. */
  private boolean countOneByOne(List<Segment> segments) {
    SegmentIndex counted = indexOfCounted();
    long budget = (long) FEW * (FEW + store.size());
    for (Segment segment : segments) {
      List<Segment> near = counted.add(segment);
      budget -= near.size();
      if (budget < 0) {
        return false;
      }
      for (Segment fresh : segment.without(near)) {
        count += fresh.length();
        if (listener != null) {
          listener.accept(fresh);
        }
      }
    }
    return true;
  }
}
