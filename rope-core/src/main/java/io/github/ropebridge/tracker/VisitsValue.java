package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.ComparedByCells;
import io.github.ropebridge.messages.Wording;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A set that compares, hashes and prints by its cells, without listing those of a large one. */
abstract class VisitsValue implements Visits, ComparedByCells {
  /**
   * Up to this size each cell is hashed, since the states of a board share their size and bounds.
   */
  private static final int MAX_HASHED_CELLS = 1 << 14;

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
    if (count() > MAX_HASHED_CELLS) {
      return Objects.hash(count(), bounds());
    }
    long[] sum = {0};
    // A copy is listed, since listing a union would merge its layers for good.
    AdaptiveTracker.copyOf(this).forEachCell((x, y) -> sum[0] += scramble(x, y));
    return Long.hashCode(sum[0]);
  }

  /** With a plain sum, a step left by one cell and a step right by another would cancel out. */
  private static long scramble(int x, int y) {
    return new SplittableRandom(CopiedPoints.key(x, y)).nextLong();
  }

  @Override
  public final String toString() {
    return Wording.cells(name(), count(), this::stream);
  }
}
