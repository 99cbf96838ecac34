package io.github.ropebridge.model;

import java.util.List;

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

  /** The characters for one step. Each alphabet is in the order of the first four constants. */
  private static final String STEPS = "^v<>" + "^V<>" + "UDLR" + "udlr" + "NSWE" + "nswe";

  private static final Direction[] STRAIGHT = {UP, DOWN, LEFT, RIGHT};

  private final String symbol;
  private final int dx;
  private final int dy;

  Direction(String symbol, int dx, int dy) {
    this.symbol = symbol;
    this.dx = dx;
    this.dy = dy;
  }

  /**
   * {@return the direction of one step, as {@link io.github.ropebridge.moves.Moves#parseSteps}
   * reads it}
   *
   * @param step one of {@code ^v<>}, {@code UDLR} and {@code NESW}, with letters in either case
   * @throws IllegalArgumentException for any other character, which the message names
   */
  public static Direction of(char step) {
    int index = STEPS.indexOf(step);
    if (index < 0) {
      boolean isVisibleAscii = step > ' ' && step <= '~';
      String name = isVisibleAscii ? "'" + step + "'" : "U+%04X".formatted((int) step);
      throw new IllegalArgumentException(name + " is not a step (one of ^v<>, UDLR or NESW)");
    }
    return STRAIGHT[index % STRAIGHT.length];
  }

  /** {@return up, right, down and left, in that order, as an unmodifiable list} */
  public static List<Direction> cardinals() {
    return List.of(UP, RIGHT, DOWN, LEFT);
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
