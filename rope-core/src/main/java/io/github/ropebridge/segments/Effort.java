package io.github.ropebridge.segments;

/**
 * Decides when an index is built: once searching without it has taken as long as building it would,
 * and only if it fits in the heap. A few searches thus never build one, and many take at most twice
 * as long as they would have with the index from the start.
 *
 * <p>Threads may race on it, since that only delays the index.
 */
public final class Effort {
  private long spent;

  /**
   * Adds the steps of one search, and tells whether an index of some size is now due. A step looks
   * at one move or run, which takes about as long as building one byte of an index.
   *
   * <p>The count then starts again. So an index that the heap had no room for is considered afresh
   * later, when the collector may have made some.
   */
  public boolean paysFor(long steps, long indexBytes) {
    spent += steps;
    if (spent < indexBytes) {
      return false;
    }
    spent = 0;
    return fits(indexBytes);
  }

  /**
   * An index may take two thirds of the free heap. Free bytes need not lie together, and under G1
   * the large arrays of one that took three quarters have found no place.
   *
   * <p>Garbage counts as used, since asking for a collection would pause the whole host program.
   */
  private static boolean fits(long bytes) {
    Runtime heap = Runtime.getRuntime();
    long free = heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
    return bytes < free / 3 * 2;
  }
}
