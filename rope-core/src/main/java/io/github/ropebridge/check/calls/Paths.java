package io.github.ropebridge.check.calls;

import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.ropebridge.check.calls.Write.Batch;
import io.github.ropebridge.check.calls.Write.Run;
import io.github.ropebridge.check.calls.Write.Visit;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Lists of writes, each aimed at a way in which a tracker can lose or invent a cell. */
final class Paths {
  /** As many steps as the engine's block holds. A test keeps the two numbers equal. */
  private static final int LARGEST_BATCH = 4_096;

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

  /** Each kind of write, as a way to visit the cell to the right of a given one. */
  static final List<Function<Point, Write>> WRITES_BESIDE =
      List.of(
          cell -> new Visit(cell.step(Direction.RIGHT)),
          cell -> new Run(cell.step(Direction.RIGHT), Direction.RIGHT, 1),
          cell -> new Batch(cell, List.of(Direction.RIGHT)));

  private Paths() {}

  /**
   * A repeat, negative cells, calls that visit nothing, and each bulk call on its own. A batch does
   * not record the cell before it, unless it steps back there, as the last one does.
   */
  static List<List<Write>> plain() {
    Point east = new Point(5, 7);
    Point west = new Point(-5, -7);
    return List.of(
        List.of(new Visit(Point.ORIGIN), new Visit(Point.ORIGIN)),
        List.of(
            new Visit(new Point(-1, -1)), new Visit(new Point(0, -1)), new Visit(new Point(-1, 0))),
        List.of(new Run(Point.ORIGIN, Direction.UP, 0), new Batch(Point.ORIGIN, List.of())),
        List.of(new Visit(east), new Run(west, Direction.UP, 0), new Batch(west, List.of())),
        List.of(new Run(east, Direction.DOWN_RIGHT, 3)),
        List.of(new Run(west, Direction.UP_LEFT, 3)),
        List.of(new Batch(east, List.of(Direction.RIGHT, Direction.DOWN))),
        List.of(new Batch(east, List.of(Direction.RIGHT, Direction.LEFT))));
  }

  /** A path near the origin that crosses and retraces itself, through every kind of write. */
  static List<Write> wander(Random random, int count, int longest) {
    List<Write> calls = new ArrayList<>(List.of(new Visit(Point.ORIGIN)));
    Point at = Point.ORIGIN;
    for (int i = 0; i < count; i++) {
      Direction direction = DIRECTIONS[random.nextInt(DIRECTIONS.length)];
      Point next = at.step(direction);
      int length = 1 + random.nextInt(longest);
      Write call =
          switch (random.nextInt(3)) {
            case 0 -> new Visit(next);
            case 1 -> new Run(next, mayTurn(direction, random), length);
            default -> new Batch(at, randomSteps(random, length));
          };
      calls.add(call);
      at = call.lastCell();
    }
    return calls;
  }

  /** The engine enters a run along its direction, but another caller need not. */
  private static Direction mayTurn(Direction direction, Random random) {
    return random.nextBoolean() ? direction : direction.turnLeft();
  }

  private static List<Direction> randomSteps(Random random, int count) {
    Direction[] steps = new Direction[count];
    Arrays.setAll(steps, i -> DIRECTIONS[random.nextInt(DIRECTIONS.length)]);
    return List.of(steps);
  }

  /** The cells of a path one at a time, as {@code Crossing.step} delivers them. */
  static List<Write> cellByCell(List<Write> path) {
    return path.stream().flatMap(write -> write.cells().stream()).<Write>map(Visit::new).toList();
  }

  /** Two batches that go as far as one can, and one that keeps coming back to its own cells. */
  static List<Write> largestBatches(Random random) {
    return List.of(
        new Batch(Point.ORIGIN, Collections.nCopies(LARGEST_BATCH, Direction.DOWN_RIGHT)),
        new Batch(Point.ORIGIN, Collections.nCopies(LARGEST_BATCH, Direction.UP_LEFT)),
        new Batch(Point.ORIGIN, randomSteps(random, LARGEST_BATCH)));
  }

  /** A batch that goes far and comes back, since a tracker may make room only for its two ends. */
  static List<Write> roundTrip() {
    List<Direction> steps = new ArrayList<>();
    steps.addAll(Collections.nCopies(LARGEST_BATCH / 2, Direction.UP_RIGHT));
    steps.addAll(Collections.nCopies(LARGEST_BATCH / 2, Direction.DOWN_LEFT));
    return List.of(new Visit(Point.ORIGIN), new Batch(Point.ORIGIN, steps));
  }

  /**
   * Thousands of cells close together, with gaps and repeats, since a tracker may change its
   * storage where a region gets crowded.
   */
  static List<Write> crowd(Random random) {
    List<Write> calls = new ArrayList<>();
    for (int i = 0; i < 150; i++) {
      Point first = new Point(random.nextInt(-192, -64), random.nextInt(-192, -64));
      calls.add(new Run(first, DIRECTIONS[i % DIRECTIONS.length], 60));
    }
    return calls;
  }

  /** Every cell of a square, and then some again, since a tracker may mark a region as full. */
  static List<Write> filledSquare() {
    int side = 128;
    List<Write> calls = new ArrayList<>();
    for (int y = 0; y < side; y++) {
      calls.add(new Run(new Point(0, y), Direction.RIGHT, side));
    }
    calls.add(new Run(Point.ORIGIN, Direction.DOWN_RIGHT, side));
    return calls;
  }

  /** Two runs that cross, each too long for 16 bits. */
  static List<Write> longestRuns() {
    return List.of(
        new Run(new Point(-35_000, 7), Direction.RIGHT, 70_000),
        new Run(new Point(7, 35_000), Direction.UP, 70_000));
  }

  /** Runs in all eight directions through one cell, and again through its neighbour. */
  static List<Write> star(Point centre) {
    List<Write> calls = new ArrayList<>();
    for (Point through : List.of(centre, centre.plus(new Point(1, 0)))) {
      calls.add(new Visit(through));
      for (Direction direction : DIRECTIONS) {
        calls.add(new Run(through.move(new Move(direction.opposite(), 70)), direction, 200));
      }
    }
    return calls;
  }

  static List<Write> landmarks() {
    List<Write> calls = new ArrayList<>();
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
  static List<List<Write>> multipliedKeys() {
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
        .map(Paths::confusedBy)
        .toList();
  }

  private static List<Write> confusedBy(List<Long> multipliers) {
    List<Write> calls = new ArrayList<>();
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
  static List<Write> corners() {
    List<Write> calls = new ArrayList<>();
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
