package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;

/** Grows a rectangle around the cells that it is given. */
final class Extent implements SegmentConsumer {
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

  @Override
  public void accept(Segment segment) {
    accept(segment.x(segment.from()), segment.y(segment.from()));
    accept(segment.x(segment.to()), segment.y(segment.to()));
  }

  /** Tells whether a square of cells, given by its top left one, could add nothing. */
  boolean holds(int x, int y, int side) {
    return minX <= x && minY <= y && x + (side - 1) <= maxX && y + (side - 1) <= maxY;
  }

  Bounds bounds() {
    if (minX > maxX) {
      throw new IllegalStateException("no cell has been visited, so there are no bounds");
    }
    return new Bounds(minX, minY, maxX, maxY);
  }
}
