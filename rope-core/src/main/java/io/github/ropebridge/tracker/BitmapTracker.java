package io.github.ropebridge.tracker;

import static io.github.ropebridge.tracker.Pages.NONE;
import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Bounds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One bit a cell, in tiles that exist only where the path has been.
 *
 * <p>A step seldom leaves its tile, so visiting remembers the current one and is then a few
 * instructions. Reading never uses that memory, which keeps it safe for many threads.
 */
final class BitmapTracker extends BuiltInVisits implements VisitTracker {
  private final Slabs slabs = new Slabs();
  private final Pages pages = new Pages(slabs);
  private long count;

  /** Around the cells as they were at the last call of {@link #bounds}. */
  private @Nullable Extent extent;

  // The pages visited since each of two reads. Until its first, a read takes every page anyway.
  private @Nullable Set<Integer> changedSinceBounds;
  private @Nullable Set<Integer> changedSinceTaken;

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
      if (changedSinceBounds != null) {
        changedSinceBounds.add(page);
      }
      if (changedSinceTaken != null) {
        changedSinceTaken.add(page);
      }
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
      forEachOn(each, action);
    }
  }

  @Override
  Iterator<Segment> pieces() {
    return piecesIn(this);
  }

  /** Lists the cells that another set holds too, a page at a time. */
  Iterator<Segment> piecesIn(Visits other) {
    return LazyCells.flatMap(
        IntStream.rangeClosed(1, pages.count()).iterator(),
        each -> {
          List<Segment> cells = new ArrayList<>();
          forEachOn(
              each,
              (x, y) -> {
                if (other.contains(x, y)) {
                  cells.add(Segment.between(x, y, x, y));
                }
              });
          return cells.iterator();
        });
  }

  private void forEachOn(int onPage, CellConsumer action) {
    Bounds area = pages.bounds(onPage);
    for (int down = 0; down < area.height(); down += Tile.SIZE) {
      for (int across = 0; across < area.width(); across += Tile.SIZE) {
        int x = area.minX() + across;
        int y = area.minY() + down;
        int tile = pages.tile(onPage, x, y);
        if (tile != NONE && !(action instanceof Extent known && known.holds(x, y, Tile.SIZE))) {
          Tile.forEach(slabs.array(tile), Slabs.offset(tile), x, y, action);
        }
      }
    }
  }

  /** Cells that were erased may still count. */
  @Override
  public synchronized Bounds bounds() {
    if (extent == null || changedSinceBounds == null) {
      extent = new Extent();
      forEach(extent);
    } else {
      for (int changed : changedSinceBounds) {
        forEachOn(changed, extent);
      }
    }
    changedSinceBounds = new HashSet<>();
    page = NONE; // So that the next visit lists its page again.
    return extent.bounds();
  }

  @Override
  String name() {
    return "Trackers.bitmap";
  }

  Pages pages() {
    return pages;
  }

  long bytes() {
    return slabs.bytes();
  }

  /** Returns the pages visited since the last call, or none at the first. */
  Set<Integer> takeChangedPages() {
    Set<Integer> changed = changedSinceTaken == null ? Set.of() : changedSinceTaken;
    if (changedSinceTaken == null || !changed.isEmpty()) {
      changedSinceTaken = new HashSet<>();
      page = NONE;
    }
    return changed;
  }

  /** Clears a segment's cells, in time that follows the number of pages that it spans. */
  void erase(Segment segment) {
    Axis axis = segment.axis();
    int x = segment.x(segment.from());
    int y = segment.y(segment.from());
    for (int left = (int) segment.length(); left > 0; ) {
      int onPage = pages.find(x, y);
      int side = onPage == NONE ? Pages.PAGE_SIZE : Tile.SIZE;
      int cells = Math.min(left, Math.min(toEdge(x, axis.dx, side), toEdge(y, axis.dy, side)));
      int tile = onPage == NONE ? NONE : pages.tile(onPage, x, y);
      if (tile != NONE) {
        count -= Tile.clear(slabs.array(tile), Slabs.offset(tile), Tile.cell(x, y), axis, cells);
      }
      x += cells * axis.dx;
      y += cells * axis.dy;
      left -= cells;
    }
  }

  /** Counts the cells from a coordinate to the edge of its tile or page, itself included. */
  private static int toEdge(int coordinate, int sign, int side) {
    int offset = coordinate & (side - 1);
    return sign == 0 ? side : sign > 0 ? side - offset : 1 + offset;
  }
}
