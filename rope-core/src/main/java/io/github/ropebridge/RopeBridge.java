package io.github.ropebridge;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.engine.CompiledRule;
import io.github.ropebridge.engine.Engine;
import io.github.ropebridge.engine.HeadPath;
import io.github.ropebridge.engine.PathSink;
import io.github.ropebridge.engine.Playhead;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a simulation, and the way to run one.
 *
 * <pre>{@code
 * long answer = RopeBridge.ofKnots(10).simulate(Moves.parse("R 20")).tailVisits().count();
 * }</pre>
 *
 * <p>Immutable, reusable and safe to share: each setting returns a new bridge. Throughout the
 * library, a null argument throws {@link NullPointerException}.
 *
 * <p>A bridge equals only itself, since its rule and its tracker supplier may be lambdas. To
 * compare two, compare their {@link #initialRope}, or what they make of the same moves, such as
 * {@link Itinerary#tailVisits} and {@link Itinerary#rope}.
 */
public final class RopeBridge {
  private final Rope initialRope;
  private final CompiledRule rule;
  private final BitSet tracked;

  /** Null for the default, since linking a method reference would slow the command line's start. */
  private final @Nullable Supplier<? extends VisitTracker> supplier;

  private RopeBridge(
      Rope initialRope,
      CompiledRule rule,
      BitSet tracked,
      @Nullable Supplier<? extends VisitTracker> supplier) {
    this.initialRope = initialRope;
    this.rule = rule;
    this.tracked = tracked;
    this.supplier = supplier;
  }

  /**
   * Makes a bridge that starts on the origin, follows the standard rule and tracks the tail.
   *
   * @param knots the rope's length, 1 to 100,000
   * @return the bridge
   * @throws IllegalArgumentException if {@code knots} is out of range
   */
  public static RopeBridge ofKnots(int knots) {
    return of(Rope.of(knots));
  }

  /**
   * Makes a bridge that resumes from a rope, follows the standard rule and tracks the tail. Each
   * knot's first visit is its own cell.
   *
   * <p>The knots need not touch. A knot never catches up while the one before it moves straight
   * away, and the gap narrows only when that one goes some other way. Each step that changes a gap
   * is worked out on its own, so closing a wide one takes time for its width.
   *
   * @param rope where the knots start
   * @return the bridge
   */
  public static RopeBridge of(Rope rope) {
    BitSet tail = new BitSet();
    tail.set(requireNonNull(rope, "rope must not be null").knots().size() - 1);
    return new RopeBridge(rope, CompiledRule.of(FollowRule.standard()), tail, null);
  }

  /**
   * Sets where every knot starts.
   *
   * @param start any cell
   * @return a bridge with that start
   */
  public RopeBridge startingAt(Point start) {
    return new RopeBridge(Rope.of(length(), start), rule, tracked, supplier);
  }

  /**
   * Sets how knots follow. This call compiles the rule, so reuse the bridge that it returns. A rule
   * whose gaps can pass 31 cells is called as the run goes instead, with the same results.
   *
   * @param rule a built-in rule or any pure function
   * @return a bridge with that rule
   */
  public RopeBridge rule(FollowRule rule) {
    requireNonNull(rule, "rule must not be null");
    return new RopeBridge(initialRope, CompiledRule.of(rule), tracked, supplier);
  }

  /**
   * Reads the rule.
   *
   * @return how knots follow
   */
  public FollowRule rule() {
    return rule.rule();
  }

  /**
   * Sets whose visits are recorded, in place of the tail's or any earlier choice. Knot {@code k}
   * moves as the tail of a rope of {@code k + 1} knots would, so one pass answers for several
   * lengths.
   *
   * @param knots indexes from 0 for the head, in any order; none to record nothing
   * @return a bridge that tracks exactly those
   * @throws IllegalArgumentException if the rope has no such knot
   */
  public RopeBridge track(int... knots) {
    BitSet chosen = new BitSet();
    for (int knot : requireNonNull(knots, "knots must not be null")) {
      TrackedKnots.checkIndex(knot, length());
      chosen.set(knot);
    }
    return new RopeBridge(initialRope, rule, chosen, supplier);
  }

  /**
   * Records the visits of every knot.
   *
   * @return a bridge that tracks them all
   */
  public RopeBridge trackAll() {
    BitSet all = new BitSet();
    all.set(0, length());
    return new RopeBridge(initialRope, rule, all, supplier);
  }

  /**
   * Sets what records visits, in place of {@link io.github.ropebridge.tracker.Trackers#adaptive}.
   *
   * @param supplier makes a new tracker; each run calls it once per tracked knot, in ascending
   *     order, on the thread that starts the run
   * @return a bridge with that kind of tracker
   */
  public RopeBridge tracker(Supplier<? extends VisitTracker> supplier) {
    return new RopeBridge(
        initialRope, rule, tracked, requireNonNull(supplier, "supplier must not be null"));
  }

  /**
   * Reads the length and the start.
   *
   * @return the rope before any move
   */
  public Rope initialRope() {
    return initialRope;
  }

  /**
   * Makes all the moves. Once each knot keeps a fixed distance behind its leader, as it soon does
   * under the built-in rules, the rest of a long move is taken at once. Under a rule whose gaps
   * keep changing, a move takes time for its length.
   *
   * @param moves what the head does; the list is copied
   * @return where the rope went
   * @throws IllegalArgumentException before any step, if a move takes the head outside {@code int}
   * @throws IllegalStateException if the rule returns null or a jump, or the supplier returns one
   *     tracker for two knots
   * @throws ArithmeticException if the rule lets a follower or a gap leave the {@code int} range
   */
  public Itinerary simulate(List<Move> moves) {
    Moves checked = copyAndCheck(moves);
    TrackedKnots trackers = new TrackedKnots(length(), tracked, supplier);
    Rope end = new Crossing(initialRope, rule, trackers).moveChecked(checked);
    return new Itinerary(initialRope, rule, checked, end, trackers);
  }

  /**
   * Begins a run whose moves arrive over time.
   *
   * @return a crossing that has visited the start
   * @throws IllegalStateException if the supplier returns one tracker for two knots
   */
  public Crossing start() {
    return new Crossing(initialRope, rule, new TrackedKnots(length(), tracked, supplier));
  }

  /**
   * Shows the rope at every step, lazily and without trackers. A rule's failure is thrown, as by
   * {@link #simulate}, when the stream reaches it. A parallel stream is not lazy after {@code
   * skip}, so skip with {@link #trace(List, long, long)} instead.
   *
   * @param moves what the head does; the list is copied
   * @return the start, then one snapshot for each step
   * @throws IllegalArgumentException at once, if a move takes the head outside {@code int}
   */
  public Stream<Snapshot> trace(List<Move> moves) {
    return trace(moves, 0, Long.MAX_VALUE);
  }

  /**
   * Shows part of the {@linkplain #trace(List) trace}. Earlier steps are fast-forwarded.
   *
   * @param moves what the head does; the list is copied
   * @param first the first step shown, where 0 is the start
   * @param last the last step shown; a number past the end means the end
   * @return one snapshot for each of those steps
   * @throws IllegalArgumentException at once, if {@code first} is not a step of the run or is after
   *     {@code last}, or if any move takes the head outside {@code int}
   */
  public Stream<Snapshot> trace(List<Move> moves, long first, long last) {
    Moves checked = copyAndCheck(moves);
    Playhead playhead =
        new Playhead(new Engine(initialRope, rule, new PathSink[length()]), checked);
    return StreamSupport.stream(
        new Trace(playhead, first, HeadPath.lastOfRange(checked, first, last)), false);
  }

  /** Returns the settings in short. The wording may change between releases. */
  @Override
  public String toString() {
    String name = String.valueOf(rule());
    boolean isUnnamed =
        name.equals(rule().getClass().getName() + "@" + Integer.toHexString(rule().hashCode()));
    return "RopeBridge["
        + describe(initialRope)
        + ", rule="
        + (isUnnamed ? "custom" : name)
        + ", tracked="
        + TrackedKnots.describe(tracked)
        + "]";
  }

  static String describe(Rope rope) {
    return "knots=" + rope.knots().size() + ", head=" + rope.head() + ", tail=" + rope.tail();
  }

  private Moves copyAndCheck(List<Move> moves) {
    Moves copy = Moves.copyOf(moves);
    HeadPath.checkRange(initialRope.head(), copy);
    return copy;
  }

  private int length() {
    return initialRope.knots().size();
  }
}
