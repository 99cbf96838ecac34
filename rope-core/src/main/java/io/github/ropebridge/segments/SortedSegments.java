package io.github.ropebridge.segments;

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

  /** Tests a cell against the first few axes. */
  public static boolean anyContains(SortedSegments[] byAxis, int axes, int x, int y) {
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
      if (line(middle) < line || (line(middle) == line && sorted.to(middle) < position)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < size() && line(low) == line && sorted.from(low) <= position;
  }

  /** Finds the first segment on this line or a later one, with no branch to mispredict. */
  int firstOn(long line) {
    int first = 0;
    for (int span = size(); span > 0; span /= 2) {
      int isEarlier = (int) ((sorted.line(first + span / 2) - line) >> 63);
      first += (span - span / 2) & isEarlier;
    }
    return first;
  }
}
