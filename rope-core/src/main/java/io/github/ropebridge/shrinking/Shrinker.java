package io.github.ropebridge.shrinking;

import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes a failing input small. It drops ever shorter stretches of moves, and then shortens each
 * move. A stretch that cannot go is tried as a shortcut to the same cell, since some faults show
 * only at certain coordinates.
 */
public final class Shrinker {
  private static final int MAX_RUNS = 289;
  private static final int FEW = 4;

  /** Longer inputs seldom come up twice, and would be costly to keep. */
  private static final int REMEMBERED_SIZE = 1_000;

  private final Predicate<Moves> fails;
  private final IntPredicate mayGoOn;
  private final Set<String> tried = new HashSet<>();
  private int runs;
  private int successes;
  private Moves moves;

  private Shrinker(Moves moves, Predicate<Moves> fails, IntPredicate mayGoOn) {
    this.moves = moves;
    this.fails = fails;
    this.mayGoOn = mayGoOn;
  }

  /**
   * Returns the last input that failed, which is the smallest.
   *
   * @param moves an input that is known to fail
   * @param fails tests a smaller input, which is never empty
   * @param mayGoOn is given the number of tests so far, and can end the search early
   */
  public static Moves shrink(Moves moves, Predicate<Moves> fails, IntPredicate mayGoOn) {
    Shrinker shrinker = new Shrinker(moves, fails, mayGoOn);
    shrinker.shrink();
    return shrinker.moves;
  }

  private void shrink() {
    int before;
    do {
      before = successes;
      for (int length = (moves.size() + 1) / 2; length > 0; ) {
        dropStretches(length);
        length = Math.min(length, moves.size()) / 2;
      }
      if (successes == before) {
        for (int length = Math.min(FEW, moves.size()); length > 1; length--) {
          dropStretches(length);
        }
        shortenMoves();
      }
    } while (successes > before);
  }

  private void dropStretches(int length) {
    // From the back, since a fault that has shown needs none of the later moves.
    for (int end = moves.size(); end > 0 && hasRunsLeft(); ) {
      int from = Math.max(0, end - length);
      // For a long stretch in the middle, the shortcut gains nearly as much and fails less often.
      boolean mayDrop = length <= FEW || end == moves.size();
      boolean shrank = (mayDrop && tryReplacing(from, end, List.of())) || tryShortcut(from, end);
      end = shrank || !isSmall() ? from : end - 1;
    }
  }

  private boolean tryShortcut(int from, int to) {
    long x = 0;
    long y = 0;
    for (Move move : moves.subList(from, to)) {
      x += (long) move.direction().dx() * move.steps();
      y += (long) move.direction().dy() * move.steps();
    }
    if (Math.max(Math.abs(x), Math.abs(y)) > Integer.MAX_VALUE) {
      return false;
    }
    List<Move> shortcut =
        Stream.of(new Point((int) x, 0), new Point(0, (int) y))
            .map(offset -> Move.between(Point.ORIGIN, offset))
            .filter(move -> move.steps() > 0)
            .toList();
    if (shortcut.size() >= to - from) {
      return false;
    }
    return tryReplacing(from, to, shortcut)
        || (isSmall()
            && shortcut.size() == 2
            && tryReplacing(from, to, List.of(shortcut.get(1), shortcut.get(0))));
  }

  /** A small input is worth trying in more ways. */
  private boolean isSmall() {
    return moves.size() <= 3 * FEW;
  }

  private void shortenMoves() {
    for (int i = 0; i < moves.size() && hasRunsLeft(); i++) {
      for (int cut = moves.steps(i) - 1; cut > 0; ) {
        Move shorter = new Move(moves.direction(i), moves.steps(i) - cut);
        cut =
            tryReplacing(i, i + 1, List.of(shorter)) ? Math.min(cut, shorter.steps() - 1) : cut / 2;
      }
    }
  }

  private boolean tryReplacing(int from, int to, List<Move> replacement) {
    List<Move> spliced = new ArrayList<>(moves.subList(0, from));
    spliced.addAll(replacement);
    spliced.addAll(moves.subList(to, moves.size()));
    Moves candidate = Moves.copyOf(spliced);
    if (!hasRunsLeft()
        || candidate.isEmpty()
        || (candidate.size() <= REMEMBERED_SIZE && !tried.add(candidate.toString()))) {
      return false;
    }
    runs++;
    if (!fails.test(candidate)) {
      return false;
    }
    successes++;
    moves = candidate;
    return true;
  }

  private boolean hasRunsLeft() {
    return runs < MAX_RUNS && mayGoOn.test(runs);
  }
}
