package io.github.ropebridge.draw.scene;

import io.github.ropebridge.draw.raster.Surface;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.tracker.VisitTracker;

/**
 * Stands in for one knot's tracker, and marks its cells on a surface instead of storing them. It
 * begins lifted, so that the steps before a range leave no trail.
 */
final class Pen implements VisitTracker {
  private final int layer;
  private Surface surface = Surface.NONE;
  private int lastX;
  private int lastY;

  Pen(int layer) {
    this.layer = layer;
  }

  /** Marks the knot's present cell, and every later one. */
  void lowerOnto(Surface newSurface) {
    surface = newSurface;
    surface.mark(layer, lastX, lastY);
  }

  @Override
  public void visit(int x, int y) {
    surface.mark(layer, x, y);
    lastX = x;
    lastY = y;
  }

  @Override
  public void visitRun(int x, int y, Direction direction, long cells) {
    surface.mark(layer, x, y, direction, cells);
    lastX = (int) (x + (cells - 1) * direction.dx());
    lastY = (int) (y + (cells - 1) * direction.dy());
  }

  @Override
  public long count() {
    throw storesNothing();
  }

  @Override
  public boolean contains(int x, int y) {
    throw storesNothing();
  }

  @Override
  public void forEach(CellConsumer action) {
    throw storesNothing();
  }

  private static UnsupportedOperationException storesNothing() {
    return new UnsupportedOperationException("a pen stores no cells");
  }
}
