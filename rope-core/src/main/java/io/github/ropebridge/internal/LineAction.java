package io.github.ropebridge.internal;

import io.github.ropebridge.model.Direction;

/**
 * An action for {@code Visits.forEach} that can also take a straight line at once, and does not
 * mind getting a cell twice.
 *
 * <p>A built-in set gives such an action its cells as they are stored, so a move of two billion
 * steps is one call. That works through any view or user's tracker that hands the action on.
 */
public interface LineAction {
  /** Takes a cell that had to be worked out. There may be far more of those than fit in memory. */
  void accept(int x, int y);

  /** Takes a line of one or more cells, given by the first. */
  void acceptLine(int x, int y, Direction direction, long cells);
}
