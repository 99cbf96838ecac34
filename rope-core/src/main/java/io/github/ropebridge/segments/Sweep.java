package io.github.ropebridge.segments;

import java.util.ArrayList;
import java.util.List;

/**
 * Counts the distinct cells of many segments at once: the sum of their lengths, less the cells
 * where segments of two axes cross.
 *
 * <p>One sweep finds the crossings of two axes, say rows and columns. It goes down the rows, and
 * keeps the columns that reach the current row in a {@link FenwickTree}. Those that a row's segment
 * crosses are then a range of them, which is counted without listing it.
 *
 * <p>When a later axis is swept, each crossing must be listed, since an earlier axis may hold that
 * cell too and has then accounted for it.
 */
final class Sweep {
  private final SortedSegments swept;
  private final SortedSegments crossed;

  /** A crossing on one of these is not counted. */
  private final List<SortedSegments> earlier;

  // The crossed segments that reach the current line. Two diagonals meet only if they have the same
  // parity, so where both axes are diagonal each parity has its own set. Otherwise these are one.
  private final FenwickTree activeEven;
  private final FenwickTree activeOdd;

  private Sweep(SortedSegments swept, SortedSegments crossed, List<SortedSegments> earlier) {
    this.swept = swept;
    this.crossed = crossed;
    this.earlier = earlier;
    boolean areBothDiagonal = swept.axis.isDiagonal() && crossed.axis.isDiagonal();
    activeEven = new FenwickTree(crossed.size());
    activeOdd = areBothDiagonal ? new FenwickTree(crossed.size()) : activeEven;
  }

  /** Takes the segments of each axis, in the order of {@link Axis}. */
  static long countCells(SortedSegments[] byAxis) {
    long cells = 0;
    List<SortedSegments> earlier = new ArrayList<>();
    for (int first = 0; first < byAxis.length; first++) {
      for (int i = 0; i < byAxis[first].size(); i++) {
        cells += byAxis[first].get(i).length();
      }
      for (int second = first + 1; second < byAxis.length; second++) {
        cells -= crossings(byAxis[first], byAxis[second], earlier);
      }
      if (byAxis[first].size() > 0) {
        earlier.add(byAxis[first]);
      }
    }
    return cells;
  }

  /** Counts the pairs of a segment from each side that cross, without listing them. */
  static long countCrossings(SortedSegments[] ones, SortedSegments[] others) {
    long crossings = 0;
    for (SortedSegments one : ones) {
      for (SortedSegments other : others) {
        crossings += crossings(one, other, List.of());
      }
    }
    return crossings;
  }

  private static long crossings(
      SortedSegments swept, SortedSegments crossed, List<SortedSegments> earlier) {
    boolean canCross = swept.axis != crossed.axis && swept.size() > 0 && crossed.size() > 0;
    return canCross ? new Sweep(swept, crossed, earlier).crossings() : 0;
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
    int entered = 0;
    int exited = 0;
    for (int i = 0; i < swept.size(); i++) {
      long line = swept.line(i);
      for (; entered < count && LineKeys.line(entries[entered]) <= line; entered++) {
        int number = LineKeys.index(entries[entered]);
        activeFor(crossed.line(number)).add(number);
      }
      for (; exited < count && LineKeys.line(exits[exited]) < line; exited++) {
        int number = LineKeys.index(exits[exited]);
        activeFor(crossed.line(number)).remove(number);
      }
      boolean isAnyActive = entered > exited;
      if (isAnyActive) {
        crossings += crossingsOf(swept.get(i));
      }
    }
    return crossings;
  }

  private int crossingsOf(Segment segment) {
    long one = segment.lineAt(segment.from(), crossed.axis);
    long other = segment.lineAt(segment.to(), crossed.axis);
    FenwickTree active = activeFor(segment.line());
    int firstRank = active.countBefore(crossed.firstOn(Math.min(one, other)));
    int endRank = active.countBefore(crossed.firstOn(Math.max(one, other) + 1));
    if (earlier.isEmpty()) {
      return endRank - firstRank;
    }
    int crossings = 0;
    for (int rank = firstRank; rank < endRank; rank++) {
      Segment cell = segment.sharedWith(crossed.get(active.numberOf(rank)));
      if (cell != null && !isOnEarlierAxis(cell)) {
        crossings++;
      }
    }
    return crossings;
  }

  private boolean isOnEarlierAxis(Segment cell) {
    for (SortedSegments segments : earlier) {
      if (segments.contains(cell.first().x(), cell.first().y())) {
        return true;
      }
    }
    return false;
  }

  private FenwickTree activeFor(long line) {
    return (line & 1) == 0 ? activeEven : activeOdd;
  }
}
