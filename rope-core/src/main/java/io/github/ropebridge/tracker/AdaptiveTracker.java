package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.internal.LineAction;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.segments.Octagon;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.segments.SegmentIndex;
import io.github.ropebridge.tiles.Tile;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps long runs by their ends and other cells in a bitmap, so one input can mix both kinds.
 *
 * <p>Bits are quick, but a path that never comes back takes about five bytes a cell as bits. So the
 * bitmap has a budget: a fixed allowance, what single cells take, and some bytes for each straight
 * run. While it is over that budget, short runs are kept by their ends too. Memory therefore
 * follows the number of turns on any path.
 *
 * <p>Before a read, cells that a run also holds are cleared from the bitmap. The two parts are then
 * disjoint and their counts add up.
 */
final class AdaptiveTracker extends BuiltInVisits implements VisitTracker {
  /** Ample for a puzzle, and small enough for a hundred trackers at once. */
  private static final int FREE_BYTES = 1 << 19;

  /** About where a segment becomes quicker than its bits. */
  static final int LONG_RUN = 64;

  /** The few short runs between long ones, which would have a page to themselves. */
  private static final int RUNS_IN_BEND = 4;

  /** What a run in the bitmap adds to the budget: a little more than it would cost as a segment. */
  private static final int BYTES_PER_RUN = 48;

  /** What a run kept as a segment adds, so that the bitmap is tried again from time to time. */
  private static final int BYTES_PER_DIVERTED_RUN = 4;

  private static final int SEGMENT_BYTES = 16;

  private final BitmapTracker bitmap = new BitmapTracker();

  /** How many bytes the bitmap may take. */
  private long budget;

  /** The bitmap's size when single cells began to arrive, or -1 once the budget includes them. */
  private long bytesBeforeLoneCells = -1;

  private boolean isRead;
  private int bendRunsLeft;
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
    Copier copier = new Copier(this);
    set.forEach(copier);
    copier.endLine();
  }

  void addTile(int left, int top, int[] slab, int firstWord) {
    bitmap.addTile(left, top, slab, firstWord);
  }

  void addRun(Segment run) {
    runs().add(run);
  }

  @Override
  public void visit(int x, int y) {
    if (bytesBeforeLoneCells < 0) {
      bytesBeforeLoneCells = bitmap.bytes();
    }
    bitmap.visit(x, y);
  }

  @Override
  public void visitSteps(int x, int y, byte[] directions, int count) {
    partFor(BulkCalls.countRuns(directions, count)).visitSteps(x, y, directions, count);
  }

  @Override
  public void visitRun(int x, int y, Direction direction, long cells) {
    if (cells >= LONG_RUN) {
      bendRunsLeft = RUNS_IN_BEND;
    }
    (cells >= LONG_RUN ? runs() : partFor(1)).visitRun(x, y, direction, cells);
  }

  private VisitTracker partFor(int shortRuns) {
    boolean isBend = 0 < shortRuns && shortRuns <= bendRunsLeft;
    bendRunsLeft = isBend ? bendRunsLeft - shortRuns : 0;
    if (isBend) {
      return runs();
    }
    if (bytesBeforeLoneCells >= 0) {
      // A lone cell is always a bit, so it must not use up what the runs may take.
      budget += bitmap.bytes() - bytesBeforeLoneCells;
      bytesBeforeLoneCells = -1;
    }
    boolean overBudget = bitmap.bytes() > budget;
    // Between reads a segment would have to be indexed, so bits pay for longer.
    int perRun = isRead ? SegmentIndex.BYTES_PER_SEGMENT : BYTES_PER_RUN;
    budget += (long) shortRuns * (overBudget ? BYTES_PER_DIVERTED_RUN : perRun);
    isRead = false;
    return overBudget ? runs() : bitmap;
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
  void forEachLine(LineAction action) {
    parts().forEach(part -> part.forEachLine(action));
  }

  @Override
  void addTo(AdaptiveTracker target) {
    parts().forEach(part -> part.addTo(target));
  }

  @Override
  int version() {
    return bitmap.version() + (runs == null ? 0 : runs.version());
  }

  PackedCells packed() {
    separate();
    return new PackedCells(bitmap, runs);
  }

  /** Estimates the memory that the cells take. */
  long bytes() {
    return bitmap.bytes() + (runs == null ? 0 : (long) SEGMENT_BYTES * runs.size());
  }

  /**
   * Counts the cells that none of some other sets holds, by copying only what those have nearby.
   * Returns -1 if that takes more than some number of looks at a page, a tile or a run.
   */
  long countBeyond(List<AdaptiveTracker> others, long looks) {
    others.forEach(AdaptiveTracker::separate);
    List<Octagon> shapes = new ArrayList<>();
    for (int page = 1; page <= bitmap.pages().count(); page++) {
      shapes.add(new Octagon(bitmap.pages().aroundTiles(page)));
    }
    if (runs != null) {
      runs.segments().forEachRemaining(run -> shapes.add(new Octagon(run)));
    }
    AdaptiveTracker nearby = new AdaptiveTracker();
    Tile.Action copyTile = nearby::addTile;
    for (Octagon shape : shapes) {
      Bounds area = shape.bounds();
      for (AdaptiveTracker other : others) {
        looks -= other.bitmap.forEachTile(area, copyTile);
        if (other.runs != null) {
          List<Segment> near = other.runs.index().near(shape);
          near.forEach(nearby::addRun);
          looks -= near.size();
        }
      }
      if (looks < 0) {
        return -1;
      }
    }
    long before = nearby.count();
    addTo(nearby);
    return nearby.count() - before;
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

  /**
   * Lists the cells that all of some sets hold, as segments that share none. A cell that is a bit
   * in any of them comes from the first such bitmap, and the rest from the first set's runs.
   */
  static Iterator<Segment> piecesSharedBy(List<AdaptiveTracker> sets) {
    sets.forEach(AdaptiveTracker::separate);
    List<Iterator<Segment>> parts = new ArrayList<>();
    List<RunTracker> earlier = new ArrayList<>();
    for (AdaptiveTracker set : sets) {
      List<Visits> others = new ArrayList<>(earlier);
      others.addAll(sets.subList(earlier.size() + 1, sets.size()));
      parts.add(set.bitmap.pieces(others));
      if (set.runs == null) {
        break;
      }
      earlier.add(set.runs);
    }
    if (earlier.size() == sets.size()) {
      parts.add(earlier.get(0).pieces(earlier.subList(1, earlier.size())));
    }
    return LazyCells.flatMap(parts.iterator(), part -> part);
  }

  @Override
  public Bounds bounds() {
    return extend(new Extent()).bounds();
  }

  /** The lock keeps another reader from erasing bits while these are looked at. */
  synchronized Extent extend(Extent extent) {
    extent.include(bitmap.extent());
    return runs == null ? extent : extent.include(runs.extent);
  }

  @Override
  String name() {
    return "Trackers.adaptive";
  }

  /** Reads start here. The lock lets one reader do the work and shows it to the others. */
  private void separate() {
    if (!isRead) {
      isRead = true; // Not written every time, as readers on other cores would slow each other.
    }
    if (runs != null) {
      synchronized (this) {
        requireNonNull(eraser).separate(runs);
      }
    }
  }
}
