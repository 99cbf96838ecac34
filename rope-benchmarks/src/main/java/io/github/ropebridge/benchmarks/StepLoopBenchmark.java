package io.github.ropebridge.benchmarks;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.baselines.PlainRope;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The step loop alone, with no parser and no tracker. Add {@code -prof gc} for allocation. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class StepLoopBenchmark extends Measured {
  private static final int STEPS = 1_000_000;

  @Param({"2", "10", "100", "1000"})
  public int knots;

  private final Moves moves = puzzlesEndToEnd();
  private RopeBridge bridge = RopeBridge.ofKnots(1);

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

  @Setup
  public void checkAnswer() {
    bridge = RopeBridge.ofKnots(knots).track();
    PlainRope plain = new PlainRope(knots);
    plain.run(moves, moved -> {});
    Answers.check(step().tail(), new Point(plain.x(knots - 1), plain.y(knots - 1)));
    Answers.check(moves.totalSteps(), (long) STEPS);
  }

  @Benchmark
  @OperationsPerInvocation(STEPS)
  public Rope step() {
    return bridge.simulate(moves).rope();
  }
}
