package io.github.ropebridge.segments;

import java.util.Arrays;

/**
 * Packs a line's number into the high 33 bits of a key and an index into the rest, so that sorting
 * one array of keys orders segments by line.
 */
final class LineKeys {
  private static final int INDEX_BITS = 31;
  private static final int DIGIT_BITS = 11;
  private static final int DIGITS = 1 << DIGIT_BITS;

  private LineKeys() {}

  static long of(long line, int index) {
    return line << INDEX_BITS | index;
  }

  static long line(long key) {
    return key >> INDEX_BITS;
  }

  static int index(long key) {
    return (int) key & Integer.MAX_VALUE;
  }

  /**
   * Returns the keys in the order of their lines, in this array or another. Many are sorted by
   * radix, several times as fast.
   */
  static long[] sorted(long[] keys, int size) {
    if (size < DIGITS) {
      Arrays.sort(keys, 0, size);
      return keys;
    }
    long[] from = keys;
    long[] to = new long[size];
    for (int shift = INDEX_BITS; shift < Long.SIZE; shift += DIGIT_BITS) {
      copyInOrderOfDigit(shift, from, to, size);
      long[] spare = from;
      from = to;
      to = spare;
    }
    return from;
  }

  /** Keys with equal digits keep their order, and so stay sorted by the lower digits. */
  private static void copyInOrderOfDigit(int shift, long[] from, long[] to, int size) {
    // First count the keys of each digit, and then add the counts up into where its keys begin.
    int[] nextPlace = new int[DIGITS + 1];
    for (int i = 0; i < size; i++) {
      nextPlace[digit(from[i], shift) + 1]++;
    }
    for (int digit = 1; digit < DIGITS; digit++) {
      nextPlace[digit] += nextPlace[digit - 1];
    }
    for (int i = 0; i < size; i++) {
      int digit = digit(from[i], shift);
      to[nextPlace[digit]] = from[i];
      nextPlace[digit]++;
    }
  }

  /** Flips the sign bit, so that negative lines come first. */
  private static int digit(long key, int shift) {
    return (int) ((key ^ Long.MIN_VALUE) >>> shift) & (DIGITS - 1);
  }
}
