package io.github.ropebridge.solver;

import io.github.ropebridge.internal.HeadPath;
import io.github.ropebridge.internal.Shrinker;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shrinks an input on which a solver has failed, within a time that a person will wait. */
final class Search {
  static final Duration PATIENCE = Duration.ofMinutes(1);

  /** A slow solver gets this many runs, however long they take. */
  private static final int LEAST_RUNS = 20;

  /** A failure may be only a slow run, so this many are tried again with the full time-out. */
  private static final int MAX_CONFIRMATIONS = 3;

  /** Hangs come in dozens, so a run gets only this multiple of a usual one. */
  private static final int TIMES_USUAL = 5;

  private static final Duration SHORTEST_LIMIT = Duration.ofSeconds(2);

  /** Tries the solver, and describes its fault or else returns null. */
  interface Trial {
    @Nullable String faultOn(Moves moves, Duration limit);
  }

  private final SolverInput input;
  private final Duration timeout;
  private final Duration shortLimit;
  private final Duration patience;

  /** The inputs that failed within the short limit. Each was smaller than the one before it. */
  private final Deque<Moves> smallestFirst = new ArrayDeque<>();

  private boolean gaveUp;

  Search(SolverInput input, Duration timeout, Duration usual, Duration patience) {
    this.input = input;
    this.timeout = timeout;
    this.patience = patience;
    Duration ample = Collections.max(List.of(SHORTEST_LIMIT, usual.multipliedBy(TIMES_USUAL)));
    shortLimit = Collections.min(List.of(timeout, ample));
  }

  /**
   * Returns the smallest input that fails twice as a file of moves, or a comment that none does.
   */
  String shrink(Trial trial) {
    long deadline = System.nanoTime() + patience.toNanos();
    Shrinker.shrink(
        input.moves, moves -> tryAndNote(moves, trial), runs -> mayGoOn(runs, deadline));
    String note =
        gaveUp ? "# Shrinking took too long and was stopped, so this is the best so far.\n" : "";
    for (Moves moves : smallestFirst.stream().limit(MAX_CONFIRMATIONS).toList()) {
      String fault = trial.faultOn(moves, timeout);
      if (fault != null) {
        return note + "# " + fault + ".\n" + input.show(moves);
      }
    }
    return note + "# No input smaller than yours was confirmed to fail.\n";
  }

  /** Tells whether the solver fails on some moves, and notes them if it does. */
  private boolean tryAndNote(Moves moves, Trial trial) {
    if (!staysInRange(moves)) {
      return false;
    }
    String fault = trial.faultOn(moves, shortLimit);
    if (fault != null) {
      smallestFirst.addFirst(moves);
    }
    return fault != null;
  }

  private boolean mayGoOn(int runs, long deadline) {
    boolean isLate = System.nanoTime() - deadline > 0;
    gaveUp = isLate && runs >= LEAST_RUNS;
    return !gaveUp;
  }

  /** Without some of its moves, an input may leave the plane and so have no answer. */
  private static boolean staysInRange(Moves moves) {
    try {
      HeadPath.checkRange(Point.ORIGIN, moves);
      return true;
    } catch (IllegalArgumentException leavesThePlane) {
      return false;
    }
  }
}
