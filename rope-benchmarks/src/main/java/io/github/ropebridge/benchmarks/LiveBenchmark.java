package io.github.ropebridge.benchmarks;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Direction;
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
  /** What each call on the rope makes. */
  public enum Call {
    WHOLE_MOVE,
    MOVE_OF_ONE_STEP,
    STEP,
    STEP_AND_HEAD
  }

  @Param({"2", "10"})
  public int knots = 2;

  @Param public Call call = Call.STEP;

  private List<List<Move>> moves = List.of();
  private List<Direction[]> steps = List.of();
  private int turn;

  @Setup
  public void checkAnswers() {
    List<String> texts = Workloads.puzzleTexts();
    moves = texts.stream().map(text -> LiveRope.movesOf(text, call != Call.WHOLE_MOVE)).toList();
    steps = texts.stream().map(LiveRope::stepsOf).toList();
    for (int puzzle = 0; puzzle < texts.size(); puzzle++) {
      Answers.check(byCrossing(puzzle), byPlainLoop(puzzle));
    }
  }

  @Benchmark
  public long crossing() {
    return byCrossing(nextPuzzle());
  }

  @Benchmark
  public long plainLoop() {
    return byPlainLoop(nextPuzzle());
  }

  private long byCrossing(int puzzle) {
    RopeBridge bridge = RopeBridge.ofKnots(knots);
    return switch (call) {
      case STEP -> LiveRope.byStep(bridge, steps.get(puzzle));
      case STEP_AND_HEAD -> LiveRope.byStepAndHead(bridge, steps.get(puzzle));
      case WHOLE_MOVE, MOVE_OF_ONE_STEP -> LiveRope.byCrossing(bridge, moves.get(puzzle));
    };
  }

  private long byPlainLoop(int puzzle) {
    return switch (call) {
      case STEP -> LiveRope.byPlainStep(knots, steps.get(puzzle));
      case STEP_AND_HEAD -> LiveRope.byPlainStepAndHead(knots, steps.get(puzzle));
      case WHOLE_MOVE, MOVE_OF_ONE_STEP -> LiveRope.byPlainLoop(knots, moves.get(puzzle));
    };
  }

  private int nextPuzzle() {
    turn = (turn + 1) % moves.size();
    return turn;
  }
}
