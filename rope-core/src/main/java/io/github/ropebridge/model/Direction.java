package io.github.ropebridge.model;

/** The eight ways to step into an adjacent cell. The order of the constants is fixed. */
public enum Direction {
  /** Towards smaller {@code y}; written {@code U}. */
  UP("U", 0, -1),
  /** Towards larger {@code y}; written {@code D}. */
  DOWN("D", 0, 1),
  /** Towards smaller {@code x}; written {@code L}. */
  LEFT("L", -1, 0),
  /** Towards larger {@code x}; written {@code R}. */
  RIGHT("R", 1, 0),
  /** Up and left at once; written {@code UL}. */
  UP_LEFT("UL", -1, -1),
  /** Up and right at once; written {@code UR}. */
  UP_RIGHT("UR", 1, -1),
  /** Down and left at once; written {@code DL}. */
  DOWN_LEFT("DL", -1, 1),
  /** Down and right at once; written {@code DR}. */
  DOWN_RIGHT("DR", 1, 1);

  private final String symbol;
  private final int dx;
  private final int dy;

  Direction(String symbol, int dx, int dy) {
    this.symbol = symbol;
    this.dx = dx;
    this.dy = dy;
  }

  /**
   * Gives one step's change of column.
   *
   * @return -1, 0 or 1
   */
  public int dx() {
    return dx;
  }

  /**
   * Gives one step's change of row.
   *
   * @return -1, 0 or 1
   */
  public int dy() {
    return dy;
  }

  /** {@return the direction a quarter turn anticlockwise, as seen on screen} */
  public Direction turnLeft() {
    return of(dy, -dx);
  }

  /** {@return the direction a quarter turn clockwise on screen, so {@code RIGHT} for {@code UP}} */
  public Direction turnRight() {
    return of(-dy, dx);
  }

  /** {@return the direction that undoes a step in this one} */
  public Direction opposite() {
    return of(-dx, -dy);
  }

  /** Takes the signs of an offset. One that goes nowhere counts as {@code RIGHT}. */
  static Direction of(int dx, int dy) {
    if (dy == 0) {
      return dx < 0 ? LEFT : RIGHT;
    }
    if (dy < 0) {
      return dx == 0 ? UP : dx < 0 ? UP_LEFT : UP_RIGHT;
    }
    return dx == 0 ? DOWN : dx < 0 ? DOWN_LEFT : DOWN_RIGHT;
  }

  String symbol() {
    return symbol;
  }
}
