package io.github.ropebridge.solver;

import io.github.ropebridge.engine.HeadPath;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.shrinking.Shrinker;
import io.github.ropebridge.solver.judging.Finding;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.running.Ticker;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Shrinks an input on which a solver has a fault, within a time that a person will wait. */
final class Shrinking {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  /** A slow solver gets this many runs, however long they take. */
  private static final int LEAST_RUNS = 20;

  /** A failure may be only a slow run, so this many are tried again with the full time-out. */
  private static final int MAX_CONFIRMATIONS = 3;

  /** Hangs come in dozens, so a run gets only this multiple of a usual one. */
  private static final int TIMES_USUAL = 5;

  private static final Duration SHORTEST_LIMIT = Duration.ofSeconds(2);

  /** Looks for the fault that is being shrunk in a run on smaller moves. */
  interface FaultTest {
    Optional<Finding> faultIn(Moves moves, Outcome outcome);
  }

  /** A small input, and the fault that it shows. */
  record Counterexample(Moves moves, Finding fault) {}

  private final Solver solver;
  private final FaultTest test;
  private final Ticker ticker;
  private final long began;
  private final Duration shortLimit;

  /** The inputs that failed within the short limit. Each was smaller than the one before it. */
  private final Deque<Moves> smallestFirst = new ArrayDeque<>();

  private boolean wasStopped;

  Shrinking(Solver solver, Duration usualRun, FaultTest test, Ticker ticker) {
    this.solver = solver;
    this.test = test;
    this.ticker = ticker;
    began = ticker.nanos();
    Duration ample = Collections.max(List.of(SHORTEST_LIMIT, usualRun.multipliedBy(TIMES_USUAL)));
    shortLimit = Collections.min(List.of(solver.timeout, ample));
  }

  /** Returns the smallest input that shows the fault twice, if there is one. */
  Optional<Counterexample> shrink() {
    Shrinker.shrink(solver.input.moves, this::tryAndNote, this::mayGoOn);
    for (Moves moves : smallestFirst.stream().limit(MAX_CONFIRMATIONS).toList()) {
      Optional<Finding> fault = faultOn(moves, solver.timeout);
      if (fault.isPresent()) {
        return Optional.of(new Counterexample(moves, fault.get()));
      }
    }
    return Optional.empty();
  }

  /** Tells whether time ran out while there were still smaller inputs to try. */
  boolean wasStopped() {
    return wasStopped;
  }

  /** Without some of its moves, an input may leave the plane and so have no answer. */
  private boolean tryAndNote(Moves moves) {
    boolean hasFault =
        HeadPath.staysInRange(Point.ORIGIN, moves) && faultOn(moves, shortLimit).isPresent();
    if (hasFault) {
      smallestFirst.addFirst(moves);
    }
    return hasFault;
  }

  private Optional<Finding> faultOn(Moves moves, Duration limit) {
    return test.faultIn(moves, solver.runOnce(solver.input.plainLines(moves), limit));
  }

  private boolean mayGoOn(int runs) {
    wasStopped = runs >= LEAST_RUNS && ticker.since(began).compareTo(PATIENCE) > 0;
    return !wasStopped;
  }
}
