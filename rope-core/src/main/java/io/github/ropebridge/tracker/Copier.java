package io.github.ropebridge.tracker;

import io.github.ropebridge.segments.Segment;

/**
 * Copies a set that can only list its cells. When it lists a long straight line cell after cell, as
 * in (0, 0), (1, 0), (2, 0) and so on, that line is stored by its two ends.
 */
final class Copier implements Visits.CellConsumer {
  final AdaptiveTracker target;

  // The line so far: its last cell, and its step if it has two cells or more.
  private long cells;
  private int lastX;
  private int lastY;
  private int dx;
  private int dy;

  Copier(AdaptiveTracker target) {
    this.target = target;
  }

  @Override
  public void accept(int x, int y) {
    long across = (long) x - lastX;
    long down = (long) y - lastY;
    boolean isSecondOfLine = cells == 1 && Math.abs(across) <= 1 && Math.abs(down) <= 1;
    boolean continuesLine = across == dx && down == dy;
    if (isSecondOfLine) {
      dx = (int) across;
      dy = (int) down;
    } else if (!continuesLine) {
      endLine();
    }
    cells++;
    lastX = x;
    lastY = y;
  }

  /** Stores the line so far. This must also be called after the last cell. */
  void endLine() {
    if (cells >= AdaptiveTracker.LONG_RUN) {
      int back = (int) (cells - 1);
      target.addRun(Segment.between(lastX - back * dx, lastY - back * dy, lastX, lastY));
    } else {
      for (int back = 0; back < cells; back++) {
        target.visit(lastX - back * dx, lastY - back * dy);
      }
    }
    cells = 0;
  }
}
