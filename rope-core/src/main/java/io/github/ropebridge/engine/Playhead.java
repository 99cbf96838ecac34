package io.github.ropebridge.engine;

import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;

/** Plays a list of moves forwards to any step, skipping what lies between at the engine's speed. */
public final class Playhead {
  private final Movable movable;
  private final Moves moves;
  private long step;
  private int moveIndex = -1;
  private int stepsLeftInMove;

  /** Takes a rope that has not moved, and moves that are safe for it. */
  public Playhead(Movable movable, Moves moves) {
    this.movable = movable;
    this.moves = moves;
  }

  /** Goes on to a step of the run, and returns the rope there. */
  public Rope advanceTo(long target) {
    while (step < target) {
      if (stepsLeftInMove == 0) {
        beginMoveOf(target);
      }
      int steps = (int) Math.min(stepsLeftInMove, target - step);
      movable.move(moves.direction(moveIndex), steps);
      stepsLeftInMove -= steps;
      step += steps;
    }
    return movable.rope();
  }

  /** Returns the index of the move that took the last step, or -1 at the start. */
  public int moveIndex() {
    return moveIndex;
  }

  /** Makes all the moves before the one that takes a step. */
  private void beginMoveOf(long target) {
    int firstWhole = moveIndex + 1;
    moveIndex = firstWhole;
    while (moves.steps(moveIndex) < target - step) {
      step += moves.steps(moveIndex);
      moveIndex++;
    }
    if (moveIndex > firstWhole) {
      movable.run(Moves.copyOf(moves.subList(firstWhole, moveIndex)));
    }
    stepsLeftInMove = moves.steps(moveIndex);
  }
}
