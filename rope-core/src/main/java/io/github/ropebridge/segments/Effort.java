package io.github.ropebridge.segments;

/**
 * Decides when an index is worth building: once searching without it has taken as long as building
 * it would. A few searches thus never build one, and many take at most twice as long as they would
 * have with the index from the start. Whether it then fits is a question for {@link Heap}.
 *
 * <p>Threads may race on it, since that only delays the index.
 */
public final class Effort {
  private long spent;

  /**
   * Adds the steps of one search, and tells whether an index of some size is now paid for. A step
   * looks at one move or run, which takes about as long as building one byte of an index.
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
    return true;
  }
}
