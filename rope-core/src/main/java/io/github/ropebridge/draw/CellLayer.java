package io.github.ropebridge.draw;

import io.github.ropebridge.internal.LineAction;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.tracker.Visits;
import io.github.ropebridge.tracker.Visits.CellConsumer;

/**
 * One set of a {@link CellMap}, and the quickest way to read it.
 *
 * @param symbol what stands for its cells in text
 */
record CellLayer(Visits cells, char symbol) {
  /** The most cells that are looked at one by one, which takes some seconds. */
  private static final long MAX_CELLS = 100_000_000;

  /** A larger set may still consist of long lines, with this many single cells among them. */
  private static final long FEW_SINGLE_CELLS = 100_000;

  /** Asks about each cell of a small area, and otherwise lists the set. */
  void markOn(Raster raster, int layer) {
    long count = cells.count();
    if (raster.area.hasAtMost(Math.min(count, MAX_CELLS))) {
      raster.area.forEachCellOf(cells, (x, y) -> raster.mark(layer, x, y));
    } else {
      listTo(raster, layer);
    }
  }

  /** Passes on every cell, in whole lines where the set has them. */
  void listTo(Surface surface, int layer) {
    cells.forEach(new Pen(surface, layer, cells.count()));
  }

  /** Marks what a set lists, and gives up early on one that would list too many single cells. */
  private static final class Pen implements CellConsumer, LineAction {
    private final Surface surface;
    private final int layer;
    private final long count;
    private long singleCells;

    Pen(Surface surface, int layer, long count) {
      this.surface = surface;
      this.layer = layer;
      this.count = count;
    }

    @Override
    public void accept(int x, int y) {
      singleCells++;
      if (count > MAX_CELLS && singleCells > FEW_SINGLE_CELLS) {
        throw new IllegalStateException(
            "a set that lists its "
                + count
                + " cells one by one is past the limit of 100 million; draw a window of at most"
                + " that many cells instead");
      }
      surface.mark(layer, x, y);
    }

    @Override
    public void acceptLine(int x, int y, Direction direction, long cells) {
      if (cells == 1) {
        surface.mark(layer, x, y);
      } else {
        surface.mark(layer, x, y, direction, cells);
      }
    }
  }
}
