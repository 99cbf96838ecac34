package io.github.ropebridge.tracker;

import java.util.Arrays;

/**
 * Counts the crossings of rows and columns in O(n log n), without meeting them one by one.
 *
 * <p>A line sweeps down the rows while a Fenwick tree holds the columns that it currently cuts.
 */
final class Sweep {
  private final int[] tree;

  private Sweep(int columns) {
    tree = new int[columns + 1];
  }

  static long crossings(SortedSegments rows, SortedSegments columns) {
    int count = columns.size();
    // An event is a row above a column's index.
    long[] tops = new long[count];
    long[] bottoms = new long[count];
    for (int i = 0; i < count; i++) {
      Segment column = columns.get(i);
      tops[i] = (long) column.from() << 32 | i;
      bottoms[i] = (long) column.to() << 32 | i;
    }
    Arrays.sort(tops);
    Arrays.sort(bottoms);

    Sweep cut = new Sweep(count);
    long crossings = 0;
    for (int i = 0, top = 0, bottom = 0; i < rows.size(); i++) {
      Segment row = rows.get(i);
      for (; top < count && tops[top] >> 32 <= row.line(); top++) {
        cut.add((int) tops[top], 1);
      }
      for (; bottom < count && bottoms[bottom] >> 32 < row.line(); bottom++) {
        cut.add((int) bottoms[bottom], -1);
      }
      crossings +=
          cut.before(columns.firstOn(row.to() + 1L)) - cut.before(columns.firstOn(row.from()));
    }
    return crossings;
  }

  private void add(int column, int change) {
    for (int i = column + 1; i < tree.length; i += i & -i) {
      tree[i] += change;
    }
  }

  private int before(int column) {
    int sum = 0;
    for (int i = column; i > 0; i &= i - 1) {
      sum += tree[i];
    }
    return sum;
  }
}
