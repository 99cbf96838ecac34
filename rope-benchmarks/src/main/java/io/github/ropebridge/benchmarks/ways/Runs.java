package io.github.ropebridge.benchmarks.ways;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.Trail;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.Random;

/** The ways that need only one run: its text, its tracker or its trail. */
final class Runs {
  private Runs() {}

  static long shortMovesAfter(String opening, int times) {
    Crossing live = Walks.WALKER.start();
    Moves.parse((opening + "\n").repeat(times)).forEach(live::move);
    return countedAfterEach(live);
  }

  static long shortAmongLong() {
    Crossing live = Walks.WALKER.start();
    live.moveAll(Moves.parse("R 1000, D 8, L 1000, D 8\n".repeat(60) + "R 500, U 500"));
    return countedAfterEach(live);
  }

  private static long countedAfterEach(Crossing live) {
    long sum = 0;
    for (Move move : new Walks().moves(200_000, 9)) {
      live.move(move);
      sum += live.tailVisits().count();
    }
    return sum;
  }

  static long allOverABoard() {
    Walks walks = new Walks();
    VisitTracker board = Trackers.adaptive();
    long sum = 0;
    for (int i = 0; i < 500_000; i++) {
      Point from = walks.cell(5_000);
      Move move = walks.move(9);
      board.visitRun(from.x(), from.y(), move.direction(), move.steps());
      sum += board.count();
    }
    return sum;
  }

  static long hugeSetCountedAFewTimes() {
    VisitTracker stairs = Walks.stairs(2_000_000);
    long sum = 0;
    for (int i = 0; i < 4; i++) {
      stairs.visitRun(0, -i, Direction.LEFT, 100);
      sum += stairs.count();
    }
    return sum;
  }

  /** Each column passes a million rows. */
  static long tallRunsAcrossRows() {
    int rows = 1_000_000;
    int width = 100_000_000;
    Random random = new Random(1);
    VisitTracker cells = Trackers.runs();
    for (int y = 0; y < rows; y++) {
      cells.visitRun(random.nextInt(width), y, Direction.RIGHT, 100);
    }
    long sum = cells.count();
    for (int i = 0; i < 5_000; i++) {
      cells.visitRun(random.nextInt(width), 0, Direction.DOWN, rows);
      sum += cells.count();
    }
    return sum;
  }

  static long hugeSetListed() {
    return Walks.listed(Walks.stairs(2_000_000));
  }

  /** Asks for cells from among a trail's first steps. */
  static long firstSteps(int questions, int steps) {
    Trail trail = Walks.WALKER.track().simulate(Workloads.uniform(5_000_000, 20)).trail(0);
    return new Random(1)
        .longs(questions, 0, Math.min(steps, trail.length()))
        .map(step -> trail.firstStepAt(trail.at(step)).orElseThrow())
        .sum();
  }

  /** Needs an index of a quarter of the heap, which must wait until the garbage is collected. */
  static long everyCornerOfASpiral() {
    Moves spiral = Workloads.spiral(1_000_000, Direction.RIGHT);
    Trail trail = Walks.WALKER.simulate(spiral).trail(0);
    Point corner = Point.ORIGIN;
    long steps = 0;
    for (Move move : spiral) {
      corner = corner.move(move);
      steps += trail.firstStepAt(corner).orElseThrow();
    }
    return steps;
  }

  static long doubleSpaced() {
    String text = Workloads.puzzle(0).toString().replace("\n", "\n\n").repeat(100);
    long steps = 0;
    for (int i = 0; i < 300; i++) {
      steps += Moves.parse(text).totalSteps();
    }
    return steps;
  }
}
