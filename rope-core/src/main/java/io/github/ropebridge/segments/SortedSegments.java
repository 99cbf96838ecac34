package io.github.ropebridge.segments;

import java.util.List;

/** The segments of one axis: disjoint, and sorted by line and then by position. Immutable. */
public final class SortedSegments {
  final Axis axis;
  private final SegmentList sorted;

  SortedSegments(Axis axis) {
    this(axis, new SegmentList(axis));
  }

  private SortedSegments(Axis axis, SegmentList sorted) {
    this.axis = axis;
    this.sorted = sorted;
  }

  int size() {
    return sorted.size();
  }

  long line(int index) {
    return sorted.line(index);
  }

  Segment get(int index) {
    return sorted.get(index);
  }

  SortedSegments plus(SegmentList added) {
    return added.size() == 0 ? this : new SortedSegments(axis, SegmentList.union(sorted, added));
  }

  /** Tests a cell against so many axes, from the first on. */
  static boolean anyContains(SortedSegments[] byAxis, int axes, int x, int y) {
    for (int axis = 0; axis < axes; axis++) {
      if (byAxis[axis].contains(x, y)) {
        return true;
      }
    }
    return false;
  }

  private boolean contains(int x, int y) {
    long line = axis.line(x, y);
    int position = axis.position(x, y);
    int low = 0;
    int high = size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      boolean endsBeforeCell =
          line(middle) < line || (line(middle) == line && sorted.to(middle) < position);
      if (endsBeforeCell) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < size() && line(low) == line && sorted.from(low) <= position;
  }

  /** Adds to a list those that meet a shape, and returns how many it had to look at. */
  int addNear(Octagon shape, List<Segment> found) {
    int first = firstOn(shape.firstLine(axis));
    long lastLine = shape.lastLine(axis);
    int from = axis.position(shape.minX, shape.minY);
    int to = axis.position(shape.maxX, shape.maxY);
    int next = first;
    for (; next < size() && line(next) <= lastLine; next++) {
      boolean isAlongside = sorted.from(next) <= to && sorted.to(next) >= from;
      if (isAlongside && new Octagon(get(next)).meets(shape)) {
        found.add(get(next));
      }
    }
    return next - first;
  }

  /**
   * Finds the first segment on this line or a later one. This binary search has no branch, since
   * the processor would guess one wrongly half the time.
   */
  int firstOn(long line) {
    int first = 0;
    for (int span = size(); span > 0; span /= 2) {
      // The sign of the difference: all ones if the middle segment is earlier, and otherwise zero.
      int maskIfEarlier = (int) ((sorted.line(first + span / 2) - line) >> (Long.SIZE - 1));
      first += (span - span / 2) & maskIfEarlier;
    }
    return first;
  }
}
