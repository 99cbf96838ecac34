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
    for (int i = 0; i < count; i++) {
      xs[i] = start.knot(i).x();
      ys[i] = start.knot(i).y();
    }
  }

  /** Where a knot's leader is, relative to it. */
  long gapX(int knot) {
    return (long) xs[knot - 1] - xs[knot];
  }

  long gapY(int knot) {
    return (long) ys[knot - 1] - ys[knot];
  }

  /** How many steps the head can take, whichever way, and still be within {@code int}. */
  long headRoom() {
    return Integer.MAX_VALUE - Math.max(Math.abs((long) xs[0]), Math.abs((long) ys[0]));
  }

  Rope toRope() {
    Point[] cells = new Point[count];
    for (int i = 0; i < count; i++) {
      cells[i] = new Point(xs[i], ys[i]);
    }
    return new Rope(List.of(cells));
  }
}
