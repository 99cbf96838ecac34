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
 * <p>A step seldom leaves its tile, and is then a few instructions. Visiting remembers the current
 * page; reading never uses that memory, which keeps it safe for many threads.
 */
final class BitmapTracker extends BuiltInVisits implements VisitTracker {
  private final Slabs tiles = new Slabs();
  private final Pages pages = new Pages();

  /** Until the first count, it is quicker to count all bits at the end than each as it is set. */
  private boolean isCounting;

  private long count;

  /** Around the cells as they were at the last call of {@link #bounds}. */
  private @Nullable Extent extent;

  // The pages visited since each of two reads. Until its first, a read takes every page anyway.
  private @Nullable Set<Integer> changedSinceBounds;
  private @Nullable Set<Integer> changedSinceTaken;

  // The current page and a cell on it, valid while page is not NONE.
  private int page = NONE;
  private int pageX;
  private int pageY;
  private int[] directory = {};
  private int firstEntry;

  @Override
  public void visit(int x, int y) {
    int tile = openTile(x, y);
    set(tiles.array(tile), Slabs.offset(tile), Tile.cell(x, y));
  }

  @Override
  public void visitSteps(int x, int y, byte[] directions, int steps) {
    if (Math.max(Math.abs((long) x), Math.abs((long) y)) + steps > Integer.MAX_VALUE) {
      VisitTracker.super.visitSteps(x, y, directions, steps);
      return;
    }
    BulkCalls.checkBatch(directions, steps);
    if (steps > 0) {
      x += BulkCalls.dx(directions[0]);
      y += BulkCalls.dy(directions[0]);
    }
    // Each round begins on the cell that step i leads into, and stays within its tile.
    for (int i = 0; i < steps; ) {
      int tile = openTile(x, y);
      // With no call inside it, this loop keeps its state in registers.
      int[] words = tiles.array(tile);
      int first = Slabs.offset(tile);
      int cell = Tile.cell(x, y);
      set(words, first, cell);
      while (++i < steps) {
        cell = Tile.step(cell, directions[i]);
        if (Tile.isOutside(cell)) {
          break;
        }
        set(words, first, cell);
      }
      x = Tile.x(x, cell);
      y = Tile.y(y, cell);
    }
  }

  private void set(int[] words, int first, int cell) {
    if (isCounting && !Tile.isSet(words, first, cell)) {
      count++;
    }
    Tile.set(words, first, cell);
  }

  private int openTile(int x, int y) {
    if (page == NONE || !Pages.onOnePage(x, y, pageX, pageY)) {
      enterPage(x, y);
    }
    int entry = firstEntry + Pages.entry(x, y);
    if (directory[entry] == NONE) {
      directory[entry] = tiles.allocate(Tile.SIZE);
    }
    return directory[entry];
  }

  private void enterPage(int x, int y) {
    page = pages.open(x, y);
    pageX = x;
    pageY = y;
    directory = pages.directory(page);
    firstEntry = pages.firstEntry(page);
    if (changedSinceBounds != null) {
      changedSinceBounds.add(page);
    }
    if (changedSinceTaken != null) {
      changedSinceTaken.add(page);
    }
  }

  @Override
  public synchronized long count() {
    if (!isCounting) {
      count = tiles.countBits();
      isCounting = true;
    }
    return count;
  }

  @Override
  public boolean contains(int x, int y) {
    int found = pages.find(x, y);
    int tile = found == NONE ? NONE : pages.tile(found, x, y);
    return tile != NONE && Tile.isSet(tiles.array(tile), Slabs.offset(tile), Tile.cell(x, y));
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
          Tile.forEach(tiles.array(tile), Slabs.offset(tile), x, y, action);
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
    return tiles.bytes() + pages.bytes();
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
        count -= Tile.clear(tiles.array(tile), Slabs.offset(tile), Tile.cell(x, y), axis, cells);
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
