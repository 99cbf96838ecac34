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
   * Clears each bit that a run holds too, so that no cell is counted twice. Only what came since
   * the last call can overlap: a new run over any bits, or new bits on an old run.
   */
  void eraseBitsUnder(RunTracker runs) {
    // This eraser is the runs' listener, so settling passes each new run to accept, or else all.
    boolean hasErasedEveryRun = runs.settle();
    Collection<Extent> newBits = bitmap.takeChanges();
    if (!hasErasedEveryRun) {
      eraseOldRunsFrom(newBits, runs);
    }
  }

  private void eraseOldRunsFrom(Collection<Extent> newBits, RunTracker runs) {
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
