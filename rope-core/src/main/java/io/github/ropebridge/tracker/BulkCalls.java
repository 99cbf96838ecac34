package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Direction;
import java.util.Objects;

/** Decodes and checks the arguments of the bulk calls. */
final class BulkCalls {
  /** So many steps of a batch are enough to tell how often it turns. */
  private static final int SAMPLE = 256;

  private static final int[] DX = new int[8];
  private static final int[] DY = new int[8];

  static {
    for (Direction direction : Direction.values()) {
      DX[direction.ordinal()] = direction.dx();
      DY[direction.ordinal()] = direction.dy();
    }
  }

  private BulkCalls() {}

  static int dx(int ordinal) {
    return DX[ordinal];
  }

  static int dy(int ordinal) {
    return DY[ordinal];
  }

  static void checkBatch(byte[] directions, int count) {
    Objects.checkFromIndexSize(
        0, count, requireNonNull(directions, "directions must not be null").length);
  }

  /** Counts the straight stretches in a batch, or in a long one estimates them from its start. */
  static int countRuns(byte[] directions, int count) {
    checkBatch(directions, count);
    int sample = Math.min(count, SAMPLE);
    int runs = Math.min(count, 1);
    for (int i = 1; i < sample; i++) {
      // Adds 1 at each turn without a branch: any difference, negated, has its sign bit set.
      int difference = directions[i] ^ directions[i - 1];
      runs += -difference >>> (Integer.SIZE - 1);
    }
    return count <= SAMPLE ? runs : (int) ((long) runs * count / SAMPLE);
  }

  static void checkRun(int x, int y, Direction direction, long cells) {
    requireNonNull(direction, "direction must not be null");
    long room = Math.min(cellsToEdge(x, direction.dx()), cellsToEdge(y, direction.dy()));
    if (cells < 0 || cells > room) {
      throw new IllegalArgumentException(
          "a run %s from (%s, %s) has 0 to %s cells within the int range, but cells was %s"
              .formatted(direction, x, y, room, cells));
    }
  }

  private static long cellsToEdge(long from, int sign) {
    if (sign == 0) {
      return Long.MAX_VALUE;
    }
    return 1 + (sign > 0 ? Integer.MAX_VALUE - from : from - Integer.MIN_VALUE);
  }
}
