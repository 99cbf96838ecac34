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
 */
public final class FirstCover {
  /** What {@link #firstOver} returns for a cell that no segment holds. */
  public static final int NONE = Integer.MAX_VALUE;

  /** The most memory that each segment takes while this is built. */
  public static final int BYTES_TO_BUILD = 64;

  /** By segment. */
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

    /** Walks along one line, with the segments that have begun in a queue by their number. */
    private void cut(long line, long[] onLine) {
      Arrays.setAll(
          onLine,
          i -> (long) froms[LineKeys.index(onLine[i])] << Integer.SIZE | LineKeys.index(onLine[i]));
      Arrays.sort(onLine);
      Queue<Integer> begun = new PriorityQueue<>();
      long position = 0;
      for (int next = 0; next < onLine.length || !begun.isEmpty(); ) {
        long nextStart = next < onLine.length ? onLine[next] >> Integer.SIZE : Long.MAX_VALUE;
        if (begun.isEmpty() || nextStart == position) {
          position = nextStart;
          begun.add((int) onLine[next++]);
        } else if (tos[begun.element()] < position) {
          begun.remove();
        } else {
          keys[size] = LineKeys.of(line, begun.element());
          starts[size++] = (int) position;
          position = Math.min(nextStart, tos[begun.element()] + 1L);
        }
      }
    }

    int firstOver(int x, int y) {
      long line = axis.line(x, y);
      int position = axis.position(x, y);
      int low = 0;
      for (int high = size; low < high; ) {
        int middle = (low + high) >>> 1;
        long there = LineKeys.line(keys[middle]);
        if (there < line || (there == line && starts[middle] <= position)) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      boolean isHeld =
          low > 0
              && LineKeys.line(keys[low - 1]) == line
              && position <= tos[LineKeys.index(keys[low - 1])];
      return isHeld ? LineKeys.index(keys[low - 1]) : NONE;
    }
  }
}
