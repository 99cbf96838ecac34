package io.github.ropebridge.segments;

import java.util.Arrays;
import java.util.List;

/** A growable list of segments of one axis, packed into 16 bytes each. */
final class SegmentList {
  private static final long[] EMPTY = {};

  private final Axis axis;
  private long[] lines = EMPTY;

  /** Each is a {@link Span}. */
  private long[] spans = EMPTY;

  private int size;

  SegmentList(Axis axis) {
    this.axis = axis;
  }

  int size() {
    return size;
  }

  long line(int index) {
    return lines[index];
  }

  int from(int index) {
    return Span.from(spans[index]);
  }

  int to(int index) {
    return Span.to(spans[index]);
  }

  Segment get(int index) {
    return new Segment(axis, line(index), from(index), to(index));
  }

  /** Adds to a list those between two indexes that meet a shape. */
  void addNear(int start, int end, Octagon shape, List<Segment> found) {
    int from = axis.position(shape.minX, shape.minY);
    int to = axis.position(shape.maxX, shape.maxY);
    for (int i = start; i < end; i++) {
      boolean isAlongside = from(i) <= to && to(i) >= from;
      if (isAlongside && new Octagon(get(i)).meets(shape)) {
        found.add(get(i));
      }
    }
  }

  /** Appends a segment, or extends the last one if the two meet. */
  void append(long line, int from, int to) {
    int last = size - 1;
    boolean meetsLast =
        size > 0 && line(last) == line && from <= to(last) + 1L && to >= from(last) - 1L;
    if (meetsLast) {
      set(last, line, Math.min(from, from(last)), Math.max(to, to(last)));
    } else {
      reserve(size + 1);
      set(size, line, from, to);
      size++;
    }
  }

  /** Merges two sorted lists, joining segments that meet. */
  static SegmentList union(SegmentList sorted, SegmentList added) {
    SegmentList union = new SegmentList(sorted.axis);
    union.reserve(sorted.size + added.size);
    int nextSorted = 0;
    int nextAdded = 0;
    while (nextSorted < sorted.size || nextAdded < added.size) {
      boolean isAddedFirst =
          nextSorted == sorted.size
              || (nextAdded < added.size && added.precedes(nextAdded, sorted, nextSorted));
      if (isAddedFirst) {
        union.append(added.line(nextAdded), added.from(nextAdded), added.to(nextAdded));
        nextAdded++;
      } else {
        union.append(sorted.line(nextSorted), sorted.from(nextSorted), sorted.to(nextSorted));
        nextSorted++;
      }
    }
    boolean isHalfEmpty = union.size < union.lines.length / 2;
    if (isHalfEmpty) {
      union.resize(union.size);
    }
    return union;
  }

  private boolean precedes(int index, SegmentList other, int otherIndex) {
    return line(index) == other.line(otherIndex)
        ? from(index) < other.from(otherIndex)
        : line(index) < other.line(otherIndex);
  }

  /** Sorts by line and then within each line, as the two keys together exceed a {@code long}. */
  void sort() {
    sortByLine();
    sortWithinLines();
  }

  /**
   * To save memory, the array of lines holds the keys while they are sorted, and a long list ends
   * up in arrays with no spare capacity.
   */
  private void sortByLine() {
    for (int i = 0; i < size; i++) {
      lines[i] = LineKeys.of(lines[i], i);
    }
    lines = LineKeys.sorted(lines, size);
    long[] unsorted = spans;
    spans = new long[lines.length];
    for (int i = 0; i < size; i++) {
      spans[i] = unsorted[LineKeys.index(lines[i])];
      lines[i] = LineKeys.line(lines[i]);
    }
  }

  private void sortWithinLines() {
    for (int first = 0, end = 1; end <= size; end++) {
      if (end == size || lines[end] != lines[first]) {
        Arrays.sort(spans, first, end);
        first = end;
      }
    }
  }

  private void set(int index, long line, int from, int to) {
    lines[index] = line;
    spans[index] = Span.of(from, to);
  }

  private void reserve(int capacity) {
    if (capacity > lines.length) {
      resize(Math.max(capacity, 2 * lines.length));
    }
  }

  private void resize(int capacity) {
    lines = Arrays.copyOf(lines, capacity);
    spans = Arrays.copyOf(spans, capacity);
  }
}
