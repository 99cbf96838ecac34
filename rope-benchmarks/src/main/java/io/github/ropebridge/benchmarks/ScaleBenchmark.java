package io.github.ropebridge.benchmarks;

import io.github.ropebridge.benchmarks.ScaleInputs.Bounded;
import io.github.ropebridge.benchmarks.ScaleInputs.Counted;
import io.github.ropebridge.benchmarks.ScaleInputs.Giants;
import io.github.ropebridge.benchmarks.ScaleInputs.Lattice;
import io.github.ropebridge.benchmarks.ScaleInputs.LongMoves;
import io.github.ropebridge.benchmarks.ScaleInputs.Million;
import io.github.ropebridge.benchmarks.ScaleInputs.OneMove;
import io.github.ropebridge.benchmarks.ScaleInputs.OneWay;
import io.github.ropebridge.benchmarks.ScaleInputs.Spiral;
import io.github.ropebridge.benchmarks.ScaleInputs.TenMillion;
import io.github.ropebridge.benchmarks.baselines.FastutilTracker;
import io.github.ropebridge.benchmarks.baselines.PlainRope;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.model.Bounds;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** From parsed moves to the answers on very large inputs, each within the heap that it may use. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ScaleBenchmark extends Measured {
  /** With a fixed heap, keeps the kernel's first mapping of its pages out of the timings. */
  private static final String PRE_TOUCH = "-XX:+AlwaysPreTouch";

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms2g", "-Xmx2g", PRE_TOUCH})
  public Answers large1M(Million input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms2g", "-Xmx2g", PRE_TOUCH})
  public Answers large1MIntoHashSet(Million input) {
    return PlainRope.solve(input.moves, FastutilTracker::new);
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms2g", "-Xmx2g", PRE_TOUCH})
  public Answers large1MWithGiants(Giants input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms2g", "-Xmx2g", PRE_TOUCH})
  public Answers large10M(TenMillion input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms512m", "-Xmx512m", PRE_TOUCH})
  public Answers longMoves(LongMoves input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms512m", "-Xmx512m", PRE_TOUCH})
  public Answers lattice(Lattice input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms256m", "-Xmx256m", PRE_TOUCH})
  public long longestRope(OneMove input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms2g", "-Xmx2g", PRE_TOUCH})
  public long countAfterEachMove(Counted input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms512m", "-Xmx512m", PRE_TOUCH})
  public Bounds boundsAfterEachMove(Bounded input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms512m", "-Xmx512m", PRE_TOUCH})
  public long spiral(Spiral input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms512m", "-Xmx512m", PRE_TOUCH})
  public Answers oneWay(OneWay input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms256m", "-Xmx256m", PRE_TOUCH})
  public long hundredKnotsOnALine(ManyKnots.Line input) {
    return input.solve();
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms512m", "-Xmx512m", PRE_TOUCH})
  public long twentyKnotsOnAStaircase(ManyKnots.Staircase input) {
    return input.solve();
  }
}
