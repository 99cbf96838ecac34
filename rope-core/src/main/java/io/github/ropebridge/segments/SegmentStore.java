package io.github.ropebridge.segments;

import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * Packed segments. Adding one only puts it in its axis's queue. A merge sorts the queue in with the
 * earlier segments, and joins those that overlap or meet end to end.
 */
public final class SegmentStore implements Iterable<Segment> {
  private static final Axis[] AXES = Axis.values();

  /** A queue this long is merged early, so that a path that repeats itself stays small. */
  private static final int LONG_QUEUE = 1 << 17;

  private final SortedSegments[] merged = new SortedSegments[AXES.length];
  private final SegmentList[] queued = new SegmentList[AXES.length];

  public SegmentStore() {
    for (Axis axis : AXES) {
      merged[axis.ordinal()] = new SortedSegments(axis);
      queued[axis.ordinal()] = new SegmentList(axis);
    }
  }

  /** Queues a segment, and tells whether that set off a merge. */
  public boolean add(Segment segment) {
    int axis = segment.axis().ordinal();
    queued[axis].append(segment.line(), segment.from(), segment.to());
    boolean isFull = queued[axis].size() >= Math.max(LONG_QUEUE, merged[axis].size());
    if (isFull) {
      merge(axis);
    }
    return isFull;
  }

  public int size() {
    int size = 0;
    for (int axis = 0; axis < AXES.length; axis++) {
      size += merged[axis].size() + queued[axis].size();
    }
    return size;
  }

  /** Returns what is merged so far, by axis. */
  public SortedSegments[] merged() {
    return merged.clone();
  }

  public void merge() {
    for (int axis = 0; axis < AXES.length; axis++) {
      merge(axis);
    }
  }

  private void merge(int axis) {
    merged[axis] = merged[axis].plus(queued[axis]);
    queued[axis] = new SegmentList(AXES[axis]);
  }

  /** Merges, then lists axis by axis. Segments of different axes may share a cell. */
  @Override
  public Iterator<Segment> iterator() {
    merge();
    SortedSegments[] byAxis = merged();
    return new Iterator<>() {
      private int axis;
      private int index;

      @Override
      public boolean hasNext() {
        while (axis < byAxis.length && index == byAxis[axis].size()) {
          axis++;
          index = 0;
        }
        return axis < byAxis.length;
      }

      @Override
      public Segment next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        Segment next = byAxis[axis].get(index);
        index++;
        return next;
      }
    };
  }
}
