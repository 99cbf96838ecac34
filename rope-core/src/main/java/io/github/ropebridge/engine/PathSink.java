package io.github.ropebridge.engine;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.tracker.VisitTracker;

/** Takes the steps of one knot, as the calls of {@link VisitTracker} do. */
public interface PathSink {
  /** Takes the cell that a step led into, and the ordinal of the step's direction. */
  default void visit(int x, int y, int ordinal) {
    visitRun(x, y, Step.direction(ordinal), 1);
  }

  /** Takes a straight line of cells, given by the first. */
  void visitRun(int x, int y, Direction direction, long cells);

  /** Takes single steps from a cell. The array may be overwritten. */
  void visitSteps(int x, int y, byte[] directions, int count);

  /** Returns a sink that feeds a tracker. */
  static PathSink of(VisitTracker tracker) {
    return new PathSink() {
      @Override
      public void visit(int x, int y, int ordinal) {
        tracker.visit(x, y);
      }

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
