package io.github.ropebridge.segments;

/**
 * A family of parallel lines. It names a cell by its line and its position along that line, which
 * is {@code y} in a column and {@code x} elsewhere. Diagonal lines need 33 bits.
 */
public enum Axis {
  ROW(1, 0),
  COLUMN(0, 1),
  FALLING(1, 1),
  RISING(1, -1);

  // The step to the next position.
  public final int dx;
  public final int dy;

  Axis(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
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
