package io.github.ropebridge.segments;

/**
 * Packs the two ends of a stretch of a line into a {@code long}, with the first end in the upper
 * half, so that sorting an array of spans orders them by where they start.
 */
final class Span {
  private Span() {}

  static long of(int from, int to) {
    return (long) from << Integer.SIZE | Integer.toUnsignedLong(to);
  }

  static int from(long span) {
    return (int) (span >> Integer.SIZE);
  }

  static int to(long span) {
    return (int) span;
  }
}
