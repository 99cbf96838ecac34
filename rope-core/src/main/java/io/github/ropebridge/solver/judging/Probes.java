package io.github.ropebridge.solver.judging;

import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.moves.Moves;
import java.util.List;

/**
 * Two easy inputs, on which even a wrong solver is about right: nearly straight lines.
 *
 * <p>They differ in every part, so that no coordinate, width or count of moves is close to both
 * answers. The second has more moves in each direction, so that an echo of them is seen as a log.
 * Each ends by turning back with its only two-digit count, which changes no answer. So a solver
 * that reads one digit, or drops the file's last character, is still exact.
 */
public final class Probes {
  private static final int ENOUGH_CELLS = 30;
  private static final int MIN_LONG_MOVES = 4;
  private static final int MAX_LONG_MOVES = 1 << 16;

  private Probes() {}

  /** A long or slack rope gets longer lines, so that its tail moves. */
  public static List<Moves> forRope(FollowRule rule, int length) {
    int longMoves = MIN_LONG_MOVES;
    while (longMoves < MAX_LONG_MOVES
        && Sample.answer(shorter(longMoves), rule, length) < ENOUGH_CELLS) {
      longMoves *= 2;
    }
    return List.of(shorter(longMoves), longer(longMoves + 1));
  }

  private static Moves shorter(int longMoves) {
    return Moves.parse("L 3, R 6, U 1, D 1, " + "R 9, ".repeat(longMoves) + "L 11");
  }

  private static Moves longer(int longMoves) {
    return Moves.parse(
        "R 1, L 1, ".repeat(6)
            + "L 4, R 8, D 1, U 1, R 7, U 1, D 1, "
            + "R 9, ".repeat(longMoves)
            + "R 5, L 13");
  }
}
