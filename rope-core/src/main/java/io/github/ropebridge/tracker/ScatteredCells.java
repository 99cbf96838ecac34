package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;

/**
 * Passes on cells that may lie far apart, so that they stay small. A cell near the last becomes a
 * bit. One far off would take 500 bytes for a page and a tile of its own, and so becomes a run.
 */
final class ScatteredCells implements CellSink {
  private final CellSink target;
  private Point last = Point.ORIGIN;

  ScatteredCells(CellSink target) {
    this.target = target;
  }

  @Override
  public void addCell(int x, int y) {
    addRun(Segment.between(x, y, x, y));
  }

  @Override
  public void addRun(Segment run) {
    Point first = run.first();
    boolean isCellNearLast = run.length() == 1 && first.manhattanDistance(last) <= Tile.SIZE;
    if (isCellNearLast) {
      target.addCell(first.x(), first.y());
    } else {
      target.addRun(run);
    }
    last = first;
  }
}
