package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;
import java.lang.ref.WeakReference;
import java.util.Iterator;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The cells of any of some sets, as a short stack of {@link Layer}s that never change.
 *
 * <p>Copying both sets would make a running total, {@code all = all.union(walk)}, take quadratic
 * time. So only the new set is copied, on top of the old stack, which the two unions then share.
 * Here small sets a, b, c and so on are added to a large one:
 *
 * <pre>
 *                     d
 *                     c
 *                     b          e
 *           a         a         a-d
 * BASE     BASE      BASE       BASE       BASE+a-z
 *
 *  1.       2.        3.         4.          5.
 * </pre>
 *
 * <p>A query goes through every layer, so the stack is kept short by merging. In 4, the three sets
 * on top of a have been merged with it. In 5, the upper layers had grown as large as the base, and
 * everything was merged. A cell is thus copied only a few times, however long the chain.
 *
 * <p>A small union that is asked very often also gets a flat copy of its cells, which answers about
 * three times as fast. It holds that only weakly, or a program that keeps every union of a chain,
 * and asks each in turn, would fill the heap with copies.
 */
final class Union extends BuiltInVisits {
  /**
   * An upper layer is merged with those above it once they are this many times its size. With a
   * smaller number, a program that keeps every union of a chain needs more memory. With a larger
   * one, the stack is taller and each query slower.
   */
  private static final int FAN_IN = 3;

  /** A layer is thin if the whole stack is more than this many times its size. */
  private static final int SHARE_OF_THIN_LAYER = 15;

  /** The largest stack that gets a flat copy, which any heap can spare. */
  private static final int MAX_BYTES_TO_FLATTEN = 4 << 20;

  /** Asking every layer takes about as long as copying this much. */
  private static final int BYTES_PER_QUERY = 256;

  /** Looking for one tile or run takes about as long as merging this much. */
  private static final int BYTES_PER_LOOKUP = 16;

  private static final WeakReference<Layer> NO_COPY = new WeakReference<>(null);

  /** Replaced only by a shorter stack of the same cells, so threads need no lock. */
  private volatile Layer top;

  private volatile WeakReference<Layer> flatCopy = NO_COPY;

  /** Threads may race on this, since that only delays the copy. */
  private int queriesSinceCopy;

  Union(Layer top) {
    this.top = top;
  }

  /** Builds on the larger stack. If there is none that is worth sharing, both sets are copied. */
  static Union of(Visits one, Visits other) {
    if (stackBytesOf(other) > stackBytesOf(one)) {
      return of(other, one);
    }
    AdaptiveTracker cells = AdaptiveTracker.copyOf(other);
    if (one instanceof Union base && base.top.bytes > cells.bytes()) {
      // Merging before the set is added means that many unions of one base merge it only once.
      Layer stack = base.shorten();
      return new Union(stack.with(cells));
    }
    cells.addAll(one);
    return new Union(Layer.lowest(cells));
  }

  private static long stackBytesOf(Visits set) {
    return set instanceof Union union ? union.top.bytes : 0;
  }

  /** Merges everything down to the lowest layer that is due, and returns the new top. */
  private Layer shorten() {
    Layer stack = top;
    Layer kept = stack.below;
    for (Layer layer = stack; layer != null; layer = layer.below) {
      if (isDueForMerging(layer, stack)) {
        kept = layer.below;
      }
    }
    return mergeAbove(kept, stack);
  }

  /**
   * The lowest layer is due as soon as the others match its size, because only that merge frees the
   * cells that were added twice.
   */
  private static boolean isDueForMerging(Layer layer, Layer stack) {
    long bytesAbove = stack.bytes - layer.bytes;
    return bytesAbove >= (layer.isLowest() ? layer.ownBytes() : FAN_IN * layer.ownBytes());
  }

  /** Makes one layer of all that lie on a kept one, or of the whole stack, and returns it. */
  private Layer mergeAbove(@Nullable Layer kept, Layer stack) {
    boolean isOneLayerAlready = stack.below == kept;
    if (isOneLayerAlready) {
      return stack;
    }
    Layer merged = stack.mergedDownTo(kept);
    top = merged;
    return merged;
  }

  /** A listing must give each cell once, so it merges the whole stack for good. */
  private AdaptiveTracker mergeAll() {
    return mergeAbove(null, top).cells();
  }

  /** Counts a query, and returns the layers to ask: the flat copy if there is one by now. */
  private Layer layersForQuery() {
    Layer stack = top;
    if (stack.isLowest() || stack.bytes > MAX_BYTES_TO_FLATTEN) {
      return stack;
    }
    Layer flat = flatCopy.get();
    if (flat != null) {
      return flat;
    }
    queriesSinceCopy++;
    if (queriesSinceCopy < stack.bytes / BYTES_PER_QUERY) {
      return stack;
    }
    queriesSinceCopy = 0;
    flat = stack.mergedDownTo(null);
    flatCopy = new WeakReference<>(flat);
    return flat;
  }

  @Override
  public long count() {
    return measureFrom(top, Measure.COUNT);
  }

  @Override
  long hashSum() {
    return measureFrom(top, Measure.HASH_SUM);
  }

  /** Measures the cells of a layer and of all below it, and remembers the result there. */
  private static long measureFrom(Layer layer, Measure measure) {
    long value = layer.remembered(measure);
    if (value == Layer.UNKNOWN) {
      Layer rest = layer.below;
      value = rest == null ? measure.of(layer.cells()) : measureAbove(layer, rest, measure);
      layer.remember(measure, value);
    }
    return value;
  }

  /**
   * A small set on a large stack is measured by the cells that it adds, which needs lookups only in
   * its neighbourhood. If that would take longer than copying everything, a copy is measured.
   */
  private static long measureAbove(Layer layer, Layer rest, Measure measure) {
    boolean isThin = layer.ownBytes() * SHARE_OF_THIN_LAYER < layer.bytes;
    if (isThin) {
      long lookupsForACopy = layer.bytes / BYTES_PER_LOOKUP;
      OptionalLong added =
          Overlaps.measureBeyond(layer.cells(), rest.trackers(), measure, lookupsForACopy);
      if (added.isPresent()) {
        return measureFrom(rest, measure) + added.getAsLong();
      }
    }
    return measure.of(layer.copyOfAll());
  }

  @Override
  public boolean contains(int x, int y) {
    Layer layer = layersForQuery();
    while (layer != null && !layer.holds(x, y)) {
      layer = layer.below;
    }
    return layer != null;
  }

  @Override
  public Bounds bounds() {
    Extent extent = new Extent();
    top.trackers().forEach(cells -> cells.extend(extent));
    return extent.bounds();
  }

  @Override
  void forEachCell(Tile.CellAction action) {
    mergeAll().forEachCell(action);
  }

  @Override
  Iterator<Segment> pieces() {
    return mergeAll().pieces();
  }

  @Override
  public long bytes() {
    return top.bytes;
  }

  @Override
  public void copyTo(CellSink sink) {
    top.addAllTo(sink);
  }
}
