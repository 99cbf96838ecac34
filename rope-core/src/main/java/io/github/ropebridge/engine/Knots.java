package io.github.ropebridge.engine;

import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The mutable rope that all the loops work on: each knot's cell, and its sink if it has one. */
final class Knots {
  final int count;
  final int[] xs;
  final int[] ys;
  final @Nullable PathSink[] sinks;

  Knots(Rope start, @Nullable PathSink[] sinks) {
    this.count = sinks.length;
    this.xs = new int[count];
    this.ys = new int[count];
    this.sinks = sinks;
    moveTo(start);
  }

  void moveTo(Rope rope) {
    for (int i = 0; i < count; i++) {
      xs[i] = rope.knot(i).x();
      ys[i] = rope.knot(i).y();
    }
  }

  /** Where a knot's leader is, relative to it. */
  long gapX(int knot) {
    return (long) xs[knot - 1] - xs[knot];
  }

  long gapY(int knot) {
    return (long) ys[knot - 1] - ys[knot];
  }

  Point cell(int knot) {
    return new Point(xs[knot], ys[knot]);
  }

  Rope toRope() {
    Point[] cells = new Point[count];
    for (int i = 0; i < count; i++) {
      cells[i] = cell(i);
    }
    return new Rope(List.of(cells));
  }
}
