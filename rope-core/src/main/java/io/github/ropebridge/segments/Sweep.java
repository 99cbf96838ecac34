package io.github.ropebridge.segments;

/**
 * Counts the distinct cells of many segments at once: the sum of their lengths, less the cells
 * where segments of two axes cross.
 *
 * <p>One sweep finds the crossings of two axes, say rows and columns. It goes down the rows, and
 * keeps the columns that reach the current row in a {@link CutSegments}. Those that a row's segment
 * crosses are then a range of them, which is counted without listing it.
 *
 * <p>When any later axis is swept, each crossing must be listed, since an earlier axis may hold
 * that cell too and has then accounted for it.
 */
public final class Sweep {
  private final SortedSegments[] byAxis;
  private final SortedSegments swept;
  private final SortedSegments crossed;

  // Where both axes are diagonal, only segments of one Colour cross. Otherwise these are the same.
  private final CutSegments cutWhite;
  private final CutSegments cutBlack;

  private Sweep(SortedSegments[] byAxis, int first, int second) {
    this.byAxis = byAxis;
    this.swept = byAxis[first];
    this.crossed = byAxis[second];
    cutWhite = new CutSegments(crossed.size());
    cutBlack = swept.axis.isDiagonal() ? new CutSegments(crossed.size()) : cutWhite;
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
    int entered = 0;
    int exited = 0;
    for (int i = 0; i < swept.size(); i++) {
      long line = swept.line(i);
      for (; entered < count && LineKeys.line(entries[entered]) <= line; entered++) {
        int number = LineKeys.index(entries[entered]);
        cutFor(crossed.line(number)).add(number);
      }
      for (; exited < count && LineKeys.line(exits[exited]) < line; exited++) {
        int number = LineKeys.index(exits[exited]);
        cutFor(crossed.line(number)).remove(number);
      }
      boolean cutsAny = entered > exited;
      if (cutsAny) {
        crossings += crossingsOf(swept.get(i));
      }
    }
    return crossings;
  }

  private int crossingsOf(Segment segment) {
    long one = segment.lineAt(segment.from(), crossed.axis);
    long other = segment.lineAt(segment.to(), crossed.axis);
    CutSegments cut = cutFor(segment.line());
    int firstRank = cut.countBefore(crossed.firstOn(Math.min(one, other)));
    int endRank = cut.countBefore(crossed.firstOn(Math.max(one, other) + 1));
    if (swept.axis == Axis.ROW) {
      return endRank - firstRank;
    }
    int crossings = 0;
    for (int rank = firstRank; rank < endRank; rank++) {
      Segment cell = segment.sharedWith(crossed.get(cut.numberOf(rank)));
      if (cell != null && !isOnEarlierAxis(cell)) {
        crossings++;
      }
    }
    return crossings;
  }

  private boolean isOnEarlierAxis(Segment cell) {
    int earlierAxes = swept.axis.ordinal();
    return SortedSegments.anyContains(
        byAxis, earlierAxes, cell.x(cell.from()), cell.y(cell.from()));
  }

  private CutSegments cutFor(long line) {
    return Colour.ofDiagonal(line) == Colour.WHITE ? cutWhite : cutBlack;
  }
}
