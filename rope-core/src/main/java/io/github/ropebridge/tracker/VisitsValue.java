package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.ComparedByCells;
import io.github.ropebridge.messages.Wording;
import org.jspecify.annotations.Nullable;

/** A set that compares, hashes and prints by its cells, without listing those of a large one. */
abstract class VisitsValue implements Visits, ComparedByCells {
  /** A built-in set only grows, so a hash code is good while the count stays the same. */
  private record Hash(int code, long count) {}

  /** Threads that race here store equal values. */
  private @Nullable Hash lastHash;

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
    long count = count();
    Hash hash = lastHash;
    if (hash == null || hash.count != count) {
      hash = new Hash(Long.hashCode(hashSum()), count);
      lastHash = hash;
    }
    return hash.code;
  }

  /** Sums the {@link CellHash} of each cell. */
  long hashSum() {
    long[] sum = {0};
    forEach((x, y) -> sum[0] += CellHash.of(x, y));
    return sum[0];
  }

  @Override
  public final String toString() {
    return Wording.cells(name(), count(), this::stream);
  }
}
