package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.bulk.CellSink;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Some cells of a {@link Union}, which never change, on top of the layers that hold the rest.
 *
 * <p>Only a tracker can answer queries, but a layer holds its cells for good in the smallest form
 * that it can, and makes the tracker from that. This stack had sets a and b added, which were then
 * merged, and last c:
 *
 * <pre>
 * layer    holds for good                       holds softly
 *   c      c, packed                            a tracker of c
 *  a-b     the old layers a and b, each packed  a tracker of a and b
 * BASE     its tracker
 * </pre>
 *
 * <p>The collector clears a soft reference only when memory runs short. A running total, which
 * keeps just its latest union, therefore finds its trackers still there and stays fast. A program
 * that keeps every union of a chain would hold each cell once more for each merge. It loses those
 * trackers instead, and each is made again if its union is asked.
 */
final class Layer {
  /** A hash sum that happens to have this value is merely worked out again. */
  static final long UNKNOWN = -1;

  private static final SoftReference<AdaptiveTracker> NO_TRACKER = new SoftReference<>(null);

  /** What a layer's own objects take, so that even an empty set weighs something. */
  private static final int BYTES_PER_LAYER = 128;

  final @Nullable Layer below;

  /** The memory that this layer and all below it hold for good. */
  final long bytes;

  /**
   * Holds all of its own cells, so that most lookups need not ask it. The lowest layer has none.
   */
  private final @Nullable Extent reach;

  // Each Measure of the distinct cells of this layer and all below it.
  private volatile long count = UNKNOWN;
  private volatile long hashSum = UNKNOWN;

  /** Adds this layer's own cells to a sink, from what it holds for good. */
  private final Consumer<CellSink> source;

  private volatile SoftReference<AdaptiveTracker> tracker;

  private Layer(
      Consumer<CellSink> source,
      @Nullable AdaptiveTracker tracker,
      long bytes,
      @Nullable Extent reach,
      @Nullable Layer below) {
    this.source = source;
    this.tracker = tracker == null ? NO_TRACKER : new SoftReference<>(tracker);
    this.bytes = bytes;
    this.reach = reach;
    this.below = below;
  }

  /** Its source is the tracker itself, which is therefore never collected. */
  static Layer lowest(AdaptiveTracker cells) {
    return new Layer(cells::copyTo, cells, cells.bytes(), null, null);
  }

  boolean isLowest() {
    return below == null;
  }

  /** Returns the memory that this layer alone holds for good. */
  long ownBytes() {
    return below == null ? bytes : bytes - below.bytes;
  }

  /** Returns a measure of this layer and all below it, or {@link #UNKNOWN}. */
  long remembered(Measure measure) {
    return measure == Measure.COUNT ? count : hashSum;
  }

  void remember(Measure measure, long value) {
    if (measure == Measure.COUNT) {
      count = value;
    } else {
      hashSum = value;
    }
  }

  /** Returns a new layer on top of this one. */
  Layer with(AdaptiveTracker cells) {
    PackedCells packed = cells.packed();
    long allBytes = bytes + packed.bytes() + BYTES_PER_LAYER;
    return new Layer(packed::copyTo, cells, allBytes, packed.reach(), this);
  }

  /**
   * Returns the same cells as one layer, on top of a lower one or of none. A new upper layer copies
   * nothing until it is asked.
   */
  Layer mergedDownTo(@Nullable Layer kept) {
    Layer merged =
        kept == null
            ? lowest(copyOfAll())
            : new Layer(
                target -> handOverDownTo(kept, target), null, bytes, reachDownTo(kept), kept);
    merged.count = count;
    merged.hashSum = hashSum;
    return merged;
  }

  private Extent reachDownTo(Layer kept) {
    Extent all = new Extent();
    for (Layer layer = this; layer != kept && layer != null; layer = layer.below) {
      all.include(requireNonNull(layer.reach));
    }
    return all;
  }

  /** Tells whether this layer itself holds a cell. */
  boolean holds(int x, int y) {
    return (reach == null || reach.contains(x, y)) && cells().contains(x, y);
  }

  /**
   * Fills the tracker of the merged layer, and drops those of the layers that it replaces. A
   * running total never asks them again, yet they would stay until the heap was full, and make
   * every collection until then slower.
   */
  private void handOverDownTo(Layer kept, CellSink target) {
    for (Layer layer = this; layer != kept && layer != null; layer = layer.below) {
      layer.addOwnTo(target);
      layer.tracker = NO_TRACKER;
    }
  }

  /** Adds the cells of this layer and of all below it. */
  void addAllTo(CellSink target) {
    for (Layer layer = this; layer != null; layer = layer.below) {
      layer.addOwnTo(target);
    }
  }

  private void addOwnTo(CellSink target) {
    AdaptiveTracker cells = tracker.get();
    if (cells == null) {
      source.accept(target);
    } else {
      cells.copyTo(target);
    }
  }

  AdaptiveTracker copyOfAll() {
    AdaptiveTracker copy = new AdaptiveTracker();
    addAllTo(copy);
    return copy;
  }

  /** Returns this layer's own cells. Threads that race here make equal trackers. */
  AdaptiveTracker cells() {
    AdaptiveTracker cells = tracker.get();
    if (cells == null) {
      cells = new AdaptiveTracker();
      source.accept(cells);
      tracker = new SoftReference<>(cells);
    }
    return cells;
  }

  /** Returns the cells of this layer and of each below it. */
  List<AdaptiveTracker> trackers() {
    List<AdaptiveTracker> all = new ArrayList<>();
    for (Layer layer = this; layer != null; layer = layer.below) {
      all.add(layer.cells());
    }
    return all;
  }
}
