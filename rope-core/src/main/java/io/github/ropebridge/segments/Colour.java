package io.github.ropebridge.segments;

/**
 * The squares of a chessboard that a shape lies on. A diagonal keeps to one colour, so two
 * diagonals of opposite colours share no cell, even where they cross:
 *
 * <pre>
 * a b
 * b a
 * </pre>
 */
enum Colour {
  /** A row, a column or an area. */
  BOTH,
  WHITE,
  BLACK;

  static Colour of(Segment segment) {
    return segment.axis().isDiagonal() ? ofDiagonal(segment.line()) : BOTH;
  }

  static Colour ofDiagonal(long line) {
    return (line & 1) == 0 ? WHITE : BLACK;
  }

  boolean canMeet(Colour other) {
    return this == BOTH || other == BOTH || this == other;
  }
}
