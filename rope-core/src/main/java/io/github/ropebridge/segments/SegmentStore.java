package io.github.ropebridge.segments;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * Segments packed into 16 bytes each, with a {@link SegmentStack} for each axis. Those that overlap
 * or meet end to end are joined in time. A read may rearrange the stacks, and so takes the lock.
 * Adding does not, since nobody may read meanwhile.
 */
public final class SegmentStore {
  private static final Axis[] AXES = Axis.values();

  private final SegmentStack[] stacks = new SegmentStack[AXES.length];

  public SegmentStore() {
    for (Axis axis : AXES) {
      stacks[axis.ordinal()] = new SegmentStack(axis);
    }
  }

  public void add(Segment segment) {
    stacks[segment.axis().ordinal()].add(segment);
  }

  public synchronized int size() {
    int size = 0;
    for (SegmentStack stack : stacks) {
      size += stack.size();
    }
    return size;
  }

  public synchronized boolean contains(int x, int y) {
    for (SegmentStack stack : stacks) {
      if (stack.contains(x, y)) {
        return true;
      }
    }
    return false;
  }

  /** Lists the segments that share a cell with a shape, and perhaps some that just miss it. */
  public List<Segment> near(Octagon shape) {
    return nearOnAxesBefore(stacks.length, shape);
  }

  private synchronized List<Segment> nearOnAxesBefore(int endOfAxes, Octagon shape) {
    List<Segment> near = new ArrayList<>();
    for (int axis = 0; axis < endOfAxes; axis++) {
      stacks[axis].addNear(shape, near);
    }
    return near;
  }

  /**
   * Returns the stretches of a segment that no segment of an earlier {@link Axis} holds. A listing
   * uses this to give the crossing of a row and a column only once, with the row.
   */
  public List<Segment> notOnEarlierAxes(Segment segment) {
    if (segment.axis() == Axis.ROW) {
      return List.of(segment);
    }
    return segment.without(nearOnAxesBefore(segment.axis().ordinal(), new Octagon(segment)));
  }

  /** Returns the stretches of a segment that these hold. */
  public List<Segment> heldPartsOf(Segment segment) {
    if (segment.length() == 1) {
      return contains(segment.first().x(), segment.first().y()) ? List.of(segment) : List.of();
    }
    List<Segment> near = near(new Octagon(segment));
    if (near.isEmpty()) {
      return List.of();
    }
    List<Segment> gaps = segment.without(near);
    return segment.without(gaps);
  }

  public long countCells() {
    return Sweep.countCells(merge());
  }

  /** Counts the pairs of one of these segments and one of another store's that cross. */
  public long countCrossingsWith(SegmentStore other) {
    return Sweep.countCrossings(merge(), other.merge());
  }

  /** Sorts each axis into one level, and returns those. */
  private synchronized SortedSegments[] merge() {
    SortedSegments[] byAxis = new SortedSegments[stacks.length];
    for (int axis = 0; axis < stacks.length; axis++) {
      byAxis[axis] = stacks[axis].mergeAll();
    }
    return byAxis;
  }

  /** Lists the segments axis by axis. Only those of different axes may share a cell. */
  public Iterator<Segment> segments() {
    SortedSegments[] byAxis = merge();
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
