package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.segments.Octagon;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.segments.ShapeIndex;
import io.github.ropebridge.tiles.Pages;
import io.github.ropebridge.tiles.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** Clears from a bitmap the cells that runs hold, looking only where the two meet. */
final class Eraser implements Consumer<Segment> {
  /** Up to this length, it is quicker to look up each page on a run than to search many pages. */
  private static final int LONGEST_WALK = 16 * Pages.PAGE_SIZE;

  private final BitmapTracker bitmap;
  private final ShapeIndex<Bounds> pageIndex = new ShapeIndex<>();
  private int pagesIndexed;

  Eraser(BitmapTracker bitmap) {
    this.bitmap = bitmap;
  }

  /**
   * Clears one run. A long one is cut down to the pages that it meets, so its length is no cost.
   */
  @Override
  public void accept(Segment run) {
    // The fewer the pages, the quicker their search, and the shorter a walk must be to beat it.
    long longestWalk = Math.min(LONGEST_WALK, (long) bitmap.pages().count() * Tile.SIZE);
    if (run.length() <= longestWalk) {
      bitmap.erase(run);
      return;
    }
    indexNewPages();
    List<Bounds> near = new ArrayList<>();
    pageIndex.addNear(new Octagon(run), near);
    for (Bounds page : near) {
      eraseWithin(page, run);
    }
  }

  private void indexNewPages() {
    while (pagesIndexed < bitmap.pages().count()) {
      pagesIndexed++;
      Bounds page = bitmap.pages().bounds(pagesIndexed);
      pageIndex.add(new Octagon(page), page);
    }
  }

  /**
   * Clears what has been added to either side since the last call. Settling the runs passes the new
   * ones to {@link #accept}, which leaves the new bits that lie on old runs.
   */
  void separate(RunTracker runs) {
    boolean hasErasedEveryRun = runs.settle();
    Collection<Extent> newBits = bitmap.takeChanges();
    if (hasErasedEveryRun) {
      return;
    }
    for (Extent changed : newBits) {
      Bounds tiles = Tile.around(changed.bounds());
      for (Segment run : runs.index().near(new Octagon(tiles))) {
        eraseWithin(tiles, run);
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
