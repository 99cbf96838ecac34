package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The cells of any of some sets.
 *
 * <p>A union is a tree whose leaves are frozen copies, so one more set costs only its own copy. The
 * first read gathers the leaves in a tracker. If a union further down has such a tracker, this one
 * takes it over, which keeps a count after each of many unions cheap too.
 */
final class Union extends BuiltInVisits {
  /** Leaves may overlap. They are merged when they outweigh the largest by this much. */
  private static final int SPARE_BYTES = 1 << 22;

  private static final int BYTES_PER_NODE = 128;

  private final @Nullable FrozenCells leaf;

  /** The heavier comes first, since its tracker is the one worth taking. */
  private final List<Union> sides;

  private final long bytes;
  private final long largestLeaf;
  private @Nullable AdaptiveTracker cells;

  /** Set once the tracker is read outside the lock, after which it may never change. */
  private boolean isShared;

  private Union(FrozenCells leaf, @Nullable AdaptiveTracker cells) {
    this.leaf = leaf;
    this.cells = cells;
    this.sides = List.of();
    this.bytes = leaf.bytes();
    this.largestLeaf = bytes;
  }

  private Union(Union one, Union other) {
    this.leaf = null;
    this.sides = one.bytes >= other.bytes ? List.of(one, other) : List.of(other, one);
    this.bytes = one.bytes + other.bytes + BYTES_PER_NODE;
    this.largestLeaf = Math.max(one.largestLeaf, other.largestLeaf);
  }

  static Union of(Visits one, Visits other) {
    Union both = new Union(frozen(one), frozen(other));
    if (both.bytes <= 2 * both.largestLeaf + SPARE_BYTES) {
      return both;
    }
    AdaptiveTracker merged = both.cells();
    return new Union(new FrozenCells(merged), merged);
  }

  private static Union frozen(Visits set) {
    return set instanceof Union union
        ? union
        : new Union(new FrozenCells(BuiltInVisits.of(set)), null);
  }

  private synchronized AdaptiveTracker cells() {
    if (cells == null) {
      cells = gather();
    }
    return cells;
  }

  /** Walks without recursion, since a reduction makes the tree as deep as it is large. */
  private AdaptiveTracker gather() {
    AdaptiveTracker taken = null;
    List<FrozenCells> leaves = new ArrayList<>();
    for (Deque<Union> open = new ArrayDeque<>(List.of(this)); !open.isEmpty(); ) {
      Union next = open.pop();
      if (taken == null) {
        taken = next.giveUpTracker();
        if (taken != null) {
          continue;
        }
      }
      if (next.leaf != null) {
        leaves.add(next.leaf);
      } else {
        open.push(next.sides.get(1));
        open.push(next.sides.get(0));
      }
    }
    AdaptiveTracker all = taken == null ? new AdaptiveTracker() : taken;
    leaves.forEach(each -> each.addTo(all));
    return all;
  }

  private synchronized @Nullable AdaptiveTracker giveUpTracker() {
    AdaptiveTracker given = isShared ? null : cells;
    if (given != null) {
      cells = null;
    }
    return given;
  }

  private synchronized AdaptiveTracker shared() {
    AdaptiveTracker tracker = cells();
    isShared = true;
    return tracker;
  }

  @Override
  public synchronized long count() {
    return cells().count();
  }

  @Override
  public synchronized boolean contains(int x, int y) {
    return cells().contains(x, y);
  }

  @Override
  public synchronized Bounds bounds() {
    return cells().bounds();
  }

  @Override
  void forEachCell(Tile.CellAction action) {
    shared().forEachCell(action);
  }

  @Override
  Iterator<Segment> pieces() {
    return shared().pieces();
  }

  @Override
  synchronized void forEachStored(Tile.Action onTile, Consumer<Segment> onRun) {
    cells().forEachStored(onTile, onRun);
  }

  @Override
  int version() {
    return 0;
  }
}
