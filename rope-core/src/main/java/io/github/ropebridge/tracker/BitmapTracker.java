package io.github.ropebridge.tracker;

import static io.github.ropebridge.tiles.Pages.NONE;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Pages;
import io.github.ropebridge.tiles.Slabs;
import io.github.ropebridge.tiles.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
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

  /**
   * Is set with {@code isCounting}, and lets readers skip the lock. Visits read the plain field,
   * since a volatile one would slow their loop.
   */
  private volatile boolean isCounted;

  private long count;
  private int version;

  /** Found by the first call of {@link #bounds}, and then kept up by each visit. */
  private @Nullable Extent extent;

  /**
   * By page, where bits were set since {@link #takeChanges}. Only a tracker that also has runs asks
   * for that, so nothing is noted until it first does.
   */
  private @Nullable Map<Integer, Extent> changedSinceTaken;

  // The current page and a cell on it, valid while page is not NONE.
  private int page = NONE;
  private int pageX;
  private int pageY;
  private int[] directory = {};
  private int firstEntry;
  private @Nullable Extent changedOnPage;

  // The tile of the last single visit, which is mostly that of the next too, and a cell on it.
  private int @Nullable [] lastSlab;
  private int lastFirstWord;
  private int lastX;
  private int lastY;

  @Override
  public void visit(int x, int y) {
    version++;
    boolean mustNoteChange = changedSinceTaken != null;
    if (lastSlab == null || !Tile.onOneTile(x, y, lastX, lastY) || mustNoteChange) {
      int tile = openTile(x, y);
      lastSlab = tiles.array(tile);
      lastFirstWord = Slabs.offset(tile);
      lastX = x;
      lastY = y;
    }
    set(lastSlab, lastFirstWord, Tile.cell(x, y));
    if (extent != null) {
      extent.accept(x, y);
    }
  }

  @Override
  public void visitSteps(int x, int y, byte[] directions, int steps) {
    boolean mayLeavePlane =
        Math.max(Math.abs((long) x), Math.abs((long) y)) + steps > Integer.MAX_VALUE;
    if (mayLeavePlane) {
      VisitTracker.super.visitSteps(x, y, directions, steps);
      return;
    }
    BulkCalls.checkBatch(directions, steps);
    version++;
    if (extent != null) {
      includeSteps(x, y, directions, steps, extent);
    }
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
      for (i++; i < steps; i++) {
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

  private static void includeSteps(int x, int y, byte[] directions, int steps, Extent extent) {
    for (int i = 0; i < steps; i++) {
      x += BulkCalls.dx(directions[i]);
      y += BulkCalls.dy(directions[i]);
      extent.accept(x, y);
    }
  }

  private void set(int[] words, int first, int cell) {
    if (isCounting) {
      count += 1 - Tile.bit(words, first, cell);
    }
    Tile.set(words, first, cell);
  }

  /** Finds or makes the tile of a cell that is about to be set. */
  private int openTile(int x, int y) {
    if (page == NONE || !Pages.onOnePage(x, y, pageX, pageY)) {
      enterPage(x, y);
    }
    if (changedOnPage != null) {
      changedOnPage.accept(x, y);
    }
    int entry = firstEntry + Pages.entry(x, y);
    if (directory[entry] == NONE) {
      pages.setTile(page, x, y, tiles.allocate(Tile.SIZE));
    }
    return directory[entry];
  }

  private void enterPage(int x, int y) {
    page = pages.open(x, y);
    pageX = x;
    pageY = y;
    directory = pages.directory(page);
    firstEntry = pages.firstEntry(page);
    if (changedSinceTaken != null) {
      changedOnPage = changedSinceTaken.computeIfAbsent(page, first -> new Extent());
    }
  }

  /** Adds another bitmap's tile. It leaves the extent alone, so the bounds must not yet be read. */
  void addTile(int left, int top, int[] slab, int firstWord) {
    long before = tiles.bytes();
    int tile = openTile(left, top);
    boolean isNewTile = tiles.bytes() > before;
    if (isNewTile && !isCounting) {
      // Most tiles of a merge are new, and a plain copy is quickest.
      System.arraycopy(slab, firstWord, tiles.array(tile), Slabs.offset(tile), Tile.SIZE);
    } else {
      count += Tile.addAll(tiles.array(tile), Slabs.offset(tile), slab, firstWord);
    }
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
    forEachTile(Pages.PLANE, cellsOf(action));
  }

  @Override
  long hashSum() {
    long[] sum = {0};
    forEachTile(Pages.PLANE, (x, y, slab, at) -> sum[0] += CellHash.ofTile(x, y, slab, at));
    return sum[0];
  }

  @Override
  public void copyTo(CellSink sink) {
    forEachTile(Pages.PLANE, sink::addTile);
  }

  @Override
  int version() {
    return version;
  }

  @Override
  Iterator<Segment> pieces() {
    return pieces(List.of());
  }

  /** Lists the cells that some other sets hold too, a page at a time. */
  Iterator<Segment> pieces(List<Visits> others) {
    return LazyCells.flatMap(
        IntStream.rangeClosed(1, pages.count()).iterator(),
        each -> {
          List<Segment> cells = new ArrayList<>();
          Tile.CellAction keep =
              (x, y) -> {
                if (allHold(others, x, y)) {
                  cells.add(Segment.between(x, y, x, y));
                }
              };
          forEachTile(pages.bounds(each), cellsOf(keep));
          return cells.iterator();
        });
  }

  private static Tile.Action cellsOf(Tile.CellAction action) {
    return (left, top, slab, firstWord) -> Tile.forEach(slab, firstWord, left, top, action);
  }

  /** Returns how many pages and tiles it looked for. */
  long forEachTile(Bounds area, Tile.Action action) {
    return pages.forEachTile(area, tiles, action);
  }

  @Override
  public Bounds bounds() {
    return extent().bounds();
  }

  /** It may include cells that were erased since, which the runs of the same tracker then hold. */
  synchronized Extent extent() {
    if (extent == null) {
      extent = new Extent();
      forEachTile(Pages.PLANE, extent::includeTile);
    }
    return extent;
  }

  @Override
  String name() {
    return "Trackers.bitmap";
  }

  Pages pages() {
    return pages;
  }

  int tileCount() {
    return (int) (tiles.bytes() / Integer.BYTES / Tile.SIZE);
  }

  @Override
  public long bytes() {
    return tiles.bytes() + pages.bytes();
  }

  /** Returns, for each page, where tiles were entered since the last call, or none at the first. */
  Collection<Extent> takeChanges() {
    Map<Integer, Extent> changed = changedSinceTaken == null ? Map.of() : changedSinceTaken;
    if (changedSinceTaken == null || !changed.isEmpty()) {
      changedSinceTaken = new HashMap<>();
      page = NONE; // The next visit then enters its page anew, and gets an extent in the new map.
    }
    return changed.values();
  }

  void erase(Segment run) {
    int x = run.x(run.from());
    int y = run.y(run.from());
    count -= pages.clear(x, y, run.axis().dx, run.axis().dy, (int) run.length(), tiles);
  }
}
