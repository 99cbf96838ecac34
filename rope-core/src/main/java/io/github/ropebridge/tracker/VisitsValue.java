package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.ComparedByCells;
import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.model.Bounds;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A set that compares, hashes and prints by its cells, without listing a long move's. */
abstract class VisitsValue implements Visits, ComparedByCells {
  /** Names this kind of set in {@link #toString}. */
  String name() {
    return "Visits";
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    if (this == other) {
      return true;
    }
    return other instanceof ComparedByCells
        && other instanceof Visits cells
        && count() == cells.count()
        && count() == intersection(cells).count();
  }

  @Override
  public final int hashCode() {
    if (count() == 0) {
      return 0;
    }
    Bounds bounds = bounds();
    return Objects.hash(count(), bounds, sampleWithin(bounds));
  }

  /**
   * Gives a bit for each of some fixed cells. That tells apart sets of one size in one frame, such
   * as the states of a board.
   */
  private int sampleWithin(Bounds bounds) {
    SplittableRandom sameEachTime = new SplittableRandom(0);
    int sample = 0;
    for (int bit = 0; bit < Integer.SIZE; bit++) {
      int x = (int) (bounds.minX() + sameEachTime.nextLong(bounds.width()));
      int y = (int) (bounds.minY() + sameEachTime.nextLong(bounds.height()));
      sample |= contains(x, y) ? 1 << bit : 0;
    }
    return sample;
  }

  @Override
  public final String toString() {
    return Wording.cells(name(), count(), this::stream);
  }
}
