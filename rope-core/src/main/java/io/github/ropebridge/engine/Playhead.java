package io.github.ropebridge.engine;

import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;

/** Plays a list of moves forwards to any step, skipping what lies between at the engine's speed. */
public final class Playhead {
  private final Engine engine;
  private final Moves moves;
  private long step;
  private int moveIndex = -1;
  private int stepsLeftInMove;

  /** Takes an engine that has not moved, and moves that are safe for it. */
  public Playhead(Engine engine, Moves moves) {
    this.engine = engine;
    this.moves = moves;
  }

  /** Goes on to a step of the run, and returns the rope there. */
  public Rope advanceTo(long target) {
    while (step < target) {
      if (stepsLeftInMove == 0) {
        beginMoveOf(target);
      }
      int steps = (int) Math.min(stepsLeftInMove, target - step);
      engine.move(moves.direction(moveIndex), steps);
      stepsLeftInMove -= steps;
      step += steps;
    }
    return engine.rope();
  }

  /** Returns the index of the move that took the last step, or -1 at the start. */
  public int moveIndex() {
    return moveIndex;
  }

  /** Makes all the moves before the one that takes a step. */
  private void beginMoveOf(long target) {
    int firstWhole = moveIndex + 1;
    while (moves.steps(++moveIndex) < target - step) {
      step += moves.steps(moveIndex);
    }
    if (moveIndex > firstWhole) {
      engine.run(Moves.copyOf(moves.subList(firstWhole, moveIndex)));
    }
    stepsLeftInMove = moves.steps(moveIndex);
  }
}
