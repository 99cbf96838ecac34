package io.github.ropebridge.draw.scene;

import io.github.ropebridge.draw.raster.Surface;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.tracker.VisitTracker;

/**
 * Stands in for one knot's tracker. It marks each cell on a surface, and as a set holds only the
 * knot's present cell. It begins lifted, so that the steps before a range leave no trail.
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
    forEach((x, y) -> surface.mark(layer, x, y));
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
    return 1;
  }

  @Override
  public boolean contains(int x, int y) {
    return x == lastX && y == lastY;
  }

  @Override
  public void forEach(CellConsumer action) {
    action.accept(lastX, lastY);
  }
}
