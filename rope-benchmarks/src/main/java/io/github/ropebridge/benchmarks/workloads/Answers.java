package io.github.ropebridge.benchmarks.workloads;

import io.github.ropebridge.Itinerary;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.moves.Moves;

/** The puzzle's two answers. */
public record Answers(long twoKnots, long tenKnots) {
  public static RopeBridge bridge() {
    return RopeBridge.ofKnots(10).track(1, 9);
  }

  public static Answers of(RopeBridge bridge, Moves moves) {
    Itinerary run = bridge.simulate(moves);
    return new Answers(run.visits(1).count(), run.visits(9).count());
  }

  /** A benchmark of wrong code is worthless, so every set-up ends here. */
  public static void check(Object actual, Object expected) {
    if (!actual.equals(expected)) {
      throw new IllegalStateException("wrong answer: " + actual + " instead of " + expected);
    }
  }
}
