package io.github.ropebridge.benchmarks.baselines;

import io.github.ropebridge.model.Point;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.HashSet;
import java.util.Set;

/** A {@code HashSet<Point>} as a tracker. */
public final class HashSetTracker implements VisitTracker {
  private final Set<Point> cells = new HashSet<>();

  @Override
  public void visit(int x, int y) {
    cells.add(new Point(x, y));
  }

  @Override
  public long count() {
    return cells.size();
  }

  @Override
  public boolean contains(int x, int y) {
    return cells.contains(new Point(x, y));
  }

  @Override
  public void forEach(CellConsumer action) {
    cells.forEach(cell -> action.accept(cell.x(), cell.y()));
  }
}
