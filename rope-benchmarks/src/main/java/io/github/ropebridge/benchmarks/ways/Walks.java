package io.github.ropebridge.benchmarks.ways;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded moves and sets, made with calls that every release has. */
final class Walks {
  static final RopeBridge WALKER = RopeBridge.ofKnots(1);

  private static final List<Direction> STRAIGHT =
      List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

  private final Random random = new Random(1);

  Point cell(int side) {
    return new Point(random.nextInt(side), random.nextInt(side));
  }

  Move move(int longest) {
    return new Move(STRAIGHT.get(random.nextInt(4)), 1 + random.nextInt(longest));
  }

  List<Move> moves(int count, int longest) {
    return Stream.generate(() -> move(longest)).limit(count).toList();
  }

  /** Starts anywhere in a square. */
  Visits walk(int side, int moves, int longest) {
    return WALKER.startingAt(cell(side)).simulate(moves(moves, longest)).tailVisits();
  }

  Visits shortWalk(int side) {
    return walk(side, 20, 10);
  }

  /** A staircase of long runs, which never meets itself. */
  static VisitTracker stairs(int runs) {
    VisitTracker stairs = Trackers.adaptive();
    for (int i = 0; i < runs / 2; i++) {
      stairs.visitRun(64 * i, 64 * i, Direction.RIGHT, 64);
      stairs.visitRun(64 * i + 64, 64 * i, Direction.DOWN, 64);
    }
    return stairs;
  }

  static long listed(Visits set) {
    long[] cells = {0};
    set.forEach((x, y) -> cells[0]++);
    return cells[0];
  }

  long hits(Visits set, int side, int questions) {
    long hits = 0;
    for (int i = 0; i < questions; i++) {
      hits += set.contains(random.nextInt(side), random.nextInt(side)) ? 1 : 0;
    }
    return hits;
  }
}
