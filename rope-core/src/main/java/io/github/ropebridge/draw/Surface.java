package io.github.ropebridge.draw;

import io.github.ropebridge.model.Direction;

/** Takes the trails of the tracked knots. */
interface Surface {
  /** Takes a line of one or more cells. Trails are numbered from 0, in the order of their knots. */
  void mark(int trail, int x, int y, Direction direction, long cells);

  /** Takes one cell. */
  default void mark(int trail, int x, int y) {
    mark(trail, x, y, Direction.RIGHT, 1);
  }
}
