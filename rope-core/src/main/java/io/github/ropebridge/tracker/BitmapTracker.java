package io.github.ropebridge.tracker;

import static io.github.ropebridge.tiles.Pages.NONE;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.segments.Axis;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Pages;
import io.github.ropebridge.tiles.Slabs;
import io.github.ropebridge.tiles.Tile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One bit a cell, in tiles that exist only where the path has been.
 *
 * <p>A step seldom leaves its tile, and is then a few instructions. Visiting remembers the current
 * page; reading neither uses nor changes it, so several threads may read at once.
 */
final class BitmapTracker extends BuiltInVisits implements VisitTracker {
  private final Slabs tiles = new Slabs();
  private final Pages pages = new Pages();

  /** Until the first count, it is quicker to count all bits at the end than each as it is set. */
  private boolean isCounting;

  /** The same, for readers: once it is set, they need no lock. */
  private volatile boolean isCounted;

  private long count;
  private int version;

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
    version++;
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
    version++;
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
    if (isCounting) {
      count += 1 - Tile.bit(words, first, cell);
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

  void addTile(int left, int top, int[] slab, int firstWord) {
    int tile = openTile(left, top);
    count += Tile.addAll(tiles.array(tile), Slabs.offset(tile), slab, firstWord);
  }

  @Override
  public long count() {
    if (!isCounted) {
      startCounting();
    }
    return count;
  }

  private synchronized void startCounting() {
    if (!isCounted) {
      count = tiles.countBits();
      isCounting = true;
      isCounted = true;
    }
  }

  @Override
  public boolean contains(int x, int y) {
    int found = pages.find(x, y);
    int tile = found == NONE ? NONE : pages.tile(found, x, y);
    return tile != NONE && Tile.bit(tiles.array(tile), Slabs.offset(tile), Tile.cell(x, y)) == 1;
  }

  @Override
  void forEachCell(Tile.CellAction action) {
    forEachTile(cellsOf(action));
  }

  @Override
  void forEachStored(Tile.Action onTile, Consumer<Segment> onRun) {
    forEachTile(onTile);
  }

  @Override
  int version() {
    return version;
  }

  @Override
  Iterator<Segment> pieces() {
    return pieces(cell -> true);
  }

  /** Lists the cells that pass a test, a page at a time. */
  Iterator<Segment> pieces(Predicate<Point> isWanted) {
    return LazyCells.flatMap(
        IntStream.rangeClosed(1, pages.count()).iterator(),
        each -> {
          List<Segment> cells = new ArrayList<>();
          forEachTileOn(
              each,
              cellsOf(
                  (x, y) -> {
                    if (isWanted.test(new Point(x, y))) {
                      cells.add(Segment.between(x, y, x, y));
                    }
                  }));
          return cells.iterator();
        });
  }

  private static Tile.Action cellsOf(Tile.CellAction action) {
    return (left, top, slab, firstWord) -> Tile.forEach(slab, firstWord, left, top, action);
  }

  private void forEachTile(Tile.Action action) {
    for (int each = 1; each <= pages.count(); each++) {
      forEachTileOn(each, action);
    }
  }

  private void forEachTileOn(int onPage, Tile.Action action) {
    Bounds area = pages.bounds(onPage);
    for (int down = 0; down < area.height(); down += Tile.SIZE) {
      for (int across = 0; across < area.width(); across += Tile.SIZE) {
        int x = area.minX() + across;
        int y = area.minY() + down;
        int tile = pages.tile(onPage, x, y);
        if (tile != NONE) {
          action.accept(x, y, tiles.array(tile), Slabs.offset(tile));
        }
      }
    }
  }

  /** Cells that were erased may still count. */
  @Override
  public synchronized Bounds bounds() {
    if (extent == null || changedSinceBounds == null) {
      extent = new Extent();
      forEachTile(extent::includeTile);
    } else {
      for (int changed : changedSinceBounds) {
        forEachTileOn(changed, extent::includeTile);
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
        count -=
            Tile.clear(
                tiles.array(tile), Slabs.offset(tile), Tile.cell(x, y), axis.dx, axis.dy, cells);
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
