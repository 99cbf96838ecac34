package io.github.ropebridge.draw.raster;

import io.github.ropebridge.model.Direction;

/** Takes cells in layers, which are numbered from 0: the trails of tracked knots, or any sets. */
public interface Surface {
  /** Keeps nothing. */
  Surface NONE = (layer, x, y, direction, cells) -> {};

  /** Takes a line of one or more cells. */
  void mark(int layer, int x, int y, Direction direction, long cells);

  /** Takes one cell. */
  default void mark(int layer, int x, int y) {
    mark(layer, x, y, Direction.RIGHT, 1);
  }
}
