package io.github.ropebridge.draw.raster;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.bulk.StoredCells;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tracker.Visits;
import io.github.ropebridge.tracker.Visits.CellConsumer;

/**
 * One set of a {@code CellMap}, and the quickest way to read it. A built-in set is never counted,
 * since that can take far longer than drawing it.
 *
 * @param symbol what stands for its cells in text
 */
public record CellLayer(Visits cells, char symbol) {
  /** The most cells or crossings that are taken one by one, which takes some seconds. */
  private static final long MAX_CELLS = 100_000_000;

  /** A user's larger set may still hand on long lines, with this many single cells among them. */
  private static final long FEW_SINGLE_CELLS = 100_000;

  /** Asks about each cell of a small area, and otherwise lists the set. */
  public void markOn(Raster raster, int layer) {
    if (raster.area.hasAtMost(Math.min(costOfListing(), MAX_CELLS))) {
      raster.area.forEachCellOf(cells, (x, y) -> raster.mark(layer, x, y));
    } else {
      listTo(raster, layer);
    }
  }

  /** Estimates how many cells could be looked up in the time that a listing takes. */
  private long costOfListing() {
    return cells instanceof StoredCells stored
        ? stored.bytes() + stored.crossings()
        : cells.count();
  }

  /** Returns the size of a user's set, or 0 for a built-in one. */
  public long knownCount() {
    return cells instanceof StoredCells ? 0 : cells.count();
  }

  /** Passes on every cell, in whole lines where the set has them. */
  public void listTo(Surface surface, int layer) {
    cells.forEach(new Marker(surface, layer, knownCount()));
  }

  /** Marks what a set lists, and gives up early on one that would take too long. */
  private static final class Marker implements CellConsumer, StoredCells.Reader, CellSink {
    private final Surface surface;
    private final int layer;
    private final long count;
    private long singleCells;

    Marker(Surface surface, int layer, long count) {
      this.surface = surface;
      this.layer = layer;
      this.count = count;
    }

    @Override
    public void accept(int x, int y) {
      singleCells++;
      if (count > MAX_CELLS && singleCells > FEW_SINGLE_CELLS) {
        throw pastLimit("a set that lists its " + count + " cells");
      }
      addCell(x, y);
    }

    @Override
    public void read(StoredCells set) {
      long crossings = set.crossings();
      if (crossings > MAX_CELLS) {
        throw pastLimit("an intersection that needs " + crossings + " tests of crossings");
      }
      set.copyTo(this);
    }

    private static IllegalStateException pastLimit(String what) {
      return new IllegalStateException(
          what
              + " one by one is past the limit of 100 million; draw a window of at most that many"
              + " cells instead");
    }

    @Override
    public void addCell(int x, int y) {
      surface.mark(layer, x, y);
    }

    @Override
    public void addRun(Segment run) {
      surface.mark(layer, run.first().x(), run.first().y(), run.axis().direction, run.length());
    }
  }
}
