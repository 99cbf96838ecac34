package io.github.ropebridge.benchmarks;

import io.github.ropebridge.Itinerary;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.baselines.PlainRope;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.moves.Moves;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Every knot of a rope, tracked on 200,000 moves that never come back. */
@State(Scope.Thread)
public abstract class ManyKnots {
  private final int knots;
  private final Moves moves;

  ManyKnots(int knots, Direction odd, int length) {
    this.knots = knots;
    this.moves = Workloads.alternating(200_000, Direction.RIGHT, odd, length);
  }

  public static class Line extends ManyKnots {
    public Line() {
      super(100, Direction.RIGHT, 90);
    }
  }

  public static class Staircase extends ManyKnots {
    public Staircase() {
      super(20, Direction.DOWN, 60);
    }
  }

  long solve() {
    Itinerary run = RopeBridge.ofKnots(knots).trackAll().simulate(moves);
    return IntStream.range(0, knots).mapToLong(knot -> run.visits(knot).count()).sum();
  }

  @Setup
  public void checkAnswer() {
    long[] cells = {knots};
    new PlainRope(knots).run(moves, moved -> cells[0] += moved);
    Answers.check(solve(), cells[0]);
  }
}
