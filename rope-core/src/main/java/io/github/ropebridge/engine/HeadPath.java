package io.github.ropebridge.engine;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import org.jspecify.annotations.Nullable;

/** What follows from the head's moves alone, without running a rope. */
public final class HeadPath {
  private HeadPath() {}

  /** Throws {@link IllegalArgumentException} if the moves take a head outside {@code int}. */
  public static void checkRange(Point head, Moves moves) {
    String fault = faultIn(head, moves);
    if (fault != null) {
      throw new IllegalArgumentException(fault);
    }
  }

  public static boolean staysInRange(Point head, Moves moves) {
    return faultIn(head, moves) == null;
  }

  /** The same for one move. */
  public static void checkRange(Point head, Move move) {
    if (!staysClearOfEdge(head, move.steps())) {
      checkRange(head, Moves.of(move));
    }
  }

  private static boolean staysClearOfEdge(Point head, long steps) {
    return Math.max(Math.abs((long) head.x()), Math.abs((long) head.y())) + steps
        <= Integer.MAX_VALUE;
  }

  /** Describes the first move that takes a head outside {@code int}, or returns null. */
  private static @Nullable String faultIn(Point head, Moves moves) {
    if (staysClearOfEdge(head, moves.totalSteps())) {
      return null;
    }
    long x = head.x();
    long y = head.y();
    for (int i = 0; i < moves.size(); i++) {
      Direction direction = moves.direction(i);
      x += (long) direction.dx() * moves.steps(i);
      y += (long) direction.dy() * moves.steps(i);
      if (x != (int) x || y != (int) y) {
        String which = moves.size() == 1 ? "" : " (move " + (i + 1) + " of " + moves.size() + ")";
        return moves.get(i)
            + which
            + " takes the head to ("
            + x
            + ", "
            + y
            + "), outside the int range of -2147483648 to 2147483647";
      }
    }
    return null;
  }

  /** Returns the rectangle around a head's path, or throws as {@link #checkRange} does. */
  public static Bounds extent(Point head, Moves moves) {
    checkRange(head, moves);
    Bounds bounds = Bounds.of(head);
    Point at = head;
    for (Move move : moves) {
      at = at.move(move);
      bounds = bounds.including(at);
    }
    return bounds;
  }

  /**
   * Checks a range of the head's steps, and returns its last step, or the head's last if that comes
   * sooner.
   */
  public static long lastOfRange(Moves moves, long first, long last) {
    long total = moves.totalSteps();
    if (first < 0 || first > total || first > last) {
      throw new IllegalArgumentException(
          "steps must run forwards from a first of 0 to "
              + total
              + ", but were "
              + first
              + " to "
              + (last == Long.MAX_VALUE ? "the end" : last));
    }
    return Math.min(last, total);
  }
}
