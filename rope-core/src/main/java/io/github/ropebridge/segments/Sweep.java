package io.github.ropebridge.segments;

/**
 * Counts the distinct cells of many segments at once.
 *
 * <p>For each pair of axes, it sweeps along the lines of the first while a Fenwick tree holds the
 * segments of the second that the current line cuts. Crossings with rows are counted in O(n log n)
 * without listing them. The others are listed one by one, since a third axis may share the cell.
 * Diagonals are swept one {@linkplain Segment#colour colour} at a time, since those of opposite
 * colours share no cell.
 */
public final class Sweep {
  private final SortedSegments[] byAxis;
  private final SortedSegments swept;
  private final SortedSegments crossed;

  /** By colour. Where a row or a column is swept, the first holds all. */
  private final int[][] trees;

  private Sweep(SortedSegments[] byAxis, int first, int second) {
    this.byAxis = byAxis;
    this.swept = byAxis[first];
    this.crossed = byAxis[second];
    this.trees = new int[swept.axis.isDiagonal() ? 2 : 1][crossed.size() + 1];
  }

  /** Takes the segments of each axis, in the order of {@link Axis}. */
  public static long countCells(SortedSegments[] byAxis) {
    long cells = 0;
    for (int second = 0; second < byAxis.length; second++) {
      for (int i = 0; i < byAxis[second].size(); i++) {
        cells += byAxis[second].get(i).length();
      }
      for (int first = 0; first < second; first++) {
        if (byAxis[first].size() > 0 && byAxis[second].size() > 0) {
          cells -= new Sweep(byAxis, first, second).crossings();
        }
      }
    }
    return cells;
  }

  /** Counts the cells that both axes hold, and no axis before them. */
  private long crossings() {
    int count = crossed.size();
    // The swept lines at which each crossed segment begins and ends.
    long[] entries = new long[count];
    long[] exits = new long[count];
    for (int i = 0; i < count; i++) {
      Segment segment = crossed.get(i);
      long one = segment.lineAt(segment.from(), swept.axis);
      long other = segment.lineAt(segment.to(), swept.axis);
      entries[i] = LineKeys.of(Math.min(one, other), i);
      exits[i] = LineKeys.of(Math.max(one, other), i);
    }
    entries = LineKeys.sorted(entries, count);
    exits = LineKeys.sorted(exits, count);

    long crossings = 0;
    for (int i = 0, entered = 0, left = 0; i < swept.size(); i++) {
      for (; entered < count && LineKeys.line(entries[entered]) <= swept.line(i); entered++) {
        add(LineKeys.index(entries[entered]), 1);
      }
      for (; left < count && LineKeys.line(exits[left]) < swept.line(i); left++) {
        add(LineKeys.index(exits[left]), -1);
      }
      crossings += entered == left ? 0 : crossingsOf(swept.get(i));
    }
    return crossings;
  }

  private int crossingsOf(Segment segment) {
    long one = segment.lineAt(segment.from(), crossed.axis);
    long other = segment.lineAt(segment.to(), crossed.axis);
    int[] tree = treeOf(segment.line());
    int first = cutBefore(tree, crossed.firstOn(Math.min(one, other)));
    int end = cutBefore(tree, crossed.firstOn(Math.max(one, other) + 1));
    if (swept.axis == Axis.ROW) {
      return end - first;
    }
    int crossings = 0;
    for (int nth = first; nth < end; nth++) {
      Segment cell = segment.sharedWith(crossed.get(nthCut(tree, nth)));
      if (cell != null
          && !SortedSegments.anyContains(
              byAxis, swept.axis.ordinal(), cell.x(cell.from()), cell.y(cell.from()))) {
        crossings++;
      }
    }
    return crossings;
  }

  private int[] treeOf(long line) {
    return trees[Segment.colour(line) % trees.length];
  }

  private void add(int index, int change) {
    int[] tree = treeOf(crossed.line(index));
    for (int i = index + 1; i < tree.length; i += i & -i) {
      tree[i] += change;
    }
  }

  private static int cutBefore(int[] tree, int index) {
    int sum = 0;
    for (int i = index; i > 0; i &= i - 1) {
      sum += tree[i];
    }
    return sum;
  }

  private static int nthCut(int[] tree, int nth) {
    int index = 0;
    for (int stride = Integer.highestOneBit(tree.length); stride > 0; stride /= 2) {
      if (index + stride < tree.length && tree[index + stride] <= nth) {
        index += stride;
        nth -= tree[index];
      }
    }
    return index;
  }
}
