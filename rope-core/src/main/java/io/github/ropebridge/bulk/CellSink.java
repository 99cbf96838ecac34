package io.github.ropebridge.bulk;

import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;

/** Takes the cells of a set in the forms in which they are stored. A cell may come twice. */
public interface CellSink {
  void addCell(int x, int y);

  void addRun(Segment run);

  /** Takes a {@link Tile}: its top left cell, and where its words are. */
  default void addTile(int left, int top, int[] slab, int firstWord) {
    Tile.forEach(slab, firstWord, left, top, this::addCell);
  }
}
