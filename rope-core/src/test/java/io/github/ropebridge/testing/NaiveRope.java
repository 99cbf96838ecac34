package io.github.ropebridge.testing;

import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The puzzle's statement, step by step, sharing no logic with the library. */
public final class NaiveRope {
  private final Point[] knots;
  private final FollowRule rule;
  private final List<List<Point>> paths = new ArrayList<>();

  public NaiveRope(int length, Point start, FollowRule rule) {
    this(Rope.of(length, start), rule);
  }

  public NaiveRope(Rope start, FollowRule rule) {
    this.knots = start.knots().toArray(new Point[0]);
    this.rule = rule;
    for (Point knot : knots) {
      paths.add(new ArrayList<>(List.of(knot)));
    }
  }

  /** Makes a move, and returns the rope after each of its steps. */
  public List<Rope> move(Move move) {
    List<Rope> ropes = new ArrayList<>();
    for (int i = 0; i < move.steps(); i++) {
      Point[] before = knots.clone();
      shift(0, new Point(move.direction().dx(), move.direction().dy()));
      for (int k = 1; k < knots.length; k++) {
        if (!knots[k - 1].equals(before[k - 1])) {
          shift(k, rule.step(relative(knots[k - 1], knots[k]), relative(before[k - 1], knots[k])));
        }
      }
      ropes.add(rope());
    }
    return ropes;
  }

  public Rope rope() {
    return new Rope(Arrays.asList(knots));
  }

  /** The start and each cell stepped into, in order. */
  public List<Point> path(int knot) {
    return paths.get(knot);
  }

  public Set<Point> cells(int knot) {
    return new HashSet<>(path(knot));
  }

  private void shift(int knot, Point step) {
    if (!step.equals(Point.ORIGIN)) {
      knots[knot] =
          new Point(
              Math.addExact(knots[knot].x(), step.x()), Math.addExact(knots[knot].y(), step.y()));
      paths.get(knot).add(knots[knot]);
    }
  }

  private static Point relative(Point cell, Point to) {
    return new Point(cell.x() - to.x(), cell.y() - to.y());
  }
}
