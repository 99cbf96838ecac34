package io.github.ropebridge.segments;

/**
 * Decides when an index is built: once searching without it has cost as much as building it would,
 * and only if it fits in the heap. Threads may race on it, since that only delays the index.
 */
public final class Effort {
  private long spent;

  /**
   * Adds the steps of one search, and tells whether an index of some size is now due. A step looks
   * at one move or run, which takes about as long as building one byte of an index.
   */
  public boolean paysFor(long steps, long indexBytes) {
    spent += steps;
    if (spent < indexBytes) {
      return false;
    }
    spent = 0;
    if (fits(indexBytes)) {
      return true;
    }
    // Garbage counts as used. Building would collect it too, but could not then give up.
    System.gc();
    return fits(indexBytes);
  }

  private static boolean fits(long bytes) {
    Runtime heap = Runtime.getRuntime();
    long room = heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
    return bytes < room - room / 8;
  }
}
