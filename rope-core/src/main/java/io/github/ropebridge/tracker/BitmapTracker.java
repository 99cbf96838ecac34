package io.github.ropebridge.tracker;

import static io.github.ropebridge.tracker.Pages.NONE;
import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Bounds;

/**
 * One bit a cell, in tiles that exist only where the path has been.
 *
 * <p>A step seldom leaves its tile, so visiting remembers the current one and is then a few
 * instructions. Reading never uses that memory, which keeps it safe for many threads.
 */
final class BitmapTracker implements VisitTracker {
  private final Slabs slabs = new Slabs();
  private final Pages pages = new Pages(slabs);
  private long count;

  // The current tile, valid while page is not NONE.
  private int page = NONE;
  private int tileX;
  private int tileY;
  private int[] slab = {};
  private int firstWord;

  @Override
  public void visit(int x, int y) {
    if (page == NONE || !Tile.holdsBoth(x, y, tileX, tileY)) {
      enterTile(x, y);
    }
    count += Tile.set(slab, firstWord, Tile.cell(x, y));
  }

  @Override
  public void visitSteps(int x, int y, byte[] directions, int steps) {
    if (Math.max(Math.abs((long) x), Math.abs((long) y)) + steps > Integer.MAX_VALUE) {
      VisitTracker.super.visitSteps(x, y, directions, steps);
      return;
    }
    BulkCalls.checkBatch(directions, steps);
    int i = 0;
    while (i < steps) {
      x += BulkCalls.dx(directions[i]);
      y += BulkCalls.dy(directions[i]);
      enterTile(x, y);
      // With no call inside it, this loop keeps its state in registers.
      int[] words = slab;
      int first = firstWord;
      int cell = Tile.cell(x, y);
      int fresh = Tile.set(words, first, cell);
      while (++i < steps) {
        int next = Tile.step(cell, directions[i]);
        if (Tile.isOutside(next)) {
          break;
        }
        cell = next;
        fresh += Tile.set(words, first, cell);
      }
      count += fresh;
      x = Tile.x(x, cell);
      y = Tile.y(y, cell);
    }
  }

  private void enterTile(int x, int y) {
    if (page == NONE || !Pages.onOnePage(x, y, tileX, tileY)) {
      page = pages.open(x, y);
    }
    int tile = pages.openTile(page, x, y);
    slab = slabs.array(tile);
    firstWord = Slabs.offset(tile);
    tileX = x;
    tileY = y;
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public boolean contains(int x, int y) {
    int found = pages.find(x, y);
    int tile = found == NONE ? NONE : pages.tile(found, x, y);
    return tile != NONE && Tile.isSet(slabs.array(tile), Slabs.offset(tile), Tile.cell(x, y));
  }

  @Override
  public void forEach(CellConsumer action) {
    requireNonNull(action, "action must not be null");
    for (int each = 1; each <= pages.count(); each++) {
      Bounds area = pages.bounds(each);
      for (int down = 0; down < area.height(); down += Tile.SIZE) {
        for (int across = 0; across < area.width(); across += Tile.SIZE) {
          int x = area.minX() + across;
          int y = area.minY() + down;
          int tile = pages.tile(each, x, y);
          if (tile != NONE) {
            Tile.forEach(slabs.array(tile), Slabs.offset(tile), x, y, action);
          }
        }
      }
    }
  }

  /**
   * Has the next {@link #subtract} look at an area even where no cell was visited since the last.
   */
  void markChanged(Bounds area) {
    for (int each = 1; each <= pages.count(); each++) {
      Bounds other = pages.bounds(each);
      if (other.minX() <= area.maxX()
          && area.minX() <= other.maxX()
          && other.minY() <= area.maxY()
          && area.minY() <= other.maxY()) {
        pages.markChanged(each);
      }
    }
  }

  /** Clears the cells that the runs hold, on the pages that changed since the last call. */
  void subtract(RunTracker runs) {
    for (int changed = pages.takeChanged(); changed != NONE; changed = pages.takeChanged()) {
      int onPage = changed;
      runs.forEachSegmentIn(pages.bounds(onPage), segment -> clear(onPage, segment));
      page = NONE; // So that the next visit lists its page again.
    }
  }

  private void clear(int onPage, Segment segment) {
    int dx = segment.axis().dx;
    int dy = segment.axis().dy;
    int x = segment.x(segment.from());
    int y = segment.y(segment.from());
    for (int left = (int) segment.length(); left > 0; ) {
      int cells = Math.min(left, Math.min(Tile.cellsLeft(x, dx), Tile.cellsLeft(y, dy)));
      int tile = pages.tile(onPage, x, y);
      if (tile != NONE) {
        count -=
            Tile.clear(
                slabs.array(tile), Slabs.offset(tile), Tile.cell(x, y), segment.axis(), cells);
      }
      x += cells * dx;
      y += cells * dy;
      left -= cells;
    }
  }
}
