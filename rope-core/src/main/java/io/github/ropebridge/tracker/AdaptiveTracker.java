package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps long runs by their ends and other cells in a bitmap, so one input can mix both kinds.
 *
 * <p>Bits are quick, but a path that never comes back takes about five bytes a cell as bits. So the
 * bitmap has a budget, and while it is over that, short runs are kept by their ends too. Memory
 * therefore follows the number of turns on any path that arrives as runs. Four fields decide where
 * a short run goes:
 *
 * <ol>
 *   <li>{@code bendRunsLeft} is asked first. In "R 1000, D 1, L 1000" the "D 1" would have a page
 *       of the bitmap to itself, so the first few short runs after a long one are kept by their
 *       ends, and the budget plays no part.
 *   <li>{@code budget} is what the bitmap may take. It starts at a fixed allowance, and each turn
 *       adds to it. A path that crosses itself earns more than its bits cost and stays in the
 *       bitmap. One that runs off into the distance does not.
 *   <li>{@code bytesBeforeLoneCells} keeps single cells out of that account. They are always bits,
 *       and what they have taken is added to the budget when the next short run comes. Otherwise
 *       scattered cells would send every later run to the slower store.
 *   <li>{@code isReadSinceLastVisit} makes a run earn more, turn or not. For a caller who counts
 *       after every move, each run kept by its ends costs a search, so bits are the better buy.
 * </ol>
 *
 * <p>Before a read, cells that a run also holds are cleared from the bitmap. The two parts are then
 * disjoint and their counts add up.
 */
final class AdaptiveTracker extends BuiltInVisits implements VisitTracker, CellSink {
  /** About where a segment becomes quicker than its bits. */
  static final int LONG_RUN = 64;

  /** The first budget: ample for a puzzle, and small enough for a hundred trackers at once. */
  private static final int FREE_BYTES = 1 << 19;

  /** How many short runs after a long one are taken for a bend before the next. */
  private static final int RUNS_IN_BEND = 4;

  /** What a turn in the bitmap earns: a little more than its run would cost as a segment. */
  private static final int BYTES_PER_TURN = 48;

  /** What a run earns between two reads: a little more than a new tile costs. */
  private static final int BYTES_PER_READ_RUN = 160;

  /** What a turn kept by its ends earns, so that the bitmap is tried again from time to time. */
  private static final int BYTES_PER_DIVERTED_TURN = 4;

  private static final long NO_LONE_CELLS = -1;

  private final BitmapTracker bitmap = new BitmapTracker();

  private int bendRunsLeft;
  private long budget;

  /** The bitmap's size before the first single cell that the budget does not yet include. */
  private long bytesBeforeLoneCells = NO_LONE_CELLS;

  private boolean isReadSinceLastVisit;

  /** Where the last short runs began, as {@link #courseOf} names it. */
  private long lastCourse;

  // Both are made for the first run that is kept by its ends.
  private @Nullable RunTracker runs;
  private @Nullable Eraser eraser;

  AdaptiveTracker() {
    this(FREE_BYTES);
  }

  AdaptiveTracker(long freeBytes) {
    this.budget = freeBytes;
  }

  static AdaptiveTracker copyOf(Visits set) {
    AdaptiveTracker copy = new AdaptiveTracker();
    copy.addAll(set);
    return copy;
  }

  void addAll(Visits set) {
    Copier.copy(set, this);
  }

  @Override
  public void addTile(int left, int top, int[] slab, int firstWord) {
    bitmap.addTile(left, top, slab, firstWord);
  }

  @Override
  public void addRun(Segment run) {
    runs().add(run);
  }

  @Override
  public void addCell(int x, int y) {
    visit(x, y);
  }

  @Override
  public void visit(int x, int y) {
    if (bytesBeforeLoneCells == NO_LONE_CELLS) {
      bytesBeforeLoneCells = bitmap.bytes();
    }
    bitmap.visit(x, y);
  }

  @Override
  public void visitSteps(int x, int y, byte[] directions, int count) {
    int runsInBatch = BulkCalls.countRuns(directions, count);
    if (count > 0) {
      VisitTracker part = admitShortRuns(runsInBatch, courseOf(x, y, directions[0]));
      part.visitSteps(x, y, directions, count);
    }
  }

  @Override
  public void visitRun(int x, int y, Direction direction, long cells) {
    if (cells >= LONG_RUN) {
      bendRunsLeft = RUNS_IN_BEND;
      runs().visitRun(x, y, direction, cells);
    } else {
      int way = requireNonNull(direction, "direction must not be null").ordinal();
      VisitTracker part = admitShortRuns(1, courseOf(x, y, way));
      part.visitRun(x, y, direction, cells);
    }
  }

  /** Names a line and a direction along it, so that "R 2, R 2" is seen to have no turn. */
  private static long courseOf(int x, int y, int ordinal) {
    long line = (long) x * BulkCalls.dy(ordinal) - (long) y * BulkCalls.dx(ordinal);
    return line << Byte.SIZE | ordinal;
  }

  /** Enters some short runs in the budget, and returns the part that is to keep them. */
  private VisitTracker admitShortRuns(int count, long course) {
    boolean isBend = count <= bendRunsLeft;
    if (isBend) {
      bendRunsLeft -= count;
      return runs();
    }
    bendRunsLeft = 0;
    addLoneCellsToBudget();
    boolean isOverBudget = bitmap.bytes() > budget;
    boolean hasTurned = count > 1 || course != lastCourse;
    if (hasTurned || isReadSinceLastVisit) {
      int earnedInBitmap = isReadSinceLastVisit ? BYTES_PER_READ_RUN : BYTES_PER_TURN;
      budget += (long) count * (isOverBudget ? BYTES_PER_DIVERTED_TURN : earnedInBitmap);
    }
    lastCourse = course;
    isReadSinceLastVisit = false;
    return isOverBudget ? runs() : bitmap;
  }

  private void addLoneCellsToBudget() {
    if (bytesBeforeLoneCells != NO_LONE_CELLS) {
      budget += bitmap.bytes() - bytesBeforeLoneCells;
      bytesBeforeLoneCells = NO_LONE_CELLS;
    }
  }

  private RunTracker runs() {
    if (runs == null) {
      eraser = new Eraser(bitmap);
      runs = new RunTracker(eraser);
    }
    return runs;
  }

  @Override
  public long count() {
    separate();
    return bitmap.count() + (runs == null ? 0 : runs.count());
  }

  @Override
  public boolean contains(int x, int y) {
    separate();
    return bitmap.contains(x, y) || (runs != null && runs.contains(x, y));
  }

  @Override
  void forEachCell(Tile.CellAction action) {
    parts().forEach(part -> part.forEachCell(action));
  }

  @Override
  long hashSum() {
    separate();
    return bitmap.hashSum() + (runs == null ? 0 : runs.hashSum());
  }

  @Override
  public void copyTo(CellSink sink) {
    parts().forEach(part -> part.copyTo(sink));
  }

  @Override
  int version() {
    return bitmap.version() + (runs == null ? 0 : runs.version());
  }

  PackedCells packed() {
    separate();
    return new PackedCells(bitmap, runs);
  }

  @Override
  public long bytes() {
    return bitmap.bytes() + (runs == null ? 0 : runs.bytes());
  }

  /** Counts the single cells and the runs that are stored, which is what listing them costs. */
  long size() {
    separate();
    return bitmap.count() + (runs == null ? 0 : runs.size());
  }

  @Override
  Iterator<Segment> pieces() {
    return LazyCells.flatMap(parts().iterator(), BuiltInVisits::pieces);
  }

  private List<BuiltInVisits> parts() {
    separate();
    return runs == null ? List.of(bitmap) : List.of(bitmap, runs);
  }

  /** Its two halves as they are now, which share no cell. There may be no runs. */
  record Halves(BitmapTracker bitmap, @Nullable RunTracker runs) {}

  Halves halves() {
    separate();
    return new Halves(bitmap, runs);
  }

  @Override
  public Bounds bounds() {
    Extent extent = new Extent();
    extend(extent);
    return extent.bounds();
  }

  /** The lock keeps another reader from erasing bits while these are looked at. */
  synchronized void extend(Extent extent) {
    extent.include(bitmap.extent());
    if (runs != null) {
      extent.include(runs.extent);
    }
  }

  @Override
  String name() {
    return "Trackers.adaptive";
  }

  /**
   * Reads start here, and make bits and runs disjoint. The lock lets one reader do that and shows
   * it to the others.
   */
  private void separate() {
    // Written only if it changes, since readers on other cores would slow each other.
    if (!isReadSinceLastVisit) {
      isReadSinceLastVisit = true;
    }
    if (runs != null) {
      synchronized (this) {
        requireNonNull(eraser).eraseBitsUnder(runs);
      }
    }
  }
}
