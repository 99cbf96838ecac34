package io.github.ropebridge.tracker;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Some cells of a {@link Union}, which never change, on top of the layers that hold the rest.
 *
 * <p>Above the lowest layer, each set is stored once and packed. The trackers that answer questions
 * are made from those and held softly, or else a program that keeps every link of a chain would
 * keep each cell once for every merge.
 */
final class Layer {
  private static final SoftReference<AdaptiveTracker> NONE = new SoftReference<>(null);
  private static final int BYTES_PER_LAYER = 128;

  final @Nullable Layer below;
  final long ownBytes;

  // Of this layer and those below it.
  final long bytes;
  volatile long count = -1;

  private final Consumer<AdaptiveTracker> source;
  private volatile SoftReference<AdaptiveTracker> made;

  private Layer(
      Consumer<AdaptiveTracker> source,
      @Nullable AdaptiveTracker made,
      long ownBytes,
      @Nullable Layer below) {
    this.source = source;
    this.made = made == null ? NONE : new SoftReference<>(made);
    this.ownBytes = ownBytes;
    this.below = below;
    bytes = ownBytes + (below == null ? 0 : below.bytes);
  }

  static Layer lowest(AdaptiveTracker cells) {
    return new Layer(cells::addTo, cells, cells.bytes(), null);
  }

  Layer with(AdaptiveTracker cells) {
    PackedCells packed = cells.packed();
    return new Layer(packed::addTo, cells, packed.bytes() + BYTES_PER_LAYER, this);
  }

  /** Returns the same cells as one layer, on top of a lower one or of none. */
  Layer mergedDownTo(@Nullable Layer kept) {
    Layer merged =
        kept == null
            ? lowest(copyOfAll())
            : new Layer(target -> giveDownTo(kept, target), null, bytes - kept.bytes, kept);
    merged.count = count;
    return merged;
  }

  /** The target replaces these layers' trackers, which the collector would only copy about. */
  private void giveDownTo(Layer kept, AdaptiveTracker target) {
    for (Layer layer = this; layer != kept && layer != null; layer = layer.below) {
      layer.addOwnTo(target);
      layer.made = NONE;
    }
  }

  void addAllTo(AdaptiveTracker target) {
    for (Layer layer = this; layer != null; layer = layer.below) {
      layer.addOwnTo(target);
    }
  }

  private void addOwnTo(AdaptiveTracker target) {
    AdaptiveTracker cells = made.get();
    if (cells == null) {
      source.accept(target);
    } else {
      cells.addTo(target);
    }
  }

  AdaptiveTracker copyOfAll() {
    AdaptiveTracker copy = new AdaptiveTracker();
    addAllTo(copy);
    return copy;
  }

  /** Returns this layer's own cells. Threads that race here make equal trackers. */
  AdaptiveTracker cells() {
    AdaptiveTracker cells = made.get();
    if (cells == null) {
      cells = new AdaptiveTracker();
      source.accept(cells);
      made = new SoftReference<>(cells);
    }
    return cells;
  }

  List<AdaptiveTracker> trackers() {
    List<AdaptiveTracker> all = new ArrayList<>();
    for (Layer layer = this; layer != null; layer = layer.below) {
      all.add(layer.cells());
    }
    return all;
  }
}
