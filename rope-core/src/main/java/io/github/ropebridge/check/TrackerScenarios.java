package io.github.ropebridge.check;

import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.ropebridge.check.TrackerCall.Batch;
import io.github.ropebridge.check.TrackerCall.MakeOther;
import io.github.ropebridge.check.TrackerCall.OnOther;
import io.github.ropebridge.check.TrackerCall.Read;
import io.github.ropebridge.check.TrackerCall.Run;
import io.github.ropebridge.check.TrackerCall.Visit;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** The sequences of calls that the tracker contract tries, plainest first. */
final class TrackerScenarios {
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

  /** Multipliers from common hash functions, and other favourites. */
  private static final long[] PRIMES = {
    131,
    397,
    1_543,
    5_381,
    7_919,
    12_289,
    31_337,
    65_599,
    92_821,
    104_729,
    196_613,
    1_299_709,
    15_485_863,
    16_777_619,
    19_260_817,
    19_349_663,
    73_856_093,
    83_492_791,
    179_424_673,
    486_187_739,
    998_244_353,
    1_610_612_741,
    2_654_435_761L,
    2_654_435_769L
  };

  private TrackerScenarios() {}

  static List<List<TrackerCall>> all() {
    List<List<TrackerCall>> all = new ArrayList<>();
    all.add(List.of());
    all.add(List.of(new Visit(Point.ORIGIN), new Read(), new Visit(Point.ORIGIN)));
    all.add(List.of(new Run(Point.ORIGIN, Direction.UP, 0), new Batch(Point.ORIGIN, List.of())));
    all.add(List.of(new Run(new Point(5, 7), Direction.DOWN_RIGHT, 3)));
    all.add(List.of(new Run(new Point(-5, -7), Direction.UP_LEFT, 3)));
    Random random = new Random(9);
    List<List<TrackerCall>> paths = new ArrayList<>();
    for (int longest : new int[] {3, 10, 40, 300}) {
      for (int i = 0; i < 8; i++) {
        paths.add(wander(random, 30, longest, i % 2 == 0));
      }
    }
    all.addAll(paths);
    all.add(star(new Point(-3, 5)));
    all.add(landmarks());
    all.addAll(multipliedKeys());
    all.add(corners());
    all.add(wander(random, 1_000, 100, false));
    all.add(
        List.of(
            new Run(new Point(-35_000, 7), Direction.RIGHT, 70_000),
            new Run(new Point(7, 35_000), Direction.UP, 70_000)));
    // Each path has passed on its own by now, so a failure here comes from having two trackers.
    for (int i = 0; i < paths.size(); i += 8) {
      all.add(byTurns(paths.get(i), paths.get(i + 1)));
    }
    return all;
  }

  /**
   * Gives each of two trackers a path, a call at a time. The second is made once the first has a
   * cell, since a constructor may clear what they share.
   */
  private static List<TrackerCall> byTurns(List<TrackerCall> withReads, List<TrackerCall> other) {
    List<TrackerCall> calls =
        new ArrayList<>(List.of(withReads.get(0), new MakeOther(), new Read()));
    for (int i = 0; i < withReads.size(); i++) {
      calls.add(withReads.get(i));
      if (i < other.size()) {
        calls.add(new OnOther(other.get(i)));
      }
    }
    return calls;
  }

  /** A path near the origin that crosses and retraces itself, through every kind of call. */
  private static List<TrackerCall> wander(
      Random random, int count, int longest, boolean withReads) {
    List<TrackerCall> calls = new ArrayList<>(List.of(new Visit(Point.ORIGIN)));
    Point at = Point.ORIGIN;
    for (int i = 0; i < count; i++) {
      Direction direction = DIRECTIONS[random.nextInt(DIRECTIONS.length)];
      Point next = at.step(direction);
      int length = 1 + random.nextInt(longest);
      TrackerCall call =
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
  private static List<TrackerCall> star(Point centre) {
    List<TrackerCall> calls = new ArrayList<>();
    for (Point through : List.of(centre, centre.plus(new Point(1, 0)))) {
      calls.add(new Visit(through));
      for (Direction direction : DIRECTIONS) {
        calls.add(new Run(through.move(new Move(direction.opposite(), 70)), direction, 200));
      }
    }
    return calls;
  }

  private static List<TrackerCall> landmarks() {
    List<TrackerCall> calls = new ArrayList<>();
    for (int x : LANDMARKS) {
      for (int y : LANDMARKS) {
        calls.add(new Visit(new Point(x, y)));
      }
    }
    return calls;
  }

  /**
   * Cells that a key of {@code x * m + y} or {@code y * m + x} confuses, for the multipliers that
   * people pick: powers of two and ten, the numbers just beside those, and well-known primes.
   */
  private static List<List<TrackerCall>> multipliedKeys() {
    LongStream round =
        LongStream.concat(
            LongStream.iterate(2, m -> m <= 1L << 32, m -> 2 * m),
            LongStream.iterate(10, m -> m <= 1L << 32, m -> 10 * m)
                .flatMap(m -> LongStream.of(m, 2 * m, 3 * m, 4 * m, 5 * m)));
    // The margin takes in the primes next to each, such as 65,537 and 1,000,000,007.
    return LongStream.concat(
            round.flatMap(m -> LongStream.rangeClosed(m - 40, m + 40)), LongStream.of(PRIMES))
        .filter(m -> m > 1 && m < 1L << 32)
        .boxed()
        .collect(groupingBy(Long::numberOfLeadingZeros, TreeMap::new, toList()))
        .descendingMap()
        .values()
        .stream()
        .map(TrackerScenarios::confusedBy)
        .toList();
  }

  private static List<TrackerCall> confusedBy(List<Long> multipliers) {
    List<TrackerCall> calls = new ArrayList<>();
    for (long m : multipliers) {
      int low = m > MAX_VALUE ? MIN_VALUE : 0;
      int high = (int) (low + m);
      for (Point cell :
          List.of(new Point(1, low), new Point(0, high), new Point(low, 1), new Point(high, 0))) {
        calls.add(new Visit(cell));
      }
    }
    return calls;
  }

  /** Runs and batches that end exactly in each corner of the plane. */
  private static List<TrackerCall> corners() {
    List<TrackerCall> calls = new ArrayList<>();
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
