package io.github.ropebridge.segments;

import java.util.function.IntFunction;

/**
 * Orders the numbers of some segments so that neighbours in the order are alike in place and size.
 * That keeps the shape around any few of them tight, even in a spiral.
 *
 * <p>It works in place, as quicksort does. It takes the key whose values spread widest, moves the
 * segments in the lower half of that spread to the front, and then orders each half.
 */
final class SegmentOrder {
  /** So few segments share a leaf with others anyway. */
  private static final int FEW = 8;

  /** What segments are told apart by. */
  private enum Key {
    /** The axis, and for a diagonal its parity. Segments that differ here never sit together. */
    KIND,
    LINE,
    FROM,
    TO;

    long of(Segment segment) {
      return switch (this) {
        case KIND -> 2L * segment.axis().ordinal() + (segment.isOddDiagonal() ? 1 : 0);
        case LINE -> segment.line();
        case FROM -> segment.from();
        case TO -> segment.to();
      };
    }
  }

  private final IntFunction<Segment> segments;
  private final boolean isByLineFirst;
  private final int[] numbers;

  private SegmentOrder(int size, IntFunction<Segment> segments, boolean isByLineFirst) {
    this.segments = segments;
    this.isByLineFirst = isByLineFirst;
    this.numbers = new int[size];
  }

  /**
   * Returns the numbers from 0 to below a size, in order.
   *
   * @param isByLineFirst whether all the segments of a line must stay together
   */
  static int[] of(int size, IntFunction<Segment> segments, boolean isByLineFirst) {
    SegmentOrder order = new SegmentOrder(size, segments, isByLineFirst);
    Spread all = new Spread();
    for (int number = 0; number < size; number++) {
      order.numbers[number] = number;
      all.include(segments.apply(number));
    }
    order.arrange(0, size, all);
    return order.numbers;
  }

  /** Each level halves the spread of one key, so the recursion is at most some 100 deep. */
  private void arrange(int start, int end, Spread spread) {
    Key key = keyToSplit(spread);
    if (end - start <= FEW || spread.width(key) == 0) {
      return;
    }
    long middle = spread.middle(key);
    Spread lower = new Spread();
    Spread upper = new Spread();
    int split = start;
    for (int i = start; i < end; i++) {
      int number = numbers[i];
      Segment segment = segments.apply(number);
      if (key.of(segment) <= middle) {
        lower.include(segment);
        numbers[i] = numbers[split];
        numbers[split] = number;
        split++;
      } else {
        upper.include(segment);
      }
    }
    arrange(start, split, lower);
    arrange(split, end, upper);
  }

  private Key keyToSplit(Spread spread) {
    if (spread.width(Key.KIND) > 0) {
      return Key.KIND;
    }
    if (isByLineFirst && spread.width(Key.LINE) > 0) {
      return Key.LINE;
    }
    Key widerEnd = spread.width(Key.FROM) > spread.width(Key.TO) ? Key.FROM : Key.TO;
    return spread.width(Key.LINE) > spread.width(widerEnd) ? Key.LINE : widerEnd;
  }

  /** The least and the greatest value of each key among some segments. */
  private static final class Spread {
    private final long[] least = {Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE};
    private final long[] most = {Long.MIN_VALUE, Long.MIN_VALUE, Long.MIN_VALUE, Long.MIN_VALUE};

    void include(Segment segment) {
      include(Key.KIND, Key.KIND.of(segment));
      include(Key.LINE, segment.line());
      include(Key.FROM, segment.from());
      include(Key.TO, segment.to());
    }

    private void include(Key key, long value) {
      least[key.ordinal()] = Math.min(least[key.ordinal()], value);
      most[key.ordinal()] = Math.max(most[key.ordinal()], value);
    }

    long width(Key key) {
      return most[key.ordinal()] - least[key.ordinal()];
    }

    long middle(Key key) {
      return least[key.ordinal()] + width(key) / 2;
    }
  }
}
