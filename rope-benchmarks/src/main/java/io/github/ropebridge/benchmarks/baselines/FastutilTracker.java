package io.github.ropebridge.benchmarks.baselines;

import io.github.ropebridge.tracker.VisitTracker;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/** fastutil's {@code LongOpenHashSet} as a tracker. */
public final class FastutilTracker implements VisitTracker {
  private final LongOpenHashSet keys = new LongOpenHashSet();

  private static long key(int x, int y) {
    return (long) x << 32 | Integer.toUnsignedLong(y);
  }

  @Override
  public void visit(int x, int y) {
    keys.add(key(x, y));
  }

  @Override
  public long count() {
    return keys.size();
  }

  @Override
  public boolean contains(int x, int y) {
    return keys.contains(key(x, y));
  }

  @Override
  public void forEach(CellConsumer action) {
    keys.forEach((long key) -> action.accept((int) (key >> 32), (int) key));
  }
}
