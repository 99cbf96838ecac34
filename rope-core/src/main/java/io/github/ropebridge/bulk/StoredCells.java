package io.github.ropebridge.bulk;

/** A built-in set, which can be weighed without counting its cells and copied without them. */
public interface StoredCells {
  /** Estimates the memory that the cells take, which is also the measure of copying them. */
  long bytes();

  /** Counts the crossings that {@link #copyTo} must work out one by one, as in an intersection. */
  default long crossings() {
    return 0;
  }

  void copyTo(CellSink sink);

  /**
   * An action for {@code Visits.forEach} that would rather have a built-in set whole than cell by
   * cell. A user's tracker that hands such an action on to a built-in one is thus read as quickly
   * as that one, which the manual promises.
   */
  interface Reader {
    void read(StoredCells set);
  }
}
