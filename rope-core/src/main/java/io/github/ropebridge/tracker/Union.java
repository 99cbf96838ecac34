package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;
import java.util.Iterator;

/** The cells of either of two sets, copied into a tracker that no caller can reach. */
final class Union extends BuiltInVisits {
  private final AdaptiveTracker cells;

  Union(Visits one, Visits other) {
    cells = AdaptiveTracker.copyOf(one, other);
  }

  @Override
  public long count() {
    return cells.count();
  }

  @Override
  public boolean contains(int x, int y) {
    return cells.contains(x, y);
  }

  @Override
  public void forEach(CellConsumer action) {
    cells.forEach(action);
  }

  @Override
  public Bounds bounds() {
    return cells.bounds();
  }

  @Override
  Iterator<Segment> pieces() {
    return cells.pieces();
  }
}
