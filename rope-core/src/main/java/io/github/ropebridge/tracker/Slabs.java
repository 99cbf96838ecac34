package io.github.ropebridge.tracker;

import java.util.Arrays;

/**
 * Hands out zeroed blocks of {@code int}s from a few large arrays, so that millions of tiles cost
 * no object headers and give the garbage collector nothing to copy.
 *
 * <p>A handle names a slab and a place in it, and is never 0.
 */
final class Slabs {
  /** Block sizes are multiples of this. */
  private static final int UNIT = 32;

  private static final int UNIT_BITS = 15;

  /**
   * Just under 4 MiB, since an array's header would spill a full 4 MiB into another heap region.
   */
  private static final int MAX_LENGTH = (UNIT << UNIT_BITS) - UNIT;

  private int[][] slabs = {{}, new int[3 * UNIT]};
  private int last = 1;
  private int used;
  private long bytes;

  int allocate(int length) {
    if (used + length > slabs[last].length) {
      int next = Math.min(MAX_LENGTH, 2 * slabs[last].length);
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
  long bytes() {
    return bytes;
  }

  int[] array(int handle) {
    return slabs[handle >>> UNIT_BITS];
  }

  static int offset(int handle) {
    return (handle & ((1 << UNIT_BITS) - 1)) * UNIT;
  }
}
