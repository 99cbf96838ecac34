package io.github.ropebridge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.benchmarks.baselines.RoaringTracker;
import io.github.ropebridge.benchmarks.comparison.Contenders;
import io.github.ropebridge.benchmarks.comparison.Recording;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.VisitTracker;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jol.info.GraphStats;

/** Replays a recorded path into a new tracker. {@link CompareTrackers} makes a table of it. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
// JOL weighs a HashSet three times as fast if it may look inside.
@Fork(jvmArgsAppend = "--add-opens=java.base/java.util=ALL-UNNAMED")
public class TrackerBenchmark extends Measured {
  /** A shape, or else a file of moves. */
  @Param({"dense", "sparse", "long-runs"})
  public String shape = "dense";

  @Param({"adaptive", "bitmap", "runs", "HashSet", "LongOpenHashSet", "Roaring64NavigableMap"})
  public String tracker = "adaptive";

  @Param("2")
  public int knots = 2;

  private Supplier<Long> replay = () -> 0L;
  private long bytes;

  /** Takes the filled tracker's size out of the fork, as a secondary result. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Weight {
    public long retainedBytes;
  }

  @Setup
  public void checkAnswer() throws IOException {
    Moves moves =
        Recording.SHAPES.contains(shape) ? Recording.movesOf(shape) : Moves.read(Path.of(shape));
    Recording path = new Recording(moves, knots);
    Supplier<VisitTracker> supplier = Contenders.named(tracker);
    replay = () -> path.replay(supplier.get());
    VisitTracker filled = supplier.get();
    Answers.check(path.replay(filled), path.cells());
    bytes = weigh(filled);
  }

  private static long weigh(VisitTracker filled) {
    if (filled instanceof RoaringTracker roaring) {
      roaring.compact();
    }
    // JOL needs this to measure records and lambdas, and needs no agent for sizes.
    System.setProperty("jol.magicFieldOffset", "true");
    System.setProperty("jol.skipDynamicAttach", "true");
    System.setProperty("jol.skipHotspotSAAttach", "true");
    // It prints notices about those agents all the same.
    PrintStream out = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    try {
      return GraphStats.parseInstance(filled).totalSize();
    } finally {
      System.setOut(out);
    }
  }

  @Benchmark
  public long replay(Weight weight) {
    weight.retainedBytes = bytes;
    return replay.get();
  }
}
