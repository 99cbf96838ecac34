package io.github.ropebridge.model;

import static java.util.Objects.requireNonNull;

/**
 * An order to take the head some cells in one direction. Immutable and safe to share.
 *
 * <pre>{@code
 * Move up = Move.up(4); // U 4
 * Move diagonal = Move.between(Point.ORIGIN, new Point(2, 2)); // DR 2
 * }</pre>
 *
 * @param direction where the head goes
 * @param steps how many cells, 0 or more
 */
public record Move(Direction direction, int steps) {
  /**
   * Makes a move.
   *
   * @param direction where the head goes
   * @param steps how many cells, 0 or more
   * @throws IllegalArgumentException if {@code steps} is negative
   */
  public Move {
    requireNonNull(direction, "direction must not be null");
    if (steps < 0) {
      throw new IllegalArgumentException("steps must be 0 to 2147483647, but was " + steps);
    }
  }

  /**
   * Makes a move upwards.
   *
   * @param steps how many cells, 0 or more
   * @return the move
   * @throws IllegalArgumentException if {@code steps} is negative
   */
  public static Move up(int steps) {
    return new Move(Direction.UP, steps);
  }

  /**
   * Makes a move downwards.
   *
   * @param steps how many cells, 0 or more
   * @return the move
   * @throws IllegalArgumentException if {@code steps} is negative
   */
  public static Move down(int steps) {
    return new Move(Direction.DOWN, steps);
  }

  /**
   * Makes a move to the left.
   *
   * @param steps how many cells, 0 or more
   * @return the move
   * @throws IllegalArgumentException if {@code steps} is negative
   */
  public static Move left(int steps) {
    return new Move(Direction.LEFT, steps);
  }

  /**
   * Makes a move to the right.
   *
   * @param steps how many cells, 0 or more
   * @return the move
   * @throws IllegalArgumentException if {@code steps} is negative
   */
  public static Move right(int steps) {
    return new Move(Direction.RIGHT, steps);
  }

  /**
   * {@return the move that leads from one cell to another} From a cell to itself it is {@code R 0}.
   *
   * @param from where the move starts
   * @param to where it ends
   * @throws IllegalArgumentException if the cells share no row, column or diagonal, or are more
   *     than 2147483647 steps apart
   * @see Point#move
   */
  public static Move between(Point from, Point to) {
    long dx =
        (long) requireNonNull(to, "to must not be null").x()
            - requireNonNull(from, "from must not be null").x();
    long dy = (long) to.y() - from.y();
    long steps = Math.max(Math.abs(dx), Math.abs(dy));
    if (dx != 0 && dy != 0 && Math.abs(dx) != Math.abs(dy)) {
      throw new IllegalArgumentException(
          "a move runs along a row, column or diagonal, but "
              + from
              + " and "
              + to
              + " share none");
    }
    if (steps > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "a move has 0 to 2147483647 steps, but " + from + " to " + to + " takes " + steps);
    }
    return new Move(Direction.of(Long.signum(dx), Long.signum(dy)), (int) steps);
  }

  /** Returns the puzzle's form, such as {@code R 5} or {@code UL 2}, which parses back. */
  @Override
  public String toString() {
    return direction.symbol() + " " + steps;
  }
}
