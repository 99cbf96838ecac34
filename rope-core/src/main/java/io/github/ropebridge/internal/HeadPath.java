package io.github.ropebridge.internal;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;

/** What follows from the head's moves alone, without running a rope. */
public final class HeadPath {
  private HeadPath() {}

  /** Throws {@link IllegalArgumentException} if the moves take a head outside {@code int}. */
  public static void checkRange(Point head, Moves moves) {
    long x = head.x();
    long y = head.y();
    if (Math.max(Math.abs(x), Math.abs(y)) + moves.totalSteps() <= Integer.MAX_VALUE) {
      return;
    }
    for (int i = 0; i < moves.size(); i++) {
      Direction direction = moves.direction(i);
      x += (long) direction.dx() * moves.steps(i);
      y += (long) direction.dy() * moves.steps(i);
      if (x != (int) x || y != (int) y) {
        String which = moves.size() == 1 ? "" : " (move " + (i + 1) + " of " + moves.size() + ")";
        throw new IllegalArgumentException(
            moves.get(i)
                + which
                + " takes the head to ("
                + x
                + ", "
                + y
                + "), outside the int range of -2147483648 to 2147483647");
      }
    }
  }
}
