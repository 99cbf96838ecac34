package io.github.ropebridge.tracker;

import io.github.ropebridge.internal.LineAction;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.segments.SegmentIndex;
import io.github.ropebridge.segments.SegmentStore;
import io.github.ropebridge.segments.Sweep;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stores straight runs by their ends, so a run costs the same whatever its length.
 *
 * <p>Visits only queue segments, and the next read settles them in one of two ways. If many have
 * come, everything is merged and counted afresh by a {@link Sweep}. If a few have, as when a caller
 * counts after every move, an index is asked what each one meets, and its new cells are added to
 * the last count.
 */
final class RunTracker extends BuiltInVisits implements VisitTracker {
  /** A sweep costs about as much as adding this share of the segments one by one. */
  private static final int SHARE_FOR_SWEEP = 8;

  /** So many segments are always taken one by one, however small the store. */
  private static final int FEW = 16;

  /** A sweep costs about as much for each segment as meeting this many others in the index. */
  private static final int MEETINGS_PER_SWEPT_SEGMENT = 16;

  private static final long UNKNOWN = -1;

  private final SegmentStore store = new SegmentStore();
  final Extent extent = new Extent();

  /** Told of every cell at the first read after its visit, and perhaps again later. */
  private final @Nullable Consumer<Segment> listener;

  private long count = UNKNOWN;

  /** The segments since the last read, or null if they are too many to take one by one. */
  private @Nullable List<Segment> unsettled;

  /** The segments as of the last read. It is built on demand, and dropped when too many come. */
  private @Nullable SegmentIndex index;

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
    boolean merged = store.add(segment);
    if (unsettled != null) {
      unsettled.add(segment);
      boolean areTooMany = unsettled.size() > FEW + store.size() / SHARE_FOR_SWEEP;
      // An index built after that merge would hold the new segments, and take their cells for old.
      boolean isOldStateLost = merged && index == null;
      if (areTooMany || isOldStateLost) {
        unsettled = null;
      }
    }
    extent.include(segment);
    version++;
  }

  @Override
  public synchronized long count() {
    settle();
    if (count == UNKNOWN) {
      store.merge();
      count = Sweep.countCells(store.merged());
    }
    return count;
  }

  @Override
  public boolean contains(int x, int y) {
    return index().contains(x, y);
  }

  @Override
  void forEachLine(LineAction action) {
    segments().forEachRemaining(run -> giveLine(run, action));
  }

  @Override
  void addTo(AdaptiveTracker target) {
    segments().forEachRemaining(target::addRun);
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
      SegmentIndex theirs = other.index();
      parts = LazyCells.flatMap(parts, part -> theirs.heldPartsOf(part).iterator());
    }
    SegmentIndex own = index();
    return LazyCells.flatMap(parts, part -> own.notOnEarlierAxes(part).iterator());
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
    return store.size();
  }

  synchronized Iterator<Segment> segments() {
    settle();
    return store.iterator();
  }

  synchronized SegmentIndex index() {
    settle();
    return indexOfSettled();
  }

  private SegmentIndex indexOfSettled() {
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
    List<Segment> few = unsettled;
    if (few != null) {
      boolean areSettled = few.isEmpty() || settleOneByOne(few);
      if (areSettled) {
        few.clear();
        dropIndexIfTopHeavy();
        return false;
      }
    }
    settleAfresh();
    return true;
  }

  /** The next index starts from sorted segments again, which take a tenth of the memory. */
  private void dropIndexIfTopHeavy() {
    if (index != null && index.isTopHeavy()) {
      store.merge();
      index = null;
    }
  }

  private void settleAfresh() {
    index = null;
    count = UNKNOWN;
    store.merge();
    unsettled = new ArrayList<>();
    if (listener != null) {
      for (Segment segment : store) {
        listener.accept(segment);
      }
    }
  }

  /** Gives up when the segments meet so many others, as in a lattice, that a sweep is cheaper. */
  private boolean settleOneByOne(List<Segment> segments) {
    SegmentIndex settled = indexOfSettled();
    long meetingsLeft = (long) MEETINGS_PER_SWEPT_SEGMENT * (FEW + store.size());
    for (Segment segment : segments) {
      List<Segment> near = settled.add(segment);
      meetingsLeft -= near.size();
      if (meetingsLeft < 0) {
        return false;
      }
      for (Segment fresh : segment.without(near)) {
        if (count != UNKNOWN) {
          count += fresh.length();
        }
        if (listener != null) {
          listener.accept(fresh);
        }
      }
    }
    return true;
  }
}
