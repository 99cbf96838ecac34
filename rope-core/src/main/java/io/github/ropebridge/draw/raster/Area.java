package io.github.ropebridge.draw.raster;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.tracker.Visits;

/** The cells that a drawing shows. Unlike {@link Bounds}, its margin may reach past {@code int}. */
public record Area(long left, long top, long width, long height) {
  private static final int MAX_TEXT_CELLS = 10_000_000;

  public static Area of(Bounds bounds) {
    return new Area(bounds.minX(), bounds.minY(), bounds.width(), bounds.height());
  }

  public static Area centredOn(Point centre, int width, int height) {
    return new Area((long) centre.x() - width / 2, (long) centre.y() - height / 2, width, height);
  }

  public static Area around(Rope rope, Point cell) {
    return around(rope, Bounds.of(cell));
  }

  public static Area around(Rope rope, Bounds bounds) {
    for (Point knot : rope.knots()) {
      bounds = bounds.including(knot);
    }
    return of(bounds);
  }

  public Area padded() {
    return new Area(left - 1, top - 1, width + 2, height + 2);
  }

  public boolean contains(long x, long y) {
    return x >= left && x < left + width && y >= top && y < top + height;
  }

  /** Asks a set about each of these cells, and passes on those that it holds. */
  public void forEachCellOf(Visits set, Visits.CellConsumer action) {
    for (long y = top; y < top + height; y++) {
      for (long x = left; x < left + width; x++) {
        boolean isOnPlane = x == (int) x && y == (int) y;
        if (isOnPlane && set.contains((int) x, (int) y)) {
          action.accept((int) x, (int) y);
        }
      }
    }
  }

  /** Divides, since the product of the sides can pass a {@code long}. */
  boolean hasAtMost(long cells) {
    return width <= cells / height;
  }

  public boolean fitsText() {
    return hasAtMost(MAX_TEXT_CELLS);
  }

  public void checkFitsText() {
    if (!fitsText()) {
      throw tooMuchText(width + " by " + height);
    }
  }

  /** Refuses an area that is still being measured, as soon as it is too large for text. */
  public void checkCanGrowIntoText() {
    if (!fitsText()) {
      throw tooMuchText("at least " + width + " by " + height);
    }
  }

  /** Refuses a number of cells that no area for text could hold. */
  public static void checkCanFitText(long cells) {
    if (cells > MAX_TEXT_CELLS) {
      throw tooMuchText("at least " + cells);
    }
  }

  private static IllegalStateException tooMuchText(String size) {
    return new IllegalStateException(
        "a text drawing of "
            + size
            + " cells is past the limit of 10 million; draw a window or an image instead");
  }
}
