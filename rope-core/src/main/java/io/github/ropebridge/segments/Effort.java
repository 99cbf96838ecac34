package io.github.ropebridge.segments;

/**
 * Decides when a {@link SegmentTree} is worth building: once searching without it has taken as long
 * as building it would. A few searches thus never build one, and many take at most twice as long as
 * they would have with the tree from the start.
 *
 * <p>Threads may race on it, since that only delays the tree.
 */
public final class Effort {
  /** Building takes about as long for each segment as a search takes to pass so many. */
  private static final int STEPS_PER_SEGMENT = 64;

  private long stepsLeft;

  public Effort(int segments) {
    stepsLeft = (long) STEPS_PER_SEGMENT * segments;
  }

  /** Notes that a search has looked at so many moves or runs. */
  public void spend(long steps) {
    stepsLeft -= steps;
  }

  public boolean hasPaidForTree() {
    return stepsLeft <= 0;
  }
}
