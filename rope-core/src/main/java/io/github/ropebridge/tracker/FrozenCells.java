package io.github.ropebridge.tracker;

import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;
import java.nio.IntBuffer;

/** An unchanging copy of a set, packed so that many thousands of them take little room. */
final class FrozenCells {
  private static final int INTS_PER_TILE = 2 + Tile.SIZE;
  private static final int INTS_PER_RUN = 4;

  /** Each tile's top left cell, and then its words. */
  private final int[] tiles;

  /** Each run's two ends. */
  private final int[] runs;

  /** Goes through the set twice, first only to measure it. */
  FrozenCells(BuiltInVisits set) {
    int[] sizes = {0, 0};
    set.forEachStored(
        (left, top, slab, firstWord) -> sizes[0] += INTS_PER_TILE, run -> sizes[1] += INTS_PER_RUN);
    tiles = new int[sizes[0]];
    runs = new int[sizes[1]];
    IntBuffer nextTile = IntBuffer.wrap(tiles);
    IntBuffer nextRun = IntBuffer.wrap(runs);
    set.forEachStored(
        (left, top, slab, firstWord) -> nextTile.put(left).put(top).put(slab, firstWord, Tile.SIZE),
        run ->
            nextRun
                .put(run.x(run.from()))
                .put(run.y(run.from()))
                .put(run.x(run.to()))
                .put(run.y(run.to())));
  }

  long bytes() {
    return Integer.BYTES * ((long) tiles.length + runs.length);
  }

  void addTo(AdaptiveTracker target) {
    for (int i = 0; i < tiles.length; i += INTS_PER_TILE) {
      target.addTile(tiles[i], tiles[i + 1], tiles, i + 2);
    }
    for (int i = 0; i < runs.length; i += INTS_PER_RUN) {
      target.addRun(Segment.between(runs[i], runs[i + 1], runs[i + 2], runs[i + 3]));
    }
  }
}
