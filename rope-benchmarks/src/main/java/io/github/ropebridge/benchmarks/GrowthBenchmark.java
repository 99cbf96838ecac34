package io.github.ropebridge.benchmarks;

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
import java.util.concurrent.TimeUnit;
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

  @Param({
    "combs",
    "unions",
    "countedUnions",
    "smallLast",
    "smallFirst",
    "spiralSteps",
    "walkSteps"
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
          case "smallLast", "smallFirst" -> intersections(1_000 * times, work.equals("smallFirst"));
          case "spiralSteps" -> firstSteps(Workloads.spiral(100_000 * times, Direction.RIGHT));
          case "walkSteps" -> firstSteps(Workloads.uniform(100_000 * times, 20));
          default -> throw new IllegalArgumentException("unknown work: " + work);
        };
    Answers.check(run(), expected);
  }

  @Benchmark
  public long run() {
    return task.getAsLong();
  }

  private long combs(int n) {
    Moves moves = Workloads.combs(n);
    task = () -> WALKER.simulate(moves).tailVisits().count();
    return 4L * n * n + 8L * n + 2;
  }

  /** Short walks from scattered starts, joined one at a time. */
  private long unions(int count, boolean countsEach) {
    Random random = new Random(1);
    VisitTracker all = Trackers.bitmap();
    List<Visits> walks = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Point start = new Point(random.nextInt(10_000), random.nextInt(10_000));
      walks.add(WALKER.startingAt(start).simulate(Workloads.shortWalk(i)).tailVisits());
      walks.get(i).forEach(all::visit);
    }
    task =
        () ->
            walks.stream()
                .reduce((sum, walk) -> countsEach && sum.count() == 0 ? walk : sum.union(walk))
                .orElseThrow()
                .count();
    return all.count();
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
