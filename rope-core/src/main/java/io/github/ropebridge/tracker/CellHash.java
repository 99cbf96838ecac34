package io.github.ropebridge.tracker;

import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;
import java.math.BigInteger;

/**
 * Hashes cells so that a set's hash is their sum, which is the same however the set is stored.
 *
 * <p>The cell (x, y) has the hash g^x * h^y, for two large odd numbers, in arithmetic that wraps at
 * 64 bits. Each step along a straight run multiplies that by one ratio, such as g on a row. The run
 * is thus a geometric series, and even "R 2000000000" is summed in 31 rounds.
 */
final class CellHash {
  private static final Powers G = new Powers(0xd1342543de82ef95L);
  private static final Powers H = new Powers(0x9e3779b97f4a7c15L);

  private CellHash() {}

  static long of(int x, int y) {
    return G.at(x) * H.at(y);
  }

  /** Sums the hashes of a tile's cells, which share the factor of its top left corner. */
  static long ofTile(int left, int top, int[] slab, int firstWord) {
    long[] sum = {0};
    Tile.forEach(slab, firstWord, 0, 0, (column, row) -> sum[0] += G.small(column) * H.small(row));
    return of(left, top) * sum[0];
  }

  /** Sums the hashes of a run's cells. */
  static long of(Segment run) {
    long ratio =
        switch (run.axis()) {
          case ROW -> G.base;
          case COLUMN -> H.base;
          case FALLING -> G.base * H.base;
          case RISING -> G.base * H.inverse;
        };
    return of(run.x(run.from()), run.y(run.from())) * series(ratio, run.length());
  }

  /**
   * Sums 1 + r + r^2 and so on. Each round halves the terms by pairing them, as 1 + r + r^2 + r^3
   * is (1 + r) * (1 + r^2). An odd one out is added first.
   */
  private static long series(long ratio, long terms) {
    long sum = 0;
    long factor = 1;
    for (long left = terms; left > 0; left /= 2) {
      if (left % 2 == 1) {
        sum += factor;
        factor *= ratio;
      }
      factor *= 1 + ratio;
      ratio *= ratio;
    }
    return sum;
  }

  /** The powers of one number, in a table for each byte of the exponent. */
  private static final class Powers {
    private static final int BYTE_VALUES = 256;

    final long base;
    final long inverse;
    private final long[][] byByte = new long[Integer.BYTES][BYTE_VALUES];

    Powers(long base) {
      this.base = base;
      inverse = BigInteger.valueOf(base).modInverse(BigInteger.TWO.pow(Long.SIZE)).longValue();
      long ratio = base;
      for (long[] table : byByte) {
        long power = 1;
        for (int i = 0; i < BYTE_VALUES; i++) {
          table[i] = power;
          power *= ratio;
        }
        ratio = power;
      }
    }

    /** Takes an exponent below 256. */
    long small(int exponent) {
      return byByte[0][exponent];
    }

    /** Exponents count from the plane's edge, so that a run across 0 is still one series. */
    long at(int coordinate) {
      int exponent = coordinate - Integer.MIN_VALUE;
      return byByte[0][exponent & 0xff]
          * byByte[1][(exponent >>> 8) & 0xff]
          * byByte[2][(exponent >>> 16) & 0xff]
          * byByte[3][exponent >>> 24];
    }
  }
}
