package io.github.ropebridge.benchmarks;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Move;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A {@code puzzle} on a live rope, against the loop that a solver would write by hand. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class LiveBenchmark extends Measured {
  @Param({"2", "10"})
  public int knots = 2;

  @Param({"false", "true"})
  public boolean singleSteps;

  private List<List<Move>> puzzles = List.of();
  private int turn;

  @Setup
  public void checkAnswers() {
    puzzles =
        Workloads.puzzleTexts().stream().map(text -> LiveRope.movesOf(text, singleSteps)).toList();
    for (List<Move> moves : puzzles) {
      Answers.check(
          LiveRope.byCrossing(RopeBridge.ofKnots(knots), moves),
          LiveRope.byPlainLoop(knots, moves));
    }
  }

  @Benchmark
  public long crossing() {
    return LiveRope.byCrossing(RopeBridge.ofKnots(knots), next());
  }

  @Benchmark
  public long plainLoop() {
    return LiveRope.byPlainLoop(knots, next());
  }

  private List<Move> next() {
    turn = (turn + 1) % puzzles.size();
    return puzzles.get(turn);
  }
}
