package io.github.ropebridge.benchmarks;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.baselines.PlainRope;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Each way to step a rope, on the same moves, with no parser and no tracker. An operation is one
 * step of the head. Add {@code -prof gc} for allocation.
 */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(StepLoopBenchmark.STEPS)
// Rope.step allocates, and would also be timed for the kernel's first mapping of a growing heap.
@Fork(jvmArgsAppend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"})
public class StepLoopBenchmark extends Measured {
  static final int STEPS = 1_000_000;

  private static final Moves MOVES = puzzlesEndToEnd();

  /** The lengths for the ways whose time follows the knots that move. */
  @State(Scope.Thread)
  public static class AnyRope {
    @Param({"2", "10", "100", "1000"})
    public int knots = 2;

    @Setup
    public void checkAnswers() {
      Answers.check(MOVES.totalSteps(), (long) STEPS);
      Rope expected = byPlainLoop(knots);
      Answers.check(bySimulate(knots), expected);
      Answers.check(byCrossingStep(knots), expected);
    }
  }

  /** {@code Rope.step} copies every knot, so longer ropes would take minutes. */
  @State(Scope.Thread)
  public static class ShortRope {
    @Param({"2", "10"})
    public int knots = 2;

    @Setup
    public void checkAnswer() {
      Answers.check(byRopeStep(knots), byPlainLoop(knots));
    }
  }

  @Benchmark
  public Rope simulate(AnyRope rope) {
    return bySimulate(rope.knots);
  }

  @Benchmark
  public Rope crossingStep(AnyRope rope) {
    return byCrossingStep(rope.knots);
  }

  @Benchmark
  public Rope ropeStep(ShortRope rope) {
    return byRopeStep(rope.knots);
  }

  @Benchmark
  public Rope plainLoop(AnyRope rope) {
    return byPlainLoop(rope.knots);
  }

  private static RopeBridge withoutTracker(int knots) {
    return RopeBridge.ofKnots(knots).track();
  }

  private static Rope bySimulate(int knots) {
    return withoutTracker(knots).simulate(MOVES).rope();
  }

  private static Rope byCrossingStep(int knots) {
    Crossing live = withoutTracker(knots).start();
    for (int i = 0; i < MOVES.size(); i++) {
      Direction direction = MOVES.direction(i);
      for (int left = MOVES.steps(i); left > 0; left--) {
        live.step(direction);
      }
    }
    return live.rope();
  }

  private static Rope byRopeStep(int knots) {
    Rope rope = Rope.of(knots);
    for (int i = 0; i < MOVES.size(); i++) {
      Direction direction = MOVES.direction(i);
      for (int left = MOVES.steps(i); left > 0; left--) {
        rope = rope.step(direction);
      }
    }
    return rope;
  }

  private static Rope byPlainLoop(int knots) {
    PlainRope plain = new PlainRope(knots);
    plain.run(MOVES, moved -> {});
    return new Rope(
        IntStream.range(0, knots).mapToObj(k -> new Point(plain.x(k), plain.y(k))).toList());
  }

  private static Moves puzzlesEndToEnd() {
    List<Move> moves = new ArrayList<>();
    for (int seed = 0, left = STEPS; left > 0; seed++) {
      for (Move move : Workloads.puzzle(seed)) {
        int steps = Math.min(left, move.steps());
        moves.add(new Move(move.direction(), steps));
        left -= steps;
      }
    }
    return Moves.copyOf(moves);
  }
}
