package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.bulk.StoredCells;

/** Copies any set. If that lists a long line cell after cell, only the line's ends are stored. */
final class Copier implements Visits.CellConsumer, StoredCells.Reader {
  private final CellSink target;
  private final Streak line = new Streak();

  private Copier(CellSink target) {
    this.target = target;
  }

  static void copy(Visits set, CellSink target) {
    boolean isScattered = set instanceof CopiedPoints points && points.areScattered();
    Copier copier = new Copier(isScattered ? new ScatteredCells(target) : target);
    set.forEach(copier);
    copier.endLine();
  }

  @Override
  public void read(StoredCells set) {
    set.copyTo(target);
  }

  @Override
  public void accept(int x, int y) {
    if (!line.isContinuedBy(x, y)) {
      endLine();
    }
    line.add(x, y);
  }

  private void endLine() {
    line.copyTo(target);
    line.clear();
  }
}
