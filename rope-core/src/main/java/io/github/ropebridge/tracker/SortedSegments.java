package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * The segments of one axis: disjoint, and sorted by line and then by position.
 *
 * <p>Searches take logarithmic time. Many segments are best added at once, with one sort.
 */
final class SortedSegments {
  /** So many segments on one line are searched; fewer are faster to scan. */
  private static final int CROWD = 8;

  private final Axis axis;
  private SegmentList sorted;

  SortedSegments(Axis axis) {
    this.axis = axis;
    this.sorted = new SegmentList(axis);
  }

  int size() {
    return sorted.size();
  }

  Segment get(int index) {
    return sorted.get(index);
  }

  void addAll(SegmentList added) {
    sorted = SegmentList.union(sorted, added);
  }

  /** Adds one segment in place, and returns how many of its cells were new to this axis. */
  long add(Segment segment) {
    int first = firstFrom(segment.line(), segment.from());
    int end = first;
    int from = segment.from();
    int to = segment.to();
    long known = 0;
    for (; startsBy(end, segment.line(), segment.to()); end++) {
      from = Math.min(from, sorted.from(end));
      to = Math.max(to, sorted.to(end));
      known += get(end).length();
    }
    Segment joined = new Segment(axis, segment.line(), from, to);
    sorted.replace(first, end, joined);
    return joined.length() - known;
  }

  boolean contains(int x, int y) {
    long line = axis.line(x, y);
    int position = axis.position(x, y);
    return startsBy(firstFrom(line, position), line, position);
  }

  /** Reports each position on a segment of another axis at which one of these crosses it. */
  void forEachCrossing(Segment other, IntConsumer action) {
    long start = axis.line(other.x(other.from()), other.y(other.from()));
    long end = axis.line(other.x(other.to()), other.y(other.to()));
    long linesPerCell = axis.line(other.axis().dx, other.axis().dy);
    int i = firstOn(Math.min(start, end));
    for (; i < size() && sorted.line(i) <= Math.max(start, end); i = nextLine(i)) {
      long line = sorted.line(i);
      // Two diagonals can pass each other between cells.
      if ((line - start) % linesPerCell == 0) {
        int there = (int) (other.from() + (line - start) / linesPerCell);
        int here = axis.position(other.x(there), other.y(there));
        if (startsBy(gallop(i, line, here), line, here)) {
          action.accept(there);
        }
      }
    }
  }

  /** Reports the parts of segments that lie within an area. */
  void forEachIn(Bounds area, Consumer<Segment> action) {
    boolean falling = axis == Axis.FALLING;
    long firstLine = axis.line(falling ? area.maxX() : area.minX(), area.minY());
    long lastLine = axis.line(falling ? area.minX() : area.maxX(), area.maxY());
    int from = axis.position(area.minX(), area.minY());
    int to = axis.position(area.maxX(), area.maxY());
    for (int i = firstOn(firstLine); i < size() && sorted.line(i) <= lastLine; i++) {
      long line = sorted.line(i);
      if (falling || axis == Axis.RISING) {
        from = (int) Math.max(area.minX(), falling ? area.minY() - line : line - area.maxY());
        to = (int) Math.min(area.maxX(), falling ? area.maxY() - line : line - area.minY());
      }
      int first = Math.max(from, sorted.from(i));
      int last = Math.min(to, sorted.to(i));
      if (first <= last) {
        action.accept(new Segment(axis, line, first, last));
      } else if (i + CROWD < size() && sorted.line(i + CROWD) == line) {
        i = (sorted.to(i) < from ? gallop(i, line, from) : nextLine(i)) - 1;
      }
    }
  }

  /** Finds the first segment on this line or a later one, with no branch to mispredict. */
  int firstOn(long line) {
    int first = 0;
    for (int span = size(); span > 0; span /= 2) {
      int isEarlier = (int) ((sorted.line(first + span / 2) - line) >> 63);
      first += (span - span / 2) & isEarlier;
    }
    return first;
  }

  private int nextLine(int index) {
    return gallop(index + 1, sorted.line(index) + 1, Long.MIN_VALUE);
  }

  /** Finds the first segment that does not end before a cell. */
  private int firstFrom(long line, long position) {
    return gallop(firstOn(line), line, position);
  }

  /** Does the same when the answer is at {@code low} or, usually, just after it. */
  private int gallop(int low, long line, long position) {
    int high = low;
    for (int stride = 1; high < size() && endsBefore(high, line, position); stride *= 2) {
      low = high + 1;
      high = Math.min(size(), high + stride);
    }

    while (low < high) {
      int middle = (low + high) >>> 1;
      if (endsBefore(middle, line, position)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private boolean endsBefore(int index, long line, long position) {
    return sorted.line(index) < line || (sorted.line(index) == line && sorted.to(index) < position);
  }

  private boolean startsBy(int index, long line, long position) {
    return index < size() && sorted.line(index) == line && sorted.from(index) <= position;
  }
}
