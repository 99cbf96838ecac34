package io.github.ropebridge.check;

import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;

import io.github.ropebridge.check.Call.Batch;
import io.github.ropebridge.check.Call.Read;
import io.github.ropebridge.check.Call.Run;
import io.github.ropebridge.check.Call.Visit;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The sequences of calls that the tracker contract tries, plainest first. */
final class Scenarios {
  private static final Direction[] DIRECTIONS = Direction.values();

  /** Where packed keys overflow or collide. */
  private static final int[] LANDMARKS = {
    0,
    1,
    -1,
    31,
    32,
    -64,
    256,
    1_000,
    10_000,
    32_768,
    -32_769,
    65_536,
    100_000,
    1_000_000,
    1 << 20,
    (1 << 24) + 1,
    -(1 << 30),
    MAX_VALUE,
    MIN_VALUE
  };

  private Scenarios() {}

  static List<List<Call>> all() {
    List<List<Call>> all = new ArrayList<>();
    all.add(List.of());
    all.add(List.of(new Visit(Point.ORIGIN), new Read(), new Visit(Point.ORIGIN)));
    all.add(List.of(new Run(Point.ORIGIN, Direction.UP, 0), new Batch(Point.ORIGIN, List.of())));
    all.add(List.of(new Run(new Point(5, 7), Direction.DOWN_RIGHT, 3)));
    all.add(List.of(new Run(new Point(-5, -7), Direction.UP_LEFT, 3)));
    Random random = new Random(9);
    for (int longest : new int[] {3, 10, 40, 300}) {
      for (int i = 0; i < 8; i++) {
        all.add(wander(random, 30, longest, i % 2 == 0));
      }
    }
    all.add(star(new Point(-3, 5)));
    all.add(landmarks());
    all.add(corners());
    all.add(wander(random, 1_000, 100, false));
    all.add(
        List.of(
            new Run(new Point(-35_000, 7), Direction.RIGHT, 70_000),
            new Run(new Point(7, 35_000), Direction.UP, 70_000)));
    return all;
  }

  /** A path near the origin that crosses and retraces itself, through every kind of call. */
  private static List<Call> wander(Random random, int count, int longest, boolean withReads) {
    List<Call> calls = new ArrayList<>(List.of(new Visit(Point.ORIGIN)));
    Point at = Point.ORIGIN;
    for (int i = 0; i < count; i++) {
      Direction direction = DIRECTIONS[random.nextInt(DIRECTIONS.length)];
      Point next = at.step(direction);
      int length = 1 + random.nextInt(longest);
      Call call =
          switch (random.nextInt(3)) {
            case 0 -> new Visit(next);
            case 1 -> new Run(next, direction, length);
            default ->
                new Batch(
                    at,
                    random
                        .ints(length, 0, DIRECTIONS.length)
                        .mapToObj(d -> DIRECTIONS[d])
                        .toList());
          };
      calls.add(call);
      at = call.cells().get(call.cells().size() - 1);
      if (withReads && random.nextInt(3) == 0) {
        calls.add(new Read());
      }
    }
    return calls;
  }

  /** Runs in all eight directions through one cell, and again through its neighbour. */
  private static List<Call> star(Point centre) {
    List<Call> calls = new ArrayList<>();
    for (Point through : List.of(centre, centre.plus(new Point(1, 0)))) {
      calls.add(new Visit(through));
      for (Direction direction : DIRECTIONS) {
        calls.add(new Run(through.move(new Move(direction.opposite(), 70)), direction, 200));
      }
    }
    return calls;
  }

  private static List<Call> landmarks() {
    List<Call> calls = new ArrayList<>();
    for (int x : LANDMARKS) {
      for (int y : LANDMARKS) {
        calls.add(new Visit(new Point(x, y)));
      }
    }
    return calls;
  }

  /** Runs and batches that end exactly in each corner of the plane. */
  private static List<Call> corners() {
    List<Call> calls = new ArrayList<>();
    for (int x : new int[] {MIN_VALUE, MAX_VALUE}) {
      for (int y : new int[] {MIN_VALUE, MAX_VALUE}) {
        for (Direction direction : DIRECTIONS) {
          if (direction.dx() != -Integer.signum(x) && direction.dy() != -Integer.signum(y)) {
            Run run =
                new Run(new Point(x, y).move(new Move(direction.opposite(), 99)), direction, 100);
            calls.add(run);
            calls.add(new Batch(run.cell(96), Collections.nCopies(3, direction)));
          }
        }
      }
    }
    return calls;
  }
}
