package io.github.ropebridge.segments;

import io.github.ropebridge.model.Bounds;

/**
 * A bounding box with its corners cut off along the diagonals, so that it fits a segment of any
 * axis closely. Diagonal lines are numbered in pairs to fit an {@code int}, which can only make the
 * shape a little larger.
 *
 * <p>It is not final, so that a node of a {@link ShapeIndex} can be one and save an object.
 */
public class Octagon {
  int minX;
  int minY;
  int maxX;
  int maxY;
  int minFalling;
  int maxFalling;
  int minRising;
  int maxRising;

  public Octagon(Segment segment) {
    this(
        segment.x(segment.from()),
        segment.y(segment.from()),
        segment.x(segment.to()),
        segment.y(segment.to()));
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

  public final Bounds bounds() {
    return new Bounds(minX, minY, maxX, maxY);
  }

  final long firstLine(Axis axis) {
    return switch (axis) {
      case ROW -> minY;
      case COLUMN -> minX;
      case FALLING -> 2L * minFalling;
      case RISING -> 2L * minRising;
    };
  }

  final long lastLine(Axis axis) {
    return switch (axis) {
      case ROW -> maxY;
      case COLUMN -> maxX;
      case FALLING -> 2L * maxFalling + 1;
      case RISING -> 2L * maxRising + 1;
    };
  }

  final void include(Octagon other) {
    minX = Math.min(minX, other.minX);
    minY = Math.min(minY, other.minY);
    minFalling = Math.min(minFalling, other.minFalling);
    minRising = Math.min(minRising, other.minRising);
    maxX = Math.max(maxX, other.maxX);
    maxY = Math.max(maxY, other.maxY);
    maxFalling = Math.max(maxFalling, other.maxFalling);
    maxRising = Math.max(maxRising, other.maxRising);
  }

  final boolean meets(Octagon other) {
    return minX <= other.maxX
        && other.minX <= maxX
        && minY <= other.maxY
        && other.minY <= maxY
        && minFalling <= other.maxFalling
        && other.minFalling <= maxFalling
        && minRising <= other.maxRising
        && other.minRising <= maxRising;
  }
}
