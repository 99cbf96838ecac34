package io.github.ropebridge.tracker;

import java.util.Iterator;

/**
 * The cells of both of two sets. It keeps copies of the two and not the result, since n rows and n
 * columns share n² cells.
 */
final class Intersection extends BuiltInVisits {
  private final AdaptiveTracker one;
  private final AdaptiveTracker other;
  private volatile long count = -1;

  Intersection(Visits one, Visits other) {
    this.one = AdaptiveTracker.copyOf(one);
    this.other = AdaptiveTracker.copyOf(other);
  }

  @Override
  public long count() {
    long known = count;
    if (known < 0) {
      known = one.count() + other.count() - new Union(one, other).count();
      count = known;
    }
    return known;
  }

  @Override
  public boolean contains(int x, int y) {
    return one.contains(x, y) && other.contains(x, y);
  }

  @Override
  Iterator<Segment> pieces() {
    return one.piecesSharedWith(other);
  }
}
