package io.github.ropebridge.check;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a failing input small. It drops ever shorter stretches of moves, and then shortens each
 * move. A stretch that cannot go is tried as a shortcut to the same cell, since some faults show
 * only at certain coordinates.
 */
final class Shrinker {
  static final int MAX_RUNS = 290;

  private static final int FEW = 4;

  /** Longer inputs seldom come up twice, and would be costly to keep. */
  private static final int REMEMBERED_SIZE = 1_000;

  private final RopeBridge bridge;
  private final ToLongFunction<Moves> solver;
  private final Set<String> tried = new HashSet<>();
  private int runs;
  private int successes;
  private Moves moves;
  private @Nullable Counterexample smallest;

  private Shrinker(RopeBridge bridge, Moves moves, ToLongFunction<Moves> solver) {
    this.bridge = bridge;
    this.moves = moves;
    this.solver = solver;
  }

  /** Takes a bridge that tracks its tail. */
  static Optional<Counterexample> shrink(
      RopeBridge bridge, Moves moves, ToLongFunction<Moves> solver) {
    Shrinker shrinker = new Shrinker(bridge, moves, solver);
    if (!moves.isEmpty() && shrinker.fails(moves, shrinker.answerTo(moves))) {
      shrinker.shrink();
    }
    return Optional.ofNullable(shrinker.smallest);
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
    for (int end = moves.size(); end > 0 && runs < MAX_RUNS; ) {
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
    for (int i = 0; i < moves.size() && runs < MAX_RUNS; i++) {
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
    if (runs == MAX_RUNS
        || candidate.isEmpty()
        || (candidate.size() <= REMEMBERED_SIZE && !tried.add(candidate.toString()))) {
      return false;
    }
    long expected;
    try {
      expected = answerTo(candidate);
    } catch (IllegalArgumentException | IllegalStateException | ArithmeticException noAnswer) {
      return false; // Without those moves, the rope leaves the plane or its rule fails.
    }
    return fails(candidate, expected);
  }

  private long answerTo(Moves input) {
    return bridge.simulate(input).tailVisits().count();
  }

  private boolean fails(Moves input, long expected) {
    runs++;
    OptionalLong actual;
    try {
      actual = OptionalLong.of(solver.applyAsLong(input));
    } catch (Exception | AssertionError | VirtualMachineError failure) {
      actual = OptionalLong.empty();
    }
    if (actual.equals(OptionalLong.of(expected))) {
      return false;
    }
    successes++;
    moves = input;
    smallest = new Counterexample(input, expected, actual);
    return true;
  }
}
