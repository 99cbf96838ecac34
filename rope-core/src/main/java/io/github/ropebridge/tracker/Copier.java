package io.github.ropebridge.tracker;

import io.github.ropebridge.segments.Segment;

/** Copies a set that can only list its cells, and joins those that arrive in line into runs. */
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
    if (cells == 1 && Math.abs(across) <= 1 && Math.abs(down) <= 1) {
      dx = (int) across;
      dy = (int) down;
    } else if (across != dx || down != dy) {
      endLine();
    }
    cells++;
    lastX = x;
    lastY = y;
  }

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
