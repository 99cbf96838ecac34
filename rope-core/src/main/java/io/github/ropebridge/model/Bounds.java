package io.github.ropebridge.model;

import static java.util.Objects.requireNonNull;

/**
 * A rectangle of at least one cell, with all four edges included. Immutable and safe to share.
 *
 * @param minX the leftmost column
 * @param minY the top row
 * @param maxX the rightmost column
 * @param maxY the bottom row
 */
public record Bounds(int minX, int minY, int maxX, int maxY) {
  /**
   * Makes a rectangle.
   *
   * @param minX the leftmost column
   * @param minY the top row
   * @param maxX the rightmost column
   * @param maxY the bottom row
   * @throws IllegalArgumentException if a minimum is above its maximum
   */
  public Bounds {
    if (minX > maxX || minY > maxY) {
      throw new IllegalArgumentException(
          "bounds need min <= max, but x was "
              + minX
              + " to "
              + maxX
              + " and y was "
              + minY
              + " to "
              + maxY);
    }
  }

  /**
   * {@return the rectangle of one cell} Grow it with {@link #including(Point)}.
   *
   * @param cell any cell
   */
  public static Bounds of(Point cell) {
    requireNonNull(cell, "cell must not be null");
    return new Bounds(cell.x(), cell.y(), cell.x(), cell.y());
  }

  /**
   * Counts the columns.
   *
   * @return 1 to 2<sup>32</sup>
   */
  public long width() {
    return (long) maxX - minX + 1;
  }

  /**
   * Counts the rows.
   *
   * @return 1 to 2<sup>32</sup>
   */
  public long height() {
    return (long) maxY - minY + 1;
  }

  /**
   * Tests a cell.
   *
   * @param x the column
   * @param y the row
   * @return whether the cell is inside or on an edge
   */
  public boolean contains(int x, int y) {
    return minX <= x && x <= maxX && minY <= y && y <= maxY;
  }

  /**
   * {@return whether a cell is inside or on an edge}
   *
   * @param cell any cell
   */
  public boolean contains(Point cell) {
    return contains(requireNonNull(cell, "cell must not be null").x(), cell.y());
  }

  /**
   * {@return whether two rectangles share a cell}
   *
   * @param other any rectangle
   */
  public boolean intersects(Bounds other) {
    requireNonNull(other, "other must not be null");
    return minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY;
  }

  /**
   * {@return the smallest rectangle that holds this one and a cell}
   *
   * @param cell any cell
   */
  public Bounds including(Point cell) {
    return including(requireNonNull(cell, "cell must not be null").x(), cell.y());
  }

  /**
   * Grows the rectangle around a cell.
   *
   * @param x the column
   * @param y the row
   * @return the smallest rectangle that holds this one and the cell
   */
  public Bounds including(int x, int y) {
    return contains(x, y)
        ? this
        : new Bounds(Math.min(minX, x), Math.min(minY, y), Math.max(maxX, x), Math.max(maxY, y));
  }
}
