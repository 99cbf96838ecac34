package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.segments.Octagon;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.segments.ShapeIndex;
import io.github.ropebridge.tiles.Pages;
import io.github.ropebridge.tiles.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Clears from a bitmap the cells that runs hold, looking only where the two meet. */
final class Eraser implements Consumer<Segment> {
  /** Up to this length, it is quicker to look up each page on a run than to search many pages. */
  private static final int WALKED = 16 * Pages.PAGE_SIZE;

  private final BitmapTracker bitmap;
  private final ShapeIndex<Bounds> pageIndex = new ShapeIndex<>();
  private int pagesIndexed;

  Eraser(BitmapTracker bitmap) {
    this.bitmap = bitmap;
  }

  @Override
  public void accept(Segment run) {
    if (run.length() <= Math.min(WALKED, (long) bitmap.pages().count() * Tile.SIZE)) {
      bitmap.erase(run);
      return;
    }
    while (pagesIndexed < bitmap.pages().count()) {
      Bounds page = bitmap.pages().bounds(++pagesIndexed);
      pageIndex.add(new Octagon(page), page);
    }
    List<Bounds> near = new ArrayList<>();
    pageIndex.addNear(new Octagon(run), near);
    for (Bounds page : near) {
      eraseWithin(page, run);
    }
  }

  /** Clears what has been added to either side since the last call. */
  void separate(RunTracker runs) {
    boolean erasedAll = runs.settle();
    for (Extent changed : bitmap.takeChanges()) {
      if (!erasedAll) {
        Bounds tiles = Tile.around(changed.bounds());
        for (Segment run : runs.index().near(new Octagon(tiles))) {
          eraseWithin(tiles, run);
        }
      }
    }
  }

  private void eraseWithin(Bounds page, Segment run) {
    Segment part = run.within(page);
    if (part != null) {
      bitmap.erase(part);
    }
  }
}
