package io.github.ropebridge;

import io.github.ropebridge.engine.CompiledRule;
import io.github.ropebridge.engine.PathRecorder;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;

/**
 * The result of {@link RopeBridge#simulate}. With built-in trackers, several threads may read it at
 * once.
 *
 * <pre>{@code
 * Itinerary run = RopeBridge.ofKnots(10).track(1, 9).simulate(moves);
 * long partOne = run.visits(1).count();
 * long partTwo = run.tailVisits().count();
 * }</pre>
 *
 * <p>An itinerary equals only itself, even if another came from the same moves. To compare two
 * runs, compare their {@link #tailVisits}, {@link #visits}, {@link #trail} or {@link #rope}, which
 * are values.
 */
public final class Itinerary {
  private final Rope start;
  private final CompiledRule rule;
  private final Moves moves;
  private final Rope rope;
  private final TrackedKnots trackers;

  Itinerary(Rope start, CompiledRule rule, Moves moves, Rope rope, TrackedKnots trackers) {
    this.start = start;
    this.rule = rule;
    this.moves = moves;
    this.rope = rope;
    this.trackers = trackers;
  }

  /**
   * Tells how the rope got where it is.
   *
   * @return the moves that were made
   */
  public Moves moves() {
    return moves;
  }

  /**
   * Tells where the rope ended.
   *
   * @return the rope after the last move
   */
  public Rope rope() {
    return rope;
  }

  /**
   * Gives the cells that the last knot visited.
   *
   * @return a read-only view
   * @throws IllegalArgumentException if the tail is not tracked
   */
  public Visits tailVisits() {
    return trackers.tailVisits();
  }

  /**
   * Gives the cells that one knot visited.
   *
   * @param knot 0 for the head
   * @return a read-only view
   * @throws IllegalArgumentException if that knot is not tracked
   */
  public Visits visits(int knot) {
    return trackers.visits(knot);
  }

  /**
   * Works out the path of any knot, tracked or not. Each call runs the moves again, without the
   * bridge's trackers, so keep the result.
   *
   * @param knot 0 for the head
   * @return its cells in order
   * @throws IllegalArgumentException if the rope has no such knot, or the knot's path has more than
   *     100 million moves
   */
  public Trail trail(int knot) {
    TrackedKnots.checkIndex(knot, start.knots().size());
    Moves path = PathRecorder.pathOf(knot, start, rule, moves, PathRecorder.MAX_MOVES);
    return new Trail(start.knot(knot), path);
  }

  /**
   * Hands back the tracker that the bridge's supplier made for a knot.
   *
   * @param <T> the tracker's type
   * @param knot 0 for the head
   * @param type the tracker's class
   * @return the tracker itself
   * @throws IllegalArgumentException if that knot is not tracked, or its tracker is of another type
   */
  public <T extends VisitTracker> T tracker(int knot, Class<T> type) {
    return trackers.tracker(knot, type);
  }

  /** Returns the size of the run, and where it ended. The wording may change between releases. */
  @Override
  public String toString() {
    return "Itinerary[moves="
        + moves.size()
        + ", steps="
        + moves.totalSteps()
        + ", "
        + RopeBridge.describe(rope)
        + "]";
  }
}
