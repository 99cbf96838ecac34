package io.github.ropebridge.engine;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.tracker.VisitTracker;

/** Takes the steps of one knot, as the bulk calls of {@link VisitTracker} do. */
public interface PathSink {
  /** Takes a straight line of cells, given by the first. */
  void visitRun(int x, int y, Direction direction, long cells);

  /** Takes single steps from a cell. The array may be overwritten. */
  void visitSteps(int x, int y, byte[] directions, int count);

  /** Returns a sink that feeds a tracker. */
  static PathSink of(VisitTracker tracker) {
    return new PathSink() {
      @Override
      public void visitRun(int x, int y, Direction direction, long cells) {
        tracker.visitRun(x, y, direction, cells);
      }

      @Override
      public void visitSteps(int x, int y, byte[] directions, int count) {
        tracker.visitSteps(x, y, directions, count);
      }
    };
  }
}
