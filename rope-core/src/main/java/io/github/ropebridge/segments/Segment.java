package io.github.ropebridge.segments;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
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

  public Point first() {
    return new Point(x(from), y(from));
  }

  public Point last() {
    return new Point(x(to), y(to));
  }

  public int x(int position) {
    return axis == Axis.COLUMN ? (int) line : position;
  }

  public int y(int position) {
    return axis == Axis.COLUMN ? position : (int) (line + (long) axis.dy * position);
  }

  boolean isOddDiagonal() {
    return axis.isDiagonal() && (line & 1) == 1;
  }

  boolean contains(int x, int y) {
    int position = axis.position(x, y);
    return axis.line(x, y) == line && from <= position && position <= to;
  }

  /** Names the line of another axis that passes through one of these cells. */
  long lineAt(int position, Axis other) {
    return other.line(x(position), y(position));
  }

  /** Returns the part of this segment that another holds too, if there is one. */
  public @Nullable Segment sharedWith(Segment other) {
    if (axis == other.axis) {
      return line == other.line ? part(other.from, other.to) : null;
    }
    // Each step along this segment crosses one line of the other axis, or two if both are diagonal.
    long linesToCross = other.line - lineAt(from, other.axis);
    long linesPerStep = other.axis.line(axis.dx, axis.dy);
    long here = from + linesToCross / linesPerStep;
    boolean passesBetweenCells = linesToCross % linesPerStep != 0;
    if (passesBetweenCells || here < from || here > to) {
      return null;
    }
    int there = other.axis.position(x((int) here), y((int) here));
    boolean isWithinOther = other.from <= there && there <= other.to;
    return isWithinOther ? part(here, here) : null;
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
    // The columns in which this diagonal meets the top and bottom rows.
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
    long[] held = new long[others.size()];
    int count = 0;
    for (Segment other : others) {
      Segment shared = sharedWith(other);
      if (shared != null) {
        held[count] = Span.of(shared.from, shared.to);
        count++;
      }
    }
    Arrays.sort(held, 0, count);
    List<Segment> gaps = new ArrayList<>();
    long gapStart = from;
    for (int i = 0; i < count; i++) {
      addPart(gapStart, Span.from(held[i]) - 1L, gaps);
      gapStart = Math.max(gapStart, Span.to(held[i]) + 1L);
    }
    addPart(gapStart, to, gaps);
    return gaps;
  }

  private void addPart(long first, long last, List<Segment> parts) {
    Segment part = part(first, last);
    if (part != null) {
      parts.add(part);
    }
  }

  /** Returns those of these cells that lie between two positions, or null if there are none. */
  private @Nullable Segment part(long first, long last) {
    long start = Math.max(first, from);
    long end = Math.min(last, to);
    return start > end ? null : new Segment(axis, line, (int) start, (int) end);
  }
}
