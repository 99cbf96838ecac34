package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.bulk.StoredCells;
import io.github.ropebridge.segments.Segment;

/**
 * Copies any set into a tracker, and keeps the copy small.
 *
 * <p>Tiles and runs stay as they are. Of a long line that is listed cell after cell, only the ends
 * are stored. Other single cells are bits, as long as those take no more memory than a run for each
 * would. So a grid's walls are all bits, in whatever order they come. But a far-off point would
 * need 500 bytes for a page and a tile of its own, so most scattered points become runs of one
 * cell.
 */
final class Copier implements Visits.CellConsumer, StoredCells.Reader, CellSink {
  /** A few pages, so that a handful of neighbouring cells are bits too. */
  private static final int FREE_BYTES = 2_048;

  private final AdaptiveTracker target;
  private final Streak line = new Streak();

  /** How many single cells will come, or 0 if that is not known. */
  private final long expectedCells;

  private long cellsSoFar;
  private long bytesOfBits;

  Copier(AdaptiveTracker target, long expectedCells) {
    this.target = target;
    this.expectedCells = expectedCells;
  }

  static void copy(Visits set, AdaptiveTracker target) {
    // Counting a built-in set can take far longer than copying it.
    Copier copier = new Copier(target, set instanceof StoredCells ? 0 : set.count());
    set.forEach(copier);
    copier.endLine();
  }

  @Override
  public void read(StoredCells set) {
    set.copyTo(this);
  }

  @Override
  public void accept(int x, int y) {
    if (!line.isContinuedBy(x, y)) {
      endLine();
    }
    line.add(x, y);
  }

  private void endLine() {
    line.copyTo(this);
    line.clear();
  }

  @Override
  public void addCell(int x, int y) {
    cellsSoFar++;
    long runsInSameMemory = (bytesOfBits - FREE_BYTES) / RunTracker.BYTES_PER_SEGMENT;
    boolean areBitsSmaller = runsInSameMemory <= Math.max(expectedCells, cellsSoFar);
    if (areBitsSmaller) {
      long before = target.bytesOfBits();
      target.visit(x, y);
      bytesOfBits += target.bytesOfBits() - before;
    } else {
      target.addRun(Segment.between(x, y, x, y));
    }
  }

  @Override
  public void addRun(Segment run) {
    target.addRun(run);
  }

  @Override
  public void addTile(int left, int top, int[] slab, int firstWord) {
    target.addTile(left, top, slab, firstWord);
  }
}
