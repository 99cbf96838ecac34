package io.github.ropebridge.segments;

import io.github.ropebridge.model.Bounds;

/**
 * A bounding box with its corners cut off along the diagonals, so that it fits a segment of any
 * axis closely. Diagonal lines are numbered in pairs to fit an {@code int}, which can only make the
 * shape a little larger.
 *
 * <p>It also knows the parity of {@code x + y} on its cells. A diagonal keeps to one parity, as a
 * bishop keeps to one colour, so two diagonals can cross and yet share no cell:
 *
 * <pre>
 * a b
 * b a
 * </pre>
 */
public final class Octagon {
  int minX;
  int minY;
  int maxX;
  int maxY;
  int minFalling;
  int maxFalling;
  int minRising;
  int maxRising;
  private boolean hasEvenCells = true;
  private boolean hasOddCells = true;

  public Octagon(Segment segment) {
    this(
        segment.x(segment.from()),
        segment.y(segment.from()),
        segment.x(segment.to()),
        segment.y(segment.to()));
    if (segment.axis().isDiagonal()) {
      hasOddCells = segment.isOddDiagonal();
      hasEvenCells = !hasOddCells;
    }
  }

  public Octagon(Bounds area) {
    this(area.minX(), area.minY(), area.maxX(), area.maxY());
    // That is the shape of one diagonal of the area. The other two corners widen it.
    minFalling = falling(maxX, minY);
    maxFalling = falling(minX, maxY);
  }

  Octagon(Octagon other) {
    minX = other.minX;
    minY = other.minY;
    maxX = other.maxX;
    maxY = other.maxY;
    minFalling = other.minFalling;
    maxFalling = other.maxFalling;
    minRising = other.minRising;
    maxRising = other.maxRising;
    hasEvenCells = other.hasEvenCells;
    hasOddCells = other.hasOddCells;
  }

  private Octagon(int x, int y, int otherX, int otherY) {
    minX = Math.min(x, otherX);
    maxX = Math.max(x, otherX);
    minY = Math.min(y, otherY);
    maxY = Math.max(y, otherY);
    minFalling = Math.min(falling(x, y), falling(otherX, otherY));
    maxFalling = Math.max(falling(x, y), falling(otherX, otherY));
    minRising = Math.min(rising(x, y), rising(otherX, otherY));
    maxRising = Math.max(rising(x, y), rising(otherX, otherY));
  }

  private static int falling(int x, int y) {
    return (int) (((long) y - x) >> 1);
  }

  private static int rising(int x, int y) {
    return (int) (((long) y + x) >> 1);
  }

  public Bounds bounds() {
    return new Bounds(minX, minY, maxX, maxY);
  }

  long firstLine(Axis axis) {
    return switch (axis) {
      case ROW -> minY;
      case COLUMN -> minX;
      case FALLING -> 2L * minFalling;
      case RISING -> 2L * minRising;
    };
  }

  long lastLine(Axis axis) {
    return switch (axis) {
      case ROW -> maxY;
      case COLUMN -> maxX;
      case FALLING -> 2L * maxFalling + 1;
      case RISING -> 2L * maxRising + 1;
    };
  }

  void include(Octagon other) {
    minX = Math.min(minX, other.minX);
    minY = Math.min(minY, other.minY);
    minFalling = Math.min(minFalling, other.minFalling);
    minRising = Math.min(minRising, other.minRising);
    maxX = Math.max(maxX, other.maxX);
    maxY = Math.max(maxY, other.maxY);
    maxFalling = Math.max(maxFalling, other.maxFalling);
    maxRising = Math.max(maxRising, other.maxRising);
    hasEvenCells |= other.hasEvenCells;
    hasOddCells |= other.hasOddCells;
  }

  boolean meets(Octagon other) {
    return minX <= other.maxX
        && other.minX <= maxX
        && minY <= other.maxY
        && other.minY <= maxY
        && minFalling <= other.maxFalling
        && other.minFalling <= maxFalling
        && minRising <= other.maxRising
        && other.minRising <= maxRising
        && sharesParityWith(other);
  }

  private boolean sharesParityWith(Octagon other) {
    return (hasEvenCells && other.hasEvenCells) || (hasOddCells && other.hasOddCells);
  }

  /** Returns a shape that holds every cell within a distance of this one on both axes. */
  public Octagon widenedBy(int cells) {
    Octagon wider = new Octagon(this);
    wider.minX = clamp((long) minX - cells);
    wider.minY = clamp((long) minY - cells);
    wider.minFalling = clamp((long) minFalling - cells);
    wider.minRising = clamp((long) minRising - cells);
    wider.maxX = clamp((long) maxX + cells);
    wider.maxY = clamp((long) maxY + cells);
    wider.maxFalling = clamp((long) maxFalling + cells);
    wider.maxRising = clamp((long) maxRising + cells);
    wider.hasEvenCells = true;
    wider.hasOddCells = true;
    return wider;
  }

  private static int clamp(long edge) {
    return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, edge));
  }
}
