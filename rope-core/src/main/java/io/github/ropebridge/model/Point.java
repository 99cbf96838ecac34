package io.github.ropebridge.model;

import static java.util.Objects.requireNonNull;

/**
 * A cell of the grid, or the offset between two cells. Immutable and safe to share.
 *
 * <pre>{@code
 * Point corner = Point.ORIGIN.move(Move.right(3)).step(Direction.UP); // (3, -1)
 * long distance = corner.manhattanDistance(Point.ORIGIN); // 4
 * }</pre>
 *
 * @param x the column, which grows to the right
 * @param y the row, which grows downwards
 */
public record Point(int x, int y) {
  /** The cell (0, 0), and the offset that goes nowhere. */
  public static final Point ORIGIN = new Point(0, 0);

  /**
   * Adds an offset.
   *
   * @param offset what to add on each axis
   * @return the sum
   * @throws ArithmeticException if the sum leaves the {@code int} range
   */
  public Point plus(Point offset) {
    return exact((long) x + offset.x, (long) y + offset.y);
  }

  /**
   * Finds the offset from another point to this one.
   *
   * @param other what to subtract on each axis
   * @return the difference
   * @throws ArithmeticException if the difference leaves the {@code int} range
   */
  public Point minus(Point other) {
    return exact((long) x - other.x, (long) y - other.y);
  }

  /**
   * {@return the adjacent cell in a direction}
   *
   * @param direction where to go
   * @throws ArithmeticException if that cell is outside the {@code int} range
   */
  public Point step(Direction direction) {
    return move(new Move(direction, 1));
  }

  /**
   * {@return the cell at the end of a move from this one}
   *
   * @param move where to go, and how far
   * @throws ArithmeticException if that cell is outside the {@code int} range
   * @see Move#between
   */
  public Point move(Move move) {
    long steps = requireNonNull(move, "move must not be null").steps();
    return exact(x + steps * move.direction().dx(), y + steps * move.direction().dy());
  }

  /**
   * {@return the columns plus the rows between two cells}
   *
   * @param other any cell
   */
  public long manhattanDistance(Point other) {
    requireNonNull(other, "other must not be null");
    return Math.abs((long) x - other.x) + Math.abs((long) y - other.y);
  }

  /**
   * Tells whether two cells are the same or adjacent, diagonals included.
   *
   * @param other any cell
   * @return whether the cells are at most one apart on each axis
   */
  public boolean touches(Point other) {
    return Math.abs((long) x - other.x) <= 1 && Math.abs((long) y - other.y) <= 1;
  }

  /**
   * Shortens this offset to one step.
   *
   * @return the sign of each coordinate
   */
  public Point signum() {
    return new Point(Integer.signum(x), Integer.signum(y));
  }

  /** Returns a hash with few collisions on a grid. Its value may change between releases. */
  @Override
  public int hashCode() {
    // 2^32 over the golden ratio sets the columns far apart, whatever their number.
    return x * 0x9e3779b9 + y;
  }

  /** Returns the form {@code (3, -1)}. */
  @Override
  public String toString() {
    return "(" + x + ", " + y + ")";
  }

  static boolean fits(long x, long y) {
    return x == (int) x && y == (int) y;
  }

  static String outOfRange(long x, long y) {
    return "(" + x + ", " + y + "), outside the int range of -2147483648 to 2147483647";
  }

  private static Point exact(long x, long y) {
    if (!fits(x, y)) {
      throw new ArithmeticException("a cell or gap would be " + outOfRange(x, y));
    }
    return new Point((int) x, (int) y);
  }
}
