package io.github.ropebridge.benchmarks;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.Itinerary;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Trail;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Work whose time must follow its size, at one size and at ten times that, in 256 MB. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"})
public class GrowthBenchmark extends Measured {
  private static final RopeBridge WALKER = RopeBridge.ofKnots(1);
  private static final int BOARD = 10_000;
  private static final int ROOM = 4_000;

  @Param({
    "combs",
    "unions",
    "countedUnions",
    "unionLookups",
    "forwardedLine",
    "tallRuns",
    "room",
    "smallLast",
    "smallFirst",
    "spiralSteps",
    "walkSteps",
    "boardKeys",
    "keyLookups",
    "linkKeys",
    "branchKeys"
  })
  public String work = "combs";

  @Param({"1", "10"})
  public int times = 1;

  private LongSupplier task = () -> 0;

  @Setup
  public void checkAnswer() {
    long expected =
        switch (work) {
          case "combs" -> combs(2_000 * times);
          case "unions", "countedUnions" -> unions(5_000 * times, work.equals("countedUnions"));
          case "unionLookups" -> unionLookups(500 * times);
          case "forwardedLine" -> forwardedLine(100_000_000 * times);
          case "tallRuns" -> tallRuns(100_000 * times);
          case "room" -> room(400_000 * times);
          case "smallLast", "smallFirst" -> intersections(1_000 * times, work.equals("smallFirst"));
          case "spiralSteps" -> firstSteps(Workloads.spiral(100_000 * times, Direction.RIGHT));
          case "walkSteps" -> firstSteps(Workloads.uniform(100_000 * times, 20));
          case "boardKeys" -> keys(10 * times, SetsAsKeys::boards);
          case "keyLookups" -> keys(2_000 * times, SetsAsKeys::lookups);
          case "linkKeys" -> keys(200 * times, count -> SetsAsKeys.links(scatteredWalks(count)));
          case "branchKeys" ->
              keys(50 * times, count -> SetsAsKeys.branches(scatteredWalks(count)));
          default -> throw new IllegalArgumentException("unknown work: " + work);
        };
    Answers.check(run(), expected);
  }

  @Benchmark
  public long run() {
    return task.getAsLong();
  }

  /** Every key must be told from the others, and every lookup must find its own. */
  private long keys(int count, IntFunction<LongSupplier> taskOfSize) {
    task = taskOfSize.apply(count);
    return count;
  }

  private long combs(int n) {
    Moves moves = Workloads.combs(n);
    task = () -> WALKER.simulate(moves).tailVisits().count();
    return 4L * n * n + 8L * n + 2;
  }

  /** Short walks, joined one at a time. */
  private long unions(int count, boolean countsEach) {
    List<Visits> walks = scatteredWalks(count);
    task =
        () ->
            walks.stream()
                .reduce((sum, walk) -> countsEach && sum.count() == 0 ? walk : sum.union(walk))
                .orElseThrow()
                .count();
    return inOneTracker(walks).count();
  }

  /** Enough lookups in one union to pay for its flat copy. */
  private long unionLookups(int count) {
    List<Visits> walks = scatteredWalks(count);
    int lookups = 2_000 * count;
    task = () -> hits(walks.stream().reduce(Visits::union).orElseThrow(), lookups);
    return hits(inOneTracker(walks), lookups);
  }

  private static List<Visits> scatteredWalks(int count) {
    Random random = new Random(1);
    List<Visits> walks = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Point start = new Point(random.nextInt(BOARD), random.nextInt(BOARD));
      walks.add(WALKER.startingAt(start).simulate(Workloads.shortWalk(i)).tailVisits());
    }
    return walks;
  }

  private static Visits inOneTracker(List<Visits> sets) {
    VisitTracker all = Trackers.bitmap();
    sets.forEach(set -> set.forEach(all::visit));
    return all;
  }

  private static long hits(Visits set, int lookups) {
    SplittableRandom random = new SplittableRandom(1);
    long hits = 0;
    for (int i = 0; i < lookups; i++) {
      hits += set.contains(random.nextInt(BOARD), random.nextInt(BOARD)) ? 1 : 0;
    }
    return hits;
  }

  /** A union with a user's set that forwards to a built-in one, whose line must not be walked. */
  private long forwardedLine(int steps) {
    Visits own = new Forwarding(WALKER.simulate(List.of(Move.right(steps))).tailVisits());
    Visits other = WALKER.simulate(List.of(Move.up(1))).tailVisits();
    task = () -> own.union(other).count();
    return steps + 2L;
  }

  private record Forwarding(Visits cells) implements Visits {
    @Override
    public long count() {
      return cells.count();
    }

    @Override
    public boolean contains(int x, int y) {
      return cells.contains(x, y);
    }

    @Override
    public void forEach(CellConsumer action) {
      cells.forEach(action);
    }
  }

  /** Short rows, counted after each tall run that passes between them from top to bottom. */
  private long tallRuns(int rows) {
    int columns = rows / 200;
    task =
        () -> {
          SplittableRandom random = new SplittableRandom(1);
          VisitTracker cells = Trackers.runs();
          for (int y = 0; y < rows; y++) {
            cells.visitRun(200 * random.nextInt(columns), y, Direction.RIGHT, 100);
          }
          long count = cells.count();
          for (int column = 0; column < columns; column++) {
            cells.visitRun(200 * column + 150, 0, Direction.DOWN, rows);
            count = cells.count();
          }
          return count;
        };
    return (100L + columns) * rows;
  }

  /** Single steps to random places in a room, counted after each leg. */
  private long room(int steps) {
    Random random = new Random(1);
    List<Move> legs = new ArrayList<>();
    Point at = Point.ORIGIN;
    for (long taken = 0; taken < steps; ) {
      boolean isAcross = legs.size() % 2 == 0;
      int place = random.nextInt(ROOM);
      Point next = isAcross ? new Point(place, at.y()) : new Point(at.x(), place);
      if (!next.equals(at)) {
        legs.add(Move.between(at, next));
        taken += at.manhattanDistance(next);
        at = next;
      }
    }
    task = () -> countAfterEachLeg(legs);
    return WALKER.simulate(legs).tailVisits().count();
  }

  private static long countAfterEachLeg(List<Move> legs) {
    Crossing walker = WALKER.start();
    long count = 0;
    for (Move leg : legs) {
      for (int i = 0; i < leg.steps(); i++) {
        walker.step(leg.direction());
      }
      count = walker.tailVisits().count();
    }
    return count;
  }

  private long intersections(int lines, boolean isSmallFirst) {
    VisitTracker rows = Trackers.adaptive();
    VisitTracker columns = Trackers.adaptive();
    for (int i = 0; i < lines; i++) {
      rows.visitRun(0, 3 * i, Direction.RIGHT, 3L * lines);
      columns.visitRun(3 * i, 0, Direction.DOWN, 3L * lines);
    }
    Visits small = WALKER.simulate(Moves.parse("DR 200, R 100, U 30")).tailVisits();
    task =
        isSmallFirst
            ? () -> small.intersection(rows).intersection(columns).count()
            : () -> rows.intersection(columns).intersection(small).count();
    return small.stream().filter(cell -> cell.x() % 3 == 0 && cell.y() % 3 == 0).count();
  }

  /** Counts the moves whose end had been reached by then, which is all of them. */
  private long firstSteps(Moves moves) {
    Itinerary run = WALKER.track().simulate(moves);
    task =
        () -> {
          Trail trail = run.trail(0);
          Point at = Point.ORIGIN;
          long step = 0;
          long reached = 0;
          for (Move move : moves) {
            at = at.move(move);
            step += move.steps();
            reached += trail.firstStepAt(at).orElseThrow() <= step ? 1 : 0;
          }
          return reached;
        };
    return moves.size();
  }
}
