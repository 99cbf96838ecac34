package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Pages;
import io.github.ropebridge.tiles.Tile;
import java.nio.IntBuffer;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A tracker's cells without the tables that find them, which are most of a small tracker. */
final class PackedCells {
  private static final int INTS_PER_CELL = 2;
  private static final int INTS_PER_TILE = INTS_PER_CELL + Tile.SIZE;
  private static final int INTS_PER_RUN = 2 * INTS_PER_CELL;
  private static final int[] NO_RUNS = {};

  /** Each tile's top left cell and its words. */
  private final int[] tiles;

  /** Each run's two ends. */
  private final int[] ends;

  PackedCells(BitmapTracker bitmap, @Nullable RunTracker runs) {
    IntBuffer next = IntBuffer.allocate(bitmap.tileCount() * INTS_PER_TILE);
    bitmap.forEachTile(
        Pages.PLANE, (x, y, slab, at) -> next.put(x).put(y).put(slab, at, Tile.SIZE));
    tiles = next.array();
    ends = runs == null ? NO_RUNS : endsOf(runs);
  }

  private static int[] endsOf(RunTracker runs) {
    IntStream.Builder ends = IntStream.builder();
    for (Iterator<Segment> all = runs.segments(); all.hasNext(); ) {
      Segment run = all.next();
      ends.add(run.x(run.from())).add(run.y(run.from())).add(run.x(run.to())).add(run.y(run.to()));
    }
    return ends.build().toArray();
  }

  long bytes() {
    return Integer.BYTES * ((long) tiles.length + ends.length);
  }

  /** Returns a rectangle around the runs and the whole tiles. */
  Extent reach() {
    Extent reach = new Extent();
    for (int i = 0; i < tiles.length; i += INTS_PER_TILE) {
      reach.accept(tiles[i], tiles[i + 1]);
      reach.accept(tiles[i] + (Tile.SIZE - 1), tiles[i + 1] + (Tile.SIZE - 1));
    }
    for (int i = 0; i < ends.length; i += INTS_PER_CELL) {
      reach.accept(ends[i], ends[i + 1]);
    }
    return reach;
  }

  void copyTo(CellSink target) {
    for (int i = 0; i < tiles.length; i += INTS_PER_TILE) {
      target.addTile(tiles[i], tiles[i + 1], tiles, i + INTS_PER_CELL);
    }
    for (int i = 0; i < ends.length; i += INTS_PER_RUN) {
      target.addRun(Segment.between(ends[i], ends[i + 1], ends[i + 2], ends[i + 3]));
    }
  }
}
