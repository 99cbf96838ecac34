package io.github.ropebridge.benchmarks;

import io.github.ropebridge.benchmarks.comparison.Contenders;
import io.github.ropebridge.benchmarks.comparison.Recording;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.VisitTracker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Replays a recorded path into a new tracker. {@link CompareTrackers} adds memory and a table. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class TrackerBenchmark extends Measured {
  /** A shape, or else a file of moves. */
  @Param({"dense", "sparse", "long-runs"})
  public String shape = "dense";

  @Param({"adaptive", "bitmap", "runs", "HashSet", "LongOpenHashSet", "Roaring64NavigableMap"})
  public String tracker = "adaptive";

  @Param("2")
  public int knots = 2;

  private Supplier<Long> replay = () -> 0L;

  @Setup
  public void checkAnswer() throws IOException {
    Moves moves =
        Recording.SHAPES.contains(shape) ? Recording.movesOf(shape) : Moves.read(Path.of(shape));
    Recording path = new Recording(moves, knots);
    Supplier<VisitTracker> supplier = Contenders.named(tracker);
    replay = () -> path.replay(supplier.get());
    Answers.check(replay(), path.cells());
  }

  @Benchmark
  public long replay() {
    return replay.get();
  }
}
