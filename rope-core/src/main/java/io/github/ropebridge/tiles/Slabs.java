package io.github.ropebridge.tiles;

import java.util.Arrays;

/**
 * Hands out zeroed blocks of {@code int}s from a few large arrays, so that millions of tiles cost
 * no object headers and give the garbage collector nothing to copy.
 *
 * <p>A handle names a slab and a place in it, and is never 0.
 */
public final class Slabs {
  /** Block sizes are multiples of this. */
  private static final int UNIT = 32;

  private static final int UNIT_BITS = 15;

  /**
   * Just under 4 MiB, since an array's header would spill a full 4 MiB into another heap region.
   */
  private static final int MAX_LENGTH = (UNIT << UNIT_BITS) - UNIT;

  private int[][] slabs = {{}};
  private int last;
  private int used;
  private long bytes;

  public int allocate(int length) {
    if (used + length > slabs[last].length) {
      // Growing by a quarter leaves little unused, and fresh memory is slow to clear.
      int next =
          length + (int) Math.min(MAX_LENGTH - length, bytes / Integer.BYTES / 4 / length * length);
      if (++last == slabs.length) {
        slabs = Arrays.copyOf(slabs, 2 * last);
      }
      slabs[last] = new int[next];
      used = 0;
    }
    int handle = last << UNIT_BITS | used / UNIT;
    used += length;
    bytes += (long) length * Integer.BYTES;
    return handle;
  }

  /** Tells how much has been handed out. */
  public long bytes() {
    return bytes;
  }

  public long countBits() {
    long bits = 0;
    for (int slab = 1; slab <= last; slab++) {
      int inSlab = 0;
      for (int word : slabs[slab]) {
        inSlab += Integer.bitCount(word);
      }
      bits += inSlab;
    }
    return bits;
  }

  public int[] array(int handle) {
    return slabs[handle >>> UNIT_BITS];
  }

  public static int offset(int handle) {
    return (handle & ((1 << UNIT_BITS) - 1)) * UNIT;
  }
}
