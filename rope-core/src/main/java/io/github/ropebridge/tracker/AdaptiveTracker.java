package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps long runs by their ends and other cells in a bitmap, so one input can mix both kinds.
 *
 * <p>Bits are quick, but a path that never comes back takes about five bytes a cell as bits. So the
 * bitmap has a budget: a fixed allowance, and a few more bytes for each straight run. While it is
 * over that budget, short runs are kept by their ends too. Memory therefore follows the number of
 * turns on any path.
 *
 * <p>Before a read, cells that a run also holds are cleared from the bitmap. The two parts are then
 * disjoint and their counts add up.
 */
final class AdaptiveTracker extends BuiltInVisits implements VisitTracker {
  /** Ample for a puzzle, and small enough for a hundred trackers at once. */
  private static final int FREE_BYTES = 1 << 19;

  /** About where a segment becomes quicker than its bits. */
  private static final int LONG_RUN = 64;

  /** The few short runs between long ones, which would have a page to themselves. */
  private static final int RUNS_IN_BEND = 4;

  /** What a run in the bitmap adds to the budget: a little more than it would cost as a segment. */
  private static final int BYTES_PER_RUN = 48;

  /** What a run kept as a segment adds, so that the bitmap is tried again from time to time. */
  private static final int BYTES_PER_DIVERTED_RUN = 4;

  private final BitmapTracker bitmap = new BitmapTracker();

  /** How many bytes the bitmap may take. */
  private long budget;

  private int bendRunsLeft;
  private @Nullable RunTracker runs;
  private @Nullable Eraser eraser;

  AdaptiveTracker() {
    this(FREE_BYTES);
  }

  AdaptiveTracker(long freeBytes) {
    this.budget = freeBytes;
  }

  static AdaptiveTracker copyOf(BuiltInVisits set) {
    AdaptiveTracker copy = new AdaptiveTracker();
    copy.addAll(set);
    return copy;
  }

  void addAll(BuiltInVisits set) {
    set.forEachStored(this::addTile, this::addRun);
  }

  void addTile(int left, int top, int[] slab, int firstWord) {
    bitmap.addTile(left, top, slab, firstWord);
  }

  void addRun(Segment run) {
    runs().add(run);
  }

  @Override
  public void visit(int x, int y) {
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
    boolean overBudget = bitmap.bytes() > budget;
    budget += (long) shortRuns * (overBudget ? BYTES_PER_DIVERTED_RUN : BYTES_PER_RUN);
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
  void forEachStored(Tile.Action onTile, Consumer<Segment> onRun) {
    parts().forEach(part -> part.forEachStored(onTile, onRun));
  }

  @Override
  int version() {
    return bitmap.version() + (runs == null ? 0 : runs.version());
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
    for (int i = 0; i < sets.size(); i++) {
      List<AdaptiveTracker> earlier = sets.subList(0, i);
      List<AdaptiveTracker> later = sets.subList(i + 1, sets.size());
      parts.add(
          sets.get(i)
              .bitmap
              .pieces(
                  cell ->
                      earlier.stream().allMatch(set -> set.runs != null && set.runs.contains(cell))
                          && later.stream().allMatch(set -> set.contains(cell))));
    }
    if (sets.stream().allMatch(set -> set.runs != null)) {
      parts.add(sets.get(0).runs().pieces(run -> partsInRuns(run, sets.subList(1, sets.size()))));
    }
    return LazyCells.flatMap(parts.iterator(), part -> part);
  }

  private static List<Segment> partsInRuns(Segment run, List<AdaptiveTracker> sets) {
    List<Segment> parts = List.of(run);
    for (AdaptiveTracker set : sets) {
      List<Segment> held = new ArrayList<>();
      parts.forEach(part -> held.addAll(set.runs().index().heldPartsOf(part)));
      parts = held;
    }
    return parts;
  }

  /** The lock keeps another reader from erasing bits while these are looked at. */
  @Override
  public synchronized Bounds bounds() {
    if (runs == null || runs.size() == 0) {
      return bitmap.bounds();
    }
    Bounds ofRuns = runs.bounds();
    if (bitmap.count() == 0) {
      return ofRuns;
    }
    Bounds bits = bitmap.bounds();
    return ofRuns.including(bits.minX(), bits.minY()).including(bits.maxX(), bits.maxY());
  }

  @Override
  String name() {
    return "Trackers.adaptive";
  }

  /** Reads start here. The lock lets one reader do the work and shows it to the others. */
  private void separate() {
    if (runs != null) {
      synchronized (this) {
        requireNonNull(eraser).separate(runs);
      }
    }
  }
}
