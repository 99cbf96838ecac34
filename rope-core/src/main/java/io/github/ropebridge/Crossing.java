package io.github.ropebridge;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.engine.CompiledRule;
import io.github.ropebridge.engine.Engine;
import io.github.ropebridge.engine.HeadPath;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.List;

/**
 * A run in progress, for moves that arrive over time. Mutable, and not thread-safe.
 *
 * <pre>{@code
 * Crossing live = RopeBridge.ofKnots(2).start();
 * live.move(Move.up(3));
 * long soFar = live.tailVisits().count(); // 3
 * }</pre>
 *
 * <p>Its sets are live views, which grow as the rope moves. To keep one as it is now, take its
 * {@link Visits#toSet()}, or its {@link Visits#union} with an empty set.
 *
 * <p>A move that would take the head outside {@code int} is refused and changes nothing. After any
 * other failure, in a rule, a tracker or a follower's range, every method of the crossing and its
 * views throws {@link IllegalStateException} rather than give a half-updated answer.
 */
public final class Crossing {
  private final Engine engine;
  private final TrackedKnots trackers;

  Crossing(Rope start, CompiledRule rule, TrackedKnots trackers) {
    this.engine = new Engine(start, rule, trackers.start(start));
    this.trackers = trackers;
  }

  /**
   * Makes one move, and delivers its visits.
   *
   * @param move what the head does
   * @return the rope after it
   * @throws IllegalArgumentException if the move takes the head outside {@code int}
   * @throws IllegalStateException if the rule returns null or a jump, or an earlier move failed
   * @throws ArithmeticException if the rule lets a follower or a gap leave the {@code int} range
   */
  public Rope move(Move move) {
    requireNonNull(move, "move must not be null");
    trackers.checkWhole();
    if (!engine.hasRoomFor(move.steps())) {
      HeadPath.checkRange(engine.head(), move);
    }
    trackers.setHalfUpdated(true);
    engine.move(move.direction(), move.steps());
    trackers.setHalfUpdated(false);
    return engine.rope();
  }

  /**
   * Makes one step, and delivers its visits. This is quicker than a {@link #move} of one step,
   * since it builds no {@link Rope}; ask {@link #head}, {@link #tail} or {@link #rope} where it is.
   *
   * @param direction where the head goes
   * @throws IllegalArgumentException if the step takes the head outside {@code int}
   * @throws IllegalStateException if the rule returns null or a jump, or an earlier move failed
   * @throws ArithmeticException if the rule lets a follower or a gap leave the {@code int} range
   */
  public void step(Direction direction) {
    requireNonNull(direction, "direction must not be null");
    trackers.checkWhole();
    if (!engine.hasRoomFor(1)) {
      HeadPath.checkRange(engine.head(), new Move(direction, 1));
    }
    trackers.setHalfUpdated(true);
    engine.step(direction);
    trackers.setHalfUpdated(false);
  }

  /**
   * Makes several moves, as fast as {@link RopeBridge#simulate} does.
   *
   * @param moves what the head does
   * @return the rope after them
   * @throws IllegalArgumentException before any step, if a move takes the head outside {@code int}
   * @throws IllegalStateException if the rule returns null or a jump, or an earlier move failed
   * @throws ArithmeticException if the rule lets a follower or a gap leave the {@code int} range
   */
  public Rope moveAll(List<Move> moves) {
    trackers.checkWhole();
    Moves copy = Moves.copyOf(moves);
    HeadPath.checkRange(engine.head(), copy);
    return moveChecked(copy);
  }

  Rope moveChecked(Moves moves) {
    trackers.setHalfUpdated(true);
    engine.run(moves);
    trackers.setHalfUpdated(false);
    return engine.rope();
  }

  /**
   * Tells where the rope is.
   *
   * @return the rope after the moves so far
   * @throws IllegalStateException if an earlier move failed
   */
  public Rope rope() {
    trackers.checkWhole();
    return engine.rope();
  }

  /**
   * {@return the first knot's cell} This is quicker than {@link #rope}, since it builds no rope.
   *
   * @throws IllegalStateException if an earlier move failed
   */
  public Point head() {
    trackers.checkWhole();
    return engine.head();
  }

  /**
   * {@return the last knot's cell} This is quicker than {@link #rope}, since it builds no rope.
   *
   * @throws IllegalStateException if an earlier move failed
   */
  public Point tail() {
    trackers.checkWhole();
    return engine.tail();
  }

  /**
   * Gives the cells that the last knot visited.
   *
   * @return a live, read-only view, whose hash code changes as the rope moves
   * @throws IllegalArgumentException if the tail is not tracked
   * @throws IllegalStateException if an earlier move failed
   */
  public Visits tailVisits() {
    return trackers.tailVisits();
  }

  /**
   * Gives the cells that one knot visited.
   *
   * @param knot 0 for the head
   * @return a live, read-only view, whose hash code changes as the rope moves
   * @throws IllegalArgumentException if that knot is not tracked
   * @throws IllegalStateException if an earlier move failed
   */
  public Visits visits(int knot) {
    return trackers.visits(knot);
  }

  /**
   * Hands back the tracker that the bridge's supplier made for a knot.
   *
   * @param <T> the tracker's type
   * @param knot 0 for the head
   * @param type the tracker's class
   * @return the tracker itself
   * @throws IllegalArgumentException if that knot is not tracked, or its tracker is of another type
   * @throws IllegalStateException if an earlier move failed
   */
  public <T extends VisitTracker> T tracker(int knot, Class<T> type) {
    return trackers.tracker(knot, type);
  }

  /** Returns where the ends of the rope are. The wording may change between releases. */
  @Override
  public String toString() {
    return "Crossing[" + (trackers.isWhole() ? RopeBridge.describe(rope()) : "half updated") + "]";
  }
}
