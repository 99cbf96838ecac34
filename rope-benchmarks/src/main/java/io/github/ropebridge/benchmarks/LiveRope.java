package io.github.ropebridge.benchmarks;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.baselines.PlainRope;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A rope that is driven one call at a time, and counted after each. */
final class LiveRope {
  private LiveRope() {}

  static List<Move> movesOf(String text, boolean inSingleSteps) {
    return Moves.parse(text).stream()
        .flatMap(
            move ->
                inSingleSteps
                    ? Collections.nCopies(move.steps(), new Move(move.direction(), 1)).stream()
                    : Stream.of(move))
        .toList();
  }

  /** Returns a sum of each count and of where each tail is, so that neither can be skipped. */
  static long byCrossing(RopeBridge bridge, List<Move> moves) {
    Crossing live = bridge.start();
    long sum = 0;
    for (Move move : moves) {
      sum += live.move(move).tail().x();
      sum += live.tailVisits().count();
    }
    return sum;
  }

  /** The same sum by hand, with {@code int} arrays and a {@code HashSet<Point>}. */
  static long byPlainLoop(int knots, List<Move> moves) {
    PlainRope rope = new PlainRope(knots);
    Set<Point> cells = new HashSet<>(List.of(Point.ORIGIN));
    long sum = 0;
    for (Move move : moves) {
      for (int left = move.steps(); left > 0; left--) {
        if (rope.step(move.direction().dx(), move.direction().dy()) == knots) {
          cells.add(new Point(rope.x(knots - 1), rope.y(knots - 1)));
        }
      }
      sum += rope.x(knots - 1) + cells.size();
    }
    return sum;
  }

  static Direction[] stepsOf(String text) {
    return movesOf(text, true).stream().map(Move::direction).toArray(Direction[]::new);
  }

  /** Returns a sum of the count after each step. It never asks where the rope is. */
  static long byStep(RopeBridge bridge, Direction[] steps) {
    Crossing live = bridge.start();
    long sum = 0;
    for (Direction step : steps) {
      live.step(step);
      sum += live.tailVisits().count();
    }
    return sum;
  }

  /** The same sum by hand. */
  static long byPlainStep(int knots, Direction[] steps) {
    PlainRope rope = new PlainRope(knots);
    Set<Point> cells = new HashSet<>(List.of(Point.ORIGIN));
    long sum = 0;
    for (Direction step : steps) {
      if (rope.step(step.dx(), step.dy()) == knots) {
        cells.add(new Point(rope.x(knots - 1), rope.y(knots - 1)));
      }
      sum += cells.size();
    }
    return sum;
  }

  /** Also adds up where the head is after each step. */
  static long byStepAndHead(RopeBridge bridge, Direction[] steps) {
    Crossing live = bridge.start();
    long sum = 0;
    for (Direction step : steps) {
      live.step(step);
      sum += live.tailVisits().count() + live.head().x();
    }
    return sum;
  }

  /** The same sum by hand. */
  static long byPlainStepAndHead(int knots, Direction[] steps) {
    PlainRope rope = new PlainRope(knots);
    Set<Point> cells = new HashSet<>(List.of(Point.ORIGIN));
    long sum = 0;
    for (Direction step : steps) {
      if (rope.step(step.dx(), step.dy()) == knots) {
        cells.add(new Point(rope.x(knots - 1), rope.y(knots - 1)));
      }
      sum += cells.size() + rope.x(0);
    }
    return sum;
  }
}
