package io.github.ropebridge.check;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Snapshot;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.Trackers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * Finds out why your own solver is wrong. Immutable and safe to share.
 *
 * <pre>{@code
 * SolverCheck check = SolverCheck.of(RopeBridge.ofKnots(10), moves);
 * check.explain(4846).forEach(System.out::println);
 * check.shrink(m -> mySolver(m.toString())).ifPresent(System.out::println);
 * }</pre>
 *
 * <p>{@link #explain} needs only your answer, and {@link #shrink} your solver as a function. {@link
 * #compareRopes} and {@link #compareTails} take one entry for each step of the head, without the
 * start, and read them only up to the first difference. A rule's failure is thrown as by {@link
 * RopeBridge#trace(List)}.
 */
public final class SolverCheck {
  private static final long MAX_EXPLAINED_STEPS = 250_000;

  /** Past this many knots, the limit on steps falls in proportion. */
  private static final int USUAL_KNOTS = 10;

  private final RopeBridge bridge;
  private final Moves moves;

  private SolverCheck(RopeBridge bridge, Moves moves) {
    this.bridge = bridge;
    this.moves = moves;
  }

  /**
   * Sets what the solver should have done.
   *
   * @param bridge the rope's length, start and rule
   * @param moves what the head does; the list is copied
   * @return the check
   */
  public static SolverCheck of(RopeBridge bridge, List<Move> moves) {
    return new SolverCheck(requireNonNull(bridge, "bridge must not be null"), Moves.copyOf(moves));
  }

  /**
   * Names the known mistakes that give a wrong answer, by making each of them on these moves.
   *
   * @param answer what your solver gave for the tail
   * @return every mistake that gives exactly that; none if it is right, or if no single one fits
   * @throws IllegalStateException at once, if the rule is not the standard one, or the moves have
   *     more than 250,000 steps; past ten knots that limit falls in proportion
   * @throws IllegalArgumentException if a move takes the head outside {@code int}
   */
  public List<Mistake> explain(long answer) {
    if (bridge.rule() != FollowRule.standard()) {
      throw new IllegalStateException("mistakes are known only for the standard rule");
    }
    Rope start = bridge.initialRope();
    int knots = start.knots().size();
    long limit = MAX_EXPLAINED_STEPS * USUAL_KNOTS / Math.max(USUAL_KNOTS, knots);
    if (moves.totalSteps() > limit) {
      throw new IllegalStateException(
          "an answer for "
              + knots
              + " knots can be explained for at most "
              + limit
              + " steps, but the moves have "
              + moves.totalSteps());
    }
    if (moves.isEmpty() || answer == reference().simulate(moves).tailVisits().count()) {
      return List.of();
    }
    List<KnownMistakes.Entry> suspects = KnownMistakes.giving(answer, start, moves);
    Counterexamples examples = new Counterexamples(reference());
    Map<String, Mistake> byName = new LinkedHashMap<>();
    for (KnownMistakes.Entry suspect : suspects) {
      byName.computeIfAbsent(suspect.name(), name -> examples.confirm(suspect, suspects, moves));
    }
    return List.copyOf(byName.values());
  }

  /**
   * Finds a small input on which a solver is wrong, by dropping, joining and shortening moves. The
   * solver is called fewer than 300 times, on this thread, and never with an empty input.
   *
   * @param solver gives the number of cells that the tail visits; throwing counts as wrong, so one
   *     that may hang should throw when its time is up
   * @return the smallest such input found, or empty if the solver is right on these moves
   * @throws IllegalArgumentException if a move takes the head outside {@code int}
   */
  public Optional<Counterexample> shrink(ToLongFunction<Moves> solver) {
    requireNonNull(solver, "solver must not be null");
    return moves.isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(new Counterexamples(reference()).shrink(moves, solver));
  }

  /** The right answers must not depend on a user's tracker, which may be what is wrong. */
  private RopeBridge reference() {
    return bridge.track(bridge.initialRope().knots().size() - 1).tracker(Trackers::adaptive);
  }

  /**
   * Compares every knot, which finds the very step and knot that first went wrong.
   *
   * @param <T> your point type
   * @param ropes your knots, head first, after each step
   * @param toPoint converts your point; up must come out as {@code y - 1}
   * @return the first difference, or empty if there is none
   * @throws IllegalArgumentException if one of your ropes has the wrong number of knots, or a move
   *     takes the head outside {@code int}
   */
  public <T> Optional<Difference> compareRopes(
      Iterable<? extends Iterable<? extends T>> ropes, Function<? super T, Point> toPoint) {
    requireNonNull(toPoint, "toPoint must not be null");
    return compare(
        requireNonNull(ropes, "ropes must not be null"),
        false,
        (knots, expected) -> {
          List<Point> points = new ArrayList<>();
          for (T knot : knots) {
            points.add(convert(knot, toPoint, expected));
          }
          int length = expected.rope().knots().size();
          if (points.size() != length) {
            throw new IllegalArgumentException(
                "the rope after step "
                    + expected.step()
                    + " has "
                    + points.size()
                    + " knots, but the bridge has "
                    + length);
          }
          return points;
        });
  }

  /**
   * Compares the tail alone. The fault itself may then be earlier, in a knot further forward.
   *
   * @param <T> your point type
   * @param tails your tail after each step, also the steps on which it stays
   * @param toPoint converts your point; up must come out as {@code y - 1}
   * @return the first difference, or empty if there is none
   * @throws IllegalArgumentException if a move takes the head outside {@code int}
   */
  public <T> Optional<Difference> compareTails(
      Iterable<? extends T> tails, Function<? super T, Point> toPoint) {
    requireNonNull(toPoint, "toPoint must not be null");
    return compare(
        requireNonNull(tails, "tails must not be null"),
        true,
        (tail, expected) -> {
          List<Point> points = new ArrayList<>(expected.rope().knots());
          points.set(points.size() - 1, convert(tail, toPoint, expected));
          return points;
        });
  }

  /** Returns the settings in short. The wording may change between releases. */
  @Override
  public String toString() {
    return "SolverCheck[moves=" + moves.size() + ", of " + bridge + "]";
  }

  private <E> Optional<Difference> compare(
      Iterable<E> entries, boolean tailOnly, BiFunction<E, Snapshot, List<Point>> toKnots) {
    Iterator<Snapshot> trace = bridge.trace(moves).iterator();
    Iterator<E> theirs = entries.iterator();
    SolverReport report = new SolverReport(bridge, moves, tailOnly);
    Snapshot before = trace.next();
    while (trace.hasNext()) {
      Snapshot expected = trace.next();
      if (!theirs.hasNext()) {
        return Optional.of(report.endsEarly(before.rope(), expected));
      }
      E entry = theirs.next();
      if (entry == null) {
        throw new NullPointerException("the entry for step " + expected.step() + " is null");
      }
      Rope actual = new Rope(toKnots.apply(entry, expected));
      if (!actual.equals(expected.rope())) {
        return Optional.of(report.wrongCell(before.rope(), expected, actual));
      }
      before = expected;
    }
    return theirs.hasNext() ? Optional.of(report.runsOn(before)) : Optional.empty();
  }

  private static <T> Point convert(T point, Function<? super T, Point> toPoint, Snapshot at) {
    requireNonNull(point, () -> "a knot is null at step " + at.step());
    return requireNonNull(toPoint.apply(point), () -> "toPoint returned null at step " + at.step());
  }
}
