package io.github.ropebridge.segments;

import io.github.ropebridge.model.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of one line from one position to a later one, both included. */
public record Segment(Axis axis, long line, int from, int to) {
  /** Joins two cells that share a row, column or diagonal. A lone cell lies on its row. */
  public static Segment between(int x, int y, int otherX, int otherY) {
    Axis axis = Axis.along((long) otherX - x, (long) otherY - y);
    int one = axis.position(x, y);
    int other = axis.position(otherX, otherY);
    return new Segment(axis, axis.line(x, y), Math.min(one, other), Math.max(one, other));
  }

  public long length() {
    return (long) to - from + 1;
  }

  public int x(int position) {
    return axis == Axis.COLUMN ? (int) line : position;
  }

  public int y(int position) {
    return axis == Axis.COLUMN ? position : (int) (line + (long) axis.dy * position);
  }

  /**
   * Tells which squares of a chessboard a diagonal keeps to, as 0 or 1. Diagonals of two colours
   * pass each other between cells.
   */
  static int colour(long line) {
    return (int) line & 1;
  }

  /** Names the line of another axis that passes through one of these cells. */
  long lineAt(int position, Axis other) {
    return other.line(x(position), y(position));
  }

  /** Returns the part of this segment that another holds too, if there is one. */
  @Nullable Segment sharedWith(Segment other) {
    if (axis == other.axis) {
      return line == other.line ? part(other.from, other.to) : null;
    }
    long lines = other.line - lineAt(from, other.axis);
    long linesPerCell = other.axis.line(axis.dx, axis.dy);
    long here = from + lines / linesPerCell;
    // Two diagonals can pass each other between cells.
    if (lines % linesPerCell != 0 || here < from || here > to) {
      return null;
    }
    int there = other.axis.position(x((int) here), y((int) here));
    return there < other.from || there > other.to ? null : part(here, here);
  }

  /** Returns the part of this segment that lies in an area, if there is one. */
  public @Nullable Segment within(Bounds area) {
    long top = area.minY();
    long bottom = area.maxY();
    if (axis == Axis.COLUMN) {
      return line < area.minX() || line > area.maxX() ? null : part(top, bottom);
    }
    if (axis == Axis.ROW) {
      return line < top || line > bottom ? null : part(area.minX(), area.maxX());
    }
    long atTop = (top - line) * axis.dy;
    long atBottom = (bottom - line) * axis.dy;
    return part(
        Math.max(area.minX(), Math.min(atTop, atBottom)),
        Math.min(area.maxX(), Math.max(atTop, atBottom)));
  }

  /** Returns, in order, the stretches of this segment that none of some others holds. */
  public List<Segment> without(List<Segment> others) {
    if (others.isEmpty()) {
      return List.of(this);
    }
    // A span is a part's first position above its last, so that spans sort by where they start.
    long[] spans = new long[others.size()];
    int count = 0;
    for (Segment other : others) {
      Segment shared = sharedWith(other);
      if (shared != null) {
        spans[count++] = (long) shared.from << 32 | Integer.toUnsignedLong(shared.to);
      }
    }
    Arrays.sort(spans, 0, count);
    List<Segment> rest = new ArrayList<>();
    long next = from;
    for (int i = 0; i <= count; i++) {
      Segment stretch = part(next, i < count ? (spans[i] >> 32) - 1 : to);
      if (stretch != null) {
        rest.add(stretch);
      }
      next = i < count ? Math.max(next, (int) spans[i] + 1L) : next;
    }
    return rest;
  }

  private @Nullable Segment part(long first, long last) {
    long start = Math.max(first, from);
    long end = Math.min(last, to);
    return start > end ? null : new Segment(axis, line, (int) start, (int) end);
  }
}
