package io.github.ropebridge.segments;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Finds the first of many segments that holds a cell, by one binary search for each axis.
 *
 * <p>Each line is cut into stretches on which one segment comes first. Immutable once built.
 *
 * <pre>
 * segment 0       000
 * segment 1    111111111  11
 * stretches    111000111  11
 * </pre>
 */
public final class FirstCover {
  /** What {@link #firstOver} returns for a cell that no segment holds. */
  public static final int NONE = Integer.MAX_VALUE;

  /** The most memory that each segment takes while this is built. */
  public static final int BYTES_TO_BUILD = 64;

  // The two ends of each segment, by its number.
  private final int[] froms;
  private final int[] tos;
  private final List<Stretches> byAxis = new ArrayList<>();

  /** Asks for that many segments, and numbers them from 0. */
  public FirstCover(int count, Supplier<Segment> segments) {
    froms = new int[count];
    tos = new int[count];
    List<LongStream.Builder> keys =
        Stream.generate(LongStream::builder).limit(Axis.values().length).toList();
    for (int i = 0; i < count; i++) {
      Segment segment = segments.get();
      froms[i] = segment.from();
      tos[i] = segment.to();
      keys.get(segment.axis().ordinal()).add(LineKeys.of(segment.line(), i));
    }
    for (Axis axis : Axis.values()) {
      byAxis.add(new Stretches(axis, keys.get(axis.ordinal()).build().toArray()));
    }
  }

  /** Returns the lowest number of a segment that holds a cell. */
  public int firstOver(int x, int y) {
    int first = NONE;
    for (Stretches stretches : byAxis) {
      first = Math.min(first, stretches.firstOver(x, y));
    }
    return first;
  }

  /** The stretches of all the lines of one axis. */
  private final class Stretches {
    private final Axis axis;

    // In order: each stretch's line with its segment's number, and where it starts.
    private final long[] keys;
    private final int[] starts;
    private int size;

    Stretches(Axis axis, long[] unsorted) {
      this.axis = axis;
      // A stretch begins only where a segment begins or ends.
      keys = new long[2 * unsorted.length];
      starts = new int[keys.length];
      long[] sorted = LineKeys.sorted(unsorted, unsorted.length);
      for (int first = 0, end = 1; end <= sorted.length; end++) {
        if (end == sorted.length || LineKeys.line(sorted[end]) != LineKeys.line(sorted[first])) {
          cut(LineKeys.line(sorted[first]), Arrays.copyOfRange(sorted, first, end));
          first = end;
        }
      }
    }

    /**
     * Walks along one line, with the segments that have begun in a queue, lowest number first.
     *
     * @param onLine the keys of its segments, which are overwritten
     */
    private void cut(long line, long[] onLine) {
      // Each becomes its start paired with its number, and so they sort by where they start.
      for (int i = 0; i < onLine.length; i++) {
        int number = LineKeys.index(onLine[i]);
        onLine[i] = Span.of(froms[number], number);
      }
      Arrays.sort(onLine);
      Queue<Integer> begun = new PriorityQueue<>();
      long position = 0;
      int next = 0;
      while (next < onLine.length || !begun.isEmpty()) {
        long nextStart = next < onLine.length ? Span.from(onLine[next]) : Long.MAX_VALUE;
        boolean isAtNextStart = begun.isEmpty() || nextStart == position;
        if (isAtNextStart) {
          position = nextStart;
          begun.add(Span.to(onLine[next]));
          next++;
        } else if (tos[begun.element()] < position) {
          begun.remove(); // It has ended.
        } else {
          int lowest = begun.element();
          addStretch(line, (int) position, lowest);
          position = Math.min(nextStart, tos[lowest] + 1L);
        }
      }
    }

    private void addStretch(long line, int start, int number) {
      keys[size] = LineKeys.of(line, number);
      starts[size] = start;
      size++;
    }

    int firstOver(int x, int y) {
      long line = axis.line(x, y);
      int position = axis.position(x, y);
      int low = 0;
      for (int high = size; low < high; ) {
        int middle = (low + high) >>> 1;
        long there = LineKeys.line(keys[middle]);
        boolean startsByCell = there < line || (there == line && starts[middle] <= position);
        if (startsByCell) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      if (low == 0) {
        return NONE;
      }
      long lastToStart = keys[low - 1];
      int number = LineKeys.index(lastToStart);
      boolean isHeld = LineKeys.line(lastToStart) == line && position <= tos[number];
      return isHeld ? number : NONE;
    }
  }
}
