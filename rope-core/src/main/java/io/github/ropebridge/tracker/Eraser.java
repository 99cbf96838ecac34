package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.segments.Octagon;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.segments.SegmentStore;
import io.github.ropebridge.tiles.Pages;
import io.github.ropebridge.tiles.Tile;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Clears from a bitmap the cells that runs hold, looking only where the two meet. */
final class Eraser implements Consumer<Segment> {
  /** Up to this length, it is quicker to look up each page on a run than to search many pages. */
  private static final int LONGEST_WALK = 16 * Pages.PAGE_SIZE;

  private final BitmapTracker bitmap;

  /** The top left cell of each page, once a long run has had to find the pages near it. */
  private @Nullable SegmentStore pageCorners;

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
    for (Segment corner : pageCorners().near(new Octagon(run).widenedBy(Pages.PAGE_SIZE))) {
      eraseWithin(Pages.boundsAround(corner.first().x(), corner.first().y()), run);
    }
  }

  private SegmentStore pageCorners() {
    if (pageCorners == null) {
      pageCorners = new SegmentStore();
    }
    while (pagesIndexed < bitmap.pages().count()) {
      pagesIndexed++;
      Bounds page = bitmap.pages().bounds(pagesIndexed);
      pageCorners.add(Segment.between(page.minX(), page.minY(), page.minX(), page.minY()));
    }
    return pageCorners;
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
      if (runs.extent.meets(tiles)) {
        for (Segment run : runs.store().near(new Octagon(tiles))) {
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
