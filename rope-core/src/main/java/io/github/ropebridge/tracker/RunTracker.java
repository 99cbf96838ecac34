package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Stores straight runs by their ends, so a run costs the same whatever its length.
 *
 * <p>Visits only queue segments; the first read after them sorts and counts. A cell on several axes
 * belongs to the earliest. When few segments are queued, as when a caller counts after every move,
 * they are added to the last count instead of starting afresh.
 */
final class RunTracker implements VisitTracker {
  private static final Axis[] AXES = Axis.values();
  private static final int FEW = 64;

  /** A queue this long is merged early, so that a path that repeats itself stays small. */
  private static final int LONG_QUEUE = 1 << 17;

  private final SortedSegments[] stored = new SortedSegments[AXES.length];
  private final SegmentList[] queued = new SegmentList[AXES.length];
  private long count;
  private boolean needsRecount;
  private boolean started;
  private int lastX;
  private int lastY;

  RunTracker() {
    for (Axis axis : AXES) {
      stored[axis.ordinal()] = new SortedSegments(axis);
      queued[axis.ordinal()] = new SegmentList(axis);
    }
  }

  @Override
  public void visit(int x, int y) {
    // Starting from the last cell gives the step an axis, along which later steps can join it.
    boolean isStep = started && Math.abs((long) x - lastX) <= 1 && Math.abs((long) y - lastY) <= 1;
    queue(isStep ? lastX : x, isStep ? lastY : y, x, y);
  }

  @Override
  public void visitRun(int x, int y, Direction direction, long cells) {
    BulkCalls.checkRun(x, y, direction, cells);
    if (cells > 0) {
      long steps = cells - 1;
      queue(x, y, (int) (x + steps * direction.dx()), (int) (y + steps * direction.dy()));
    }
  }

  private void queue(int fromX, int fromY, int toX, int toY) {
    Segment segment = Segment.between(fromX, fromY, toX, toY);
    int axis = segment.axis().ordinal();
    queued[axis].append(segment.line(), segment.from(), segment.to());
    if (queued[axis].size() >= Math.max(LONG_QUEUE, stored[axis].size())) {
      mergeQueue(axis);
    }
    started = true;
    lastX = toX;
    lastY = toY;
  }

  @Override
  public long count() {
    settle();
    return count;
  }

  @Override
  public boolean contains(int x, int y) {
    settle();
    for (SortedSegments segments : stored) {
      if (segments.contains(x, y)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void forEach(CellConsumer action) {
    requireNonNull(action, "action must not be null");
    forEachSegment(
        segment -> {
          int[] shared = crossings(segment, segment.axis().ordinal());
          int next = 0;
          for (long position = segment.from(); position <= segment.to(); position++) {
            if (next < shared.length && shared[next] == position) {
              next++;
            } else {
              action.accept(segment.x((int) position), segment.y((int) position));
            }
          }
        });
  }

  @Override
  public Bounds bounds() {
    Extent extent = new Extent();
    forEachEnd(extent);
    return extent.bounds();
  }

  void forEachEnd(CellConsumer action) {
    forEachSegment(
        segment -> {
          action.accept(segment.x(segment.from()), segment.y(segment.from()));
          action.accept(segment.x(segment.to()), segment.y(segment.to()));
        });
  }

  void forEachSegmentIn(Bounds area, Consumer<Segment> action) {
    settle();
    for (SortedSegments segments : stored) {
      segments.forEachIn(area, action);
    }
  }

  private void forEachSegment(Consumer<Segment> action) {
    settle();
    for (SortedSegments segments : stored) {
      for (int i = 0; i < segments.size(); i++) {
        action.accept(segments.get(i));
      }
    }
  }

  /** Every read starts here. The lock lets one reader do the work and shows it to the others. */
  private synchronized void settle() {
    for (int axis = 0; axis < AXES.length; axis++) {
      if (needsRecount || queued[axis].size() > FEW) {
        recount();
      }
      for (int i = 0; i < queued[axis].size(); i++) {
        addAndCount(queued[axis].get(i));
      }
      if (queued[axis].size() > 0) {
        queued[axis].clear();
      }
    }
  }

  private void addAndCount(Segment segment) {
    SortedSegments own = stored[segment.axis().ordinal()];
    for (int position : crossings(segment, AXES.length)) {
      if (!own.contains(segment.x(position), segment.y(position))) {
        count--;
      }
    }
    count += own.add(segment);
  }

  private void recount() {
    for (int axis = 0; axis < AXES.length; axis++) {
      mergeQueue(axis);
    }
    count = -Sweep.crossings(stored[Axis.ROW.ordinal()], stored[Axis.COLUMN.ordinal()]);
    for (int axis = 0; axis < AXES.length; axis++) {
      boolean diagonal = axis > Axis.COLUMN.ordinal();
      for (int i = 0; i < stored[axis].size(); i++) {
        Segment segment = stored[axis].get(i);
        count += segment.length() - (diagonal ? crossings(segment, axis).length : 0);
      }
    }
    needsRecount = false;
  }

  private void mergeQueue(int axis) {
    stored[axis].addAll(queued[axis]);
    queued[axis].clear();
    needsRecount = true;
  }

  /** Lists in order the positions on a segment that another of the first {@code axes} holds. */
  private int[] crossings(Segment segment, int axes) {
    IntStream.Builder found = IntStream.builder();
    for (int axis = 0; axis < axes; axis++) {
      if (axis != segment.axis().ordinal()) {
        stored[axis].forEachCrossing(segment, found);
      }
    }
    int[] positions = found.build().toArray();
    Arrays.sort(positions);
    int distinct = 0;
    for (int position : positions) {
      if (distinct == 0 || positions[distinct - 1] != position) {
        positions[distinct++] = position;
      }
    }
    return Arrays.copyOf(positions, distinct);
  }
}
