package io.github.ropebridge.segments;

import io.github.ropebridge.model.Direction;

/**
 * A family of parallel lines. It names a cell by its line and its position along that line, which
 * is {@code y} in a column and {@code x} elsewhere.
 *
 * <p>The cell (5, 2) is on row 2, column 5, falling diagonal 2 - 5 and rising diagonal 2 + 5. The
 * numbers of diagonals therefore need 33 bits.
 */
public enum Axis {
  ROW(Direction.RIGHT),
  COLUMN(Direction.DOWN),
  FALLING(Direction.DOWN_RIGHT),
  RISING(Direction.UP_RIGHT);

  // The step to the next position.
  public final Direction direction;
  public final int dx;
  public final int dy;

  Axis(Direction direction) {
    this.direction = direction;
    this.dx = direction.dx();
    this.dy = direction.dy();
  }

  static Axis along(long dx, long dy) {
    if (dy == 0) {
      return ROW;
    }
    if (dx == 0) {
      return COLUMN;
    }
    return dx == dy ? FALLING : RISING;
  }

  boolean isDiagonal() {
    return dx != 0 && dy != 0;
  }

  long line(int x, int y) {
    return this == COLUMN ? x : y - (long) dy * x;
  }

  int position(int x, int y) {
    return this == COLUMN ? y : x;
  }
}
