package io.github.ropebridge.engine;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;

/** A rope that a {@link Playhead} can drive. */
public interface Movable {
  /** Makes all the moves. */
  void run(Moves moves);

  /** Makes one move. */
  void move(Direction direction, int steps);

  /** Tells where the rope is. */
  Rope rope();
}
