package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Direction;

/**
 * Records where one knot goes.
 *
 * <pre>{@code
 * TrackerContract.verify(MyTracker::new);
 * Itinerary run = RopeBridge.ofKnots(10).tracker(MyTracker::new).simulate(moves);
 * MyTracker tail = run.tracker(9, MyTracker.class);
 * }</pre>
 *
 * <p>A tracker is told the start cell and then each cell that its knot steps into, in order and
 * with repeats. Implement {@link #visit} and the three abstract methods of {@link Visits}. The bulk
 * calls fall back on {@code visit}; override them for speed. How a path is cut into calls, and the
 * order between knots, is unspecified.
 *
 * <p>A run calls its trackers from the thread that drives it, so they need not be thread-safe.
 */
public interface VisitTracker extends Visits {
  /**
   * Records one cell.
   *
   * @param x the column
   * @param y the row
   */
  void visit(int x, int y);

  /**
   * Records a straight line of cells. A tracker that overrides this can take a long move at once.
   *
   * @param x the first cell's column
   * @param y the first cell's row
   * @param direction the way from each cell to the next
   * @param cells how many, the first included; 0 to 2<sup>32</sup>
   * @throws IllegalArgumentException if {@code cells} is negative or the line leaves {@code int}
   */
  default void visitRun(int x, int y, Direction direction, long cells) {
    BulkCalls.checkRun(x, y, direction, cells);
    for (long i = 0; i < cells; i++) {
      visit((int) (x + i * direction.dx()), (int) (y + i * direction.dy()));
    }
  }

  /**
   * Records the cell that each of a batch of steps leads into.
   *
   * @param x the column before the first step; that cell is not recorded
   * @param y the row before the first step
   * @param directions each step's {@link Direction#ordinal()}; the array is reused after the call
   * @param count how many steps to read from the start of the array
   * @throws IndexOutOfBoundsException if {@code count} or an ordinal is out of range
   * @throws ArithmeticException if a step leaves the {@code int} range
   */
  default void visitSteps(int x, int y, byte[] directions, int count) {
    BulkCalls.checkBatch(directions, count);
    for (int i = 0; i < count; i++) {
      x = Math.addExact(x, BulkCalls.dx(directions[i]));
      y = Math.addExact(y, BulkCalls.dy(directions[i]));
      visit(x, y);
    }
  }
}
