package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.segments.Segment;

/** The latest cells, as far back as they lie in a straight line, as (0, 0), (1, 0), (2, 0) do. */
final class Streak {
  private long cells;

  // The last cell, and the step into it if there are two cells or more.
  private int lastX;
  private int lastY;
  private int dx;
  private int dy;

  boolean isContinuedBy(int x, int y) {
    long across = (long) x - lastX;
    long down = (long) y - lastY;
    if (cells == 1) {
      return Math.abs(across) <= 1 && Math.abs(down) <= 1;
    }
    return cells == 0 || (across == dx && down == dy);
  }

  /** Takes a cell that continues the line. */
  void add(int x, int y) {
    dx = x - lastX;
    dy = y - lastY;
    lastX = x;
    lastY = y;
    cells++;
  }

  void clear() {
    cells = 0;
  }

  /** Passes on a long line by its ends, and a short one cell by cell. */
  void copyTo(CellSink sink) {
    if (cells >= AdaptiveTracker.LONG_RUN) {
      int back = (int) (cells - 1);
      sink.addRun(Segment.between(lastX - back * dx, lastY - back * dy, lastX, lastY));
    } else {
      for (int back = 0; back < cells; back++) {
        sink.addCell(lastX - back * dx, lastY - back * dy);
      }
    }
  }
}
