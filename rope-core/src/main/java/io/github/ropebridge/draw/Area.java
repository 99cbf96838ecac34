package io.github.ropebridge.draw;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;

/** The cells that a drawing shows. Unlike {@link Bounds}, its margin may reach past {@code int}. */
record Area(long left, long top, long width, long height) {
  private static final int MAX_TEXT_CELLS = 10_000_000;

  static Area of(Bounds bounds) {
    return new Area(bounds.minX(), bounds.minY(), bounds.width(), bounds.height());
  }

  static Area centredOn(Point centre, int width, int height) {
    return new Area((long) centre.x() - width / 2, (long) centre.y() - height / 2, width, height);
  }

  static Area around(Rope rope, Point cell) {
    return around(rope, Bounds.of(cell));
  }

  static Area around(Rope rope, Bounds bounds) {
    for (Point knot : rope.knots()) {
      bounds = bounds.including(knot.x(), knot.y());
    }
    return of(bounds);
  }

  Area padded() {
    return new Area(left - 1, top - 1, width + 2, height + 2);
  }

  boolean contains(long x, long y) {
    return x >= left && x < left + width && y >= top && y < top + height;
  }

  boolean fitsText() {
    return width <= MAX_TEXT_CELLS / height;
  }

  void checkFitsText() {
    if (!fitsText()) {
      throw new IllegalStateException(
          "a text drawing of "
              + width
              + " by "
              + height
              + " cells is past the limit of 10 million; draw a window or an image instead");
    }
  }
}
