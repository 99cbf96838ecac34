package io.github.ropebridge.benchmarks.baselines;

import io.github.ropebridge.tracker.VisitTracker;
import org.roaringbitmap.longlong.LongBitmapDataProvider;
import org.roaringbitmap.longlong.Roaring64Bitmap;
import org.roaringbitmap.longlong.Roaring64NavigableMap;

/** Either of RoaringBitmap's 64-bit sets as a tracker. */
public final class RoaringTracker implements VisitTracker {
  private final LongBitmapDataProvider keys;

  public RoaringTracker(LongBitmapDataProvider keys) {
    this.keys = keys;
  }

  /** Does what Roaring advises before a set is kept. */
  public void compact() {
    if (keys instanceof Roaring64Bitmap trie) {
      trie.runOptimize();
    } else if (keys instanceof Roaring64NavigableMap map) {
      map.runOptimize();
    }
    keys.trim();
  }

  /** Gives each 16-bit container a 256×256 square, so that a path stays in one for many steps. */
  private static long key(int x, int y) {
    return (long) (x >>> 8) << 40 | (long) (y >>> 8) << 16 | (y & 0xff) << 8 | (x & 0xff);
  }

  @Override
  public void visit(int x, int y) {
    keys.addLong(key(x, y));
  }

  @Override
  public long count() {
    return keys.getLongCardinality();
  }

  @Override
  public boolean contains(int x, int y) {
    return keys.contains(key(x, y));
  }

  @Override
  public void forEach(CellConsumer action) {
    keys.forEach(key -> action.accept((int) ((key >>> 40) << 8 | (key & 0xff)), (int) (key >>> 8)));
  }
}
