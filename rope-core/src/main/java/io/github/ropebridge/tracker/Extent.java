package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;

/** Grows a rectangle around the cells that it is given. */
final class Extent implements Visits.CellConsumer {
  private int minX = Integer.MAX_VALUE;
  private int minY = Integer.MAX_VALUE;
  private int maxX = Integer.MIN_VALUE;
  private int maxY = Integer.MIN_VALUE;

  @Override
  public void accept(int x, int y) {
    minX = Math.min(minX, x);
    minY = Math.min(minY, y);
    maxX = Math.max(maxX, x);
    maxY = Math.max(maxY, y);
  }

  void include(Segment segment) {
    accept(segment.x(segment.from()), segment.y(segment.from()));
    accept(segment.x(segment.to()), segment.y(segment.to()));
  }

  /**
   * One sign test, since the processor would guess four comparisons wrongly for scattered cells.
   */
  boolean contains(int x, int y) {
    return (((long) x - minX) | ((long) maxX - x) | ((long) y - minY) | ((long) maxY - y)) >= 0;
  }

  boolean meets(Bounds area) {
    return !isEmpty() && bounds().intersects(area);
  }

  private boolean isEmpty() {
    return minX > maxX;
  }

  void include(Extent other) {
    if (!other.isEmpty()) {
      accept(other.minX, other.minY);
      accept(other.maxX, other.maxY);
    }
  }

  /** Passes over a tile that lies inside, since it could add nothing. */
  void includeTile(int left, int top, int[] slab, int firstWord) {
    int right = left + (Tile.SIZE - 1);
    int bottom = top + (Tile.SIZE - 1);
    boolean sticksOut = left < minX || top < minY || right > maxX || bottom > maxY;
    if (sticksOut) {
      Tile.forEach(slab, firstWord, left, top, this::accept);
    }
  }

  Bounds bounds() {
    if (isEmpty()) {
      throw new IllegalStateException("no cell has been visited, so there are no bounds");
    }
    return new Bounds(minX, minY, maxX, maxY);
  }
}
