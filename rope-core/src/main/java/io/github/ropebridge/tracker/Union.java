package io.github.ropebridge.tracker;

import io.github.ropebridge.internal.LineAction;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.segments.Effort;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;
import java.lang.ref.WeakReference;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * The cells of any of some sets, as a short stack of layers that never change. One more set is
 * copied on top, and the layers below it are shared. Layers are merged when they outweigh the one
 * beneath them, so a cell is copied only a few times however long the chain.
 */
final class Union extends BuiltInVisits {
  /** How far a layer is outweighed first. The lowest is not, since that bounds the memory. */
  private static final int FAN_IN = 15;

  /** What asking every layer costs, in the steps of {@link Effort}. */
  private static final int STEPS_PER_QUESTION = 256;

  /** Looking for one tile or run takes about as long as merging this much. */
  private static final int BYTES_PER_LOOK = 16;

  private static final WeakReference<Layer> NONE = new WeakReference<>(null);

  private final Effort questions = new Effort();

  /** Replaced only by a shorter stack of the same cells, so threads need no lock. */
  private volatile Layer top;

  /** All cells in one layer. Held weakly, or each kept link of a chain would keep its own copy. */
  private volatile WeakReference<Layer> flat = NONE;

  private Union(Layer top) {
    this.top = top;
  }

  static Union of(Visits one, Visits other) {
    if (bytesOf(other) > bytesOf(one)) {
      return of(other, one);
    }
    AdaptiveTracker cells = AdaptiveTracker.copyOf(other);
    if (one instanceof Union base && base.top.bytes > cells.bytes()) {
      return new Union(base.balanced().with(cells));
    }
    cells.addAll(one);
    return new Union(Layer.lowest(cells));
  }

  private static long bytesOf(Visits set) {
    return set instanceof Union union ? union.top.bytes : 0;
  }

  /** Merges before a set is added and not after, so that many unions of one base merge it once. */
  private Layer balanced() {
    Layer stack = top;
    Layer kept = stack.below;
    for (Layer layer = stack; layer != null; layer = layer.below) {
      if (stack.bytes - layer.bytes >= layer.ownBytes * (layer.below == null ? 1 : FAN_IN)) {
        kept = layer.below;
      }
    }
    return merge(stack, kept);
  }

  private Layer merge(Layer stack, @Nullable Layer kept) {
    if (stack.below == kept) {
      return stack;
    }
    Layer merged = stack.mergedDownTo(kept);
    top = merged;
    return merged;
  }

  private Layer asked() {
    Layer stack = top;
    Layer merged = stack.below == null ? stack : flat.get();
    if (merged == null && questions.paysFor(STEPS_PER_QUESTION, stack.bytes)) {
      merged = stack.mergedDownTo(null);
      flat = new WeakReference<>(merged);
    }
    return merged == null ? stack : merged;
  }

  @Override
  public long count() {
    return count(top);
  }

  private static long count(Layer layer) {
    if (layer.count < 0) {
      layer.count = layer.below == null ? layer.cells().count() : countAbove(layer, layer.below);
    }
    return layer.count;
  }

  /** A thin layer is counted by what it adds, and a thick one together with the rest. */
  private static long countAbove(Layer layer, Layer rest) {
    boolean isThin = layer.ownBytes * FAN_IN < layer.bytes;
    long looks = layer.bytes / BYTES_PER_LOOK;
    long added = isThin ? layer.cells().countBeyond(rest.trackers(), looks) : -1;
    return added < 0 ? layer.copyOfAll().count() : count(rest) + added;
  }

  @Override
  public boolean contains(int x, int y) {
    Layer layer = asked();
    while (layer != null && !layer.cells().contains(x, y)) {
      layer = layer.below;
    }
    return layer != null;
  }

  @Override
  public Bounds bounds() {
    Extent extent = new Extent();
    asked().trackers().forEach(cells -> cells.extend(extent));
    return extent.bounds();
  }

  @Override
  void forEachCell(Tile.CellAction action) {
    merge(top, null).cells().forEachCell(action);
  }

  @Override
  Iterator<Segment> pieces() {
    return merge(top, null).cells().pieces();
  }

  @Override
  void forEachLine(LineAction action) {
    top.trackers().forEach(cells -> cells.forEachLine(action));
  }

  @Override
  void addTo(AdaptiveTracker target) {
    top.addAllTo(target);
  }
}
