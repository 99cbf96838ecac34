package io.github.ropebridge;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.engine.HeadPath;
import io.github.ropebridge.engine.PathRecorder;
import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.segments.Effort;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.segments.SegmentTree;
import io.github.ropebridge.tracker.Visits;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The path of one knot: {@link Visits} says which cells it visited, and this says in what order.
 * Immutable and safe to share.
 *
 * <pre>{@code
 * Trail walk = Trail.of(Moves.parse("R 8, D 4, L 4, U 8"));
 * Point twice = walk.firstRevisit().orElseThrow(); // (4, 0)
 * long first = walk.firstStepAt(twice).orElseThrow(); // 4
 * }</pre>
 *
 * <p>Steps are the knot's own, from 0 at the start; one on which it stayed does not count. Every
 * method but {@link #stream} costs time for the number of moves, not for their length.
 *
 * @see Itinerary#trail
 */
public final class Trail {
  /** A leg is a stretch of moves whose bounds, first cell and first step are kept. */
  private static final int MOVES_PER_LEG = 32;

  /** A search passes over a stage of so many legs at once, if the cell is outside its bounds. */
  private static final int LEGS_PER_STAGE = 32;

  private final Point start;
  private final Point end;
  private final Moves moves;
  private final Point[] startOfLeg;
  private final Bounds[] boundsOfLeg;
  private final Bounds[] boundsOfStage;
  private final long[] firstStepOfLeg;
  private volatile @Nullable Visits visits;
  private volatile @Nullable SegmentTree index;
  private final Effort searching;

  /** The hash code, or 0 until it is asked for. Threads that race here store the same value. */
  int hash;

  /** Takes moves of one step or more. */
  Trail(Point start, Moves moves) {
    this.start = start;
    this.moves = moves;
    this.searching = new Effort(moves.size());
    this.firstStepOfLeg = new long[moves.size() / MOVES_PER_LEG + 1];
    this.startOfLeg = new Point[firstStepOfLeg.length];
    this.boundsOfLeg = new Bounds[firstStepOfLeg.length];
    this.boundsOfStage = new Bounds[firstStepOfLeg.length / LEGS_PER_STAGE + 1];
    Point at = start;
    long step = 0;
    for (int leg = 0; leg < firstStepOfLeg.length; leg++) {
      firstStepOfLeg[leg] = step;
      startOfLeg[leg] = at;
      Bounds bounds = Bounds.of(at);
      for (int i = leg * MOVES_PER_LEG; i < endOf(leg); i++) {
        at = at.move(moves.get(i));
        step += moves.steps(i);
        bounds = bounds.including(at);
      }
      boundsOfLeg[leg] = bounds;
      Bounds stage = leg % LEGS_PER_STAGE == 0 ? bounds : boundsOfStage[leg / LEGS_PER_STAGE];
      boundsOfStage[leg / LEGS_PER_STAGE] =
          stage.including(bounds.minX(), bounds.minY()).including(bounds.maxX(), bounds.maxY());
    }
    this.end = at;
  }

  /**
   * {@return the trail of a walker who starts at the origin}
   *
   * @param moves what the walker does; the list is copied
   * @throws IllegalArgumentException if a move leads outside {@code int}
   */
  public static Trail of(List<Move> moves) {
    return of(Point.ORIGIN, moves);
  }

  /**
   * {@return the trail of a walker}
   *
   * @param start the first cell
   * @param moves what the walker does; the list is copied
   * @throws IllegalArgumentException if a move leads outside {@code int}
   */
  public static Trail of(Point start, List<Move> moves) {
    requireNonNull(start, "start must not be null");
    Moves copy = Moves.copyOf(moves);
    HeadPath.checkRange(start, copy);
    return new Trail(start, PathRecorder.pathOfHead(copy));
  }

  private int endOf(int leg) {
    return Math.min(moves.size(), (leg + 1) * MOVES_PER_LEG);
  }

  /** {@return the knot's cell before any step} */
  public Point start() {
    return start;
  }

  /** {@return the knot's cell after its last step} */
  public Point end() {
    return end;
  }

  /** {@return the number of steps that the knot took} */
  public long length() {
    return moves.totalSteps();
  }

  /**
   * {@return the path, which can drive another rope} Neighbouring moves of one direction are joined
   * as far as an {@code int} allows.
   */
  public Moves moves() {
    return moves;
  }

  /**
   * {@return the knot's cell after some steps}
   *
   * @param step 0 to {@link #length}
   * @throws IllegalArgumentException if {@code step} is out of range
   */
  public Point at(long step) {
    if (step < 0 || step > length()) {
      throw new IllegalArgumentException("step must be 0 to " + length() + ", but was " + step);
    }
    int found = Arrays.binarySearch(firstStepOfLeg, step);
    int leg = found >= 0 ? found : -found - 2;
    Point at = startOfLeg[leg];
    long left = step - firstStepOfLeg[leg];
    for (int i = leg * MOVES_PER_LEG; left > 0; i++) {
      int steps = (int) Math.min(left, moves.steps(i));
      at = at.move(new Move(moves.direction(i), steps));
      left -= steps;
    }
    return at;
  }

  /**
   * {@return the cells in order, with the start and with repeats} The stream is lazy, and takes
   * constant time for each of its {@code length() + 1} cells.
   */
  public Stream<Point> stream() {
    return StreamSupport.stream(new TrailCells(start, moves), false);
  }

  /**
   * {@return the step after which the knot first stood on a cell, or empty if it never did} After
   * many calls the trail builds an index of 16 bytes a move, which makes further calls quick.
   *
   * @param cell any cell
   */
  public OptionalLong firstStepAt(Point cell) {
    if (requireNonNull(cell, "cell must not be null").equals(start)) {
      return OptionalLong.of(0);
    }
    SegmentTree known = index;
    if (known == null) {
      return searchLegs(cell);
    }
    int move = known.firstOver(cell.x(), cell.y());
    return move == SegmentTree.NONE ? OptionalLong.empty() : stepOn(move / MOVES_PER_LEG, cell);
  }

  private OptionalLong searchLegs(Point cell) {
    OptionalLong step = OptionalLong.empty();
    long passed = 0;
    for (int leg = 0; leg < boundsOfLeg.length && step.isEmpty(); leg++, passed++) {
      if (!boundsOfStage[leg / LEGS_PER_STAGE].contains(cell)) {
        leg += LEGS_PER_STAGE - 1;
      } else if (boundsOfLeg[leg].contains(cell)) {
        step = stepOn(leg, cell);
        passed += MOVES_PER_LEG;
      }
    }
    searching.spend(passed);
    if (searching.hasPaidForTree() && !moves.isEmpty()) {
      buildIndex();
    }
    return step;
  }

  private OptionalLong stepOn(int leg, Point cell) {
    long dx = (long) cell.x() - startOfLeg[leg].x();
    long dy = (long) cell.y() - startOfLeg[leg].y();
    long step = firstStepOfLeg[leg];
    for (int i = leg * MOVES_PER_LEG; i < endOf(leg); i++) {
      Direction way = moves.direction(i);
      long steps = moves.steps(i);
      long away = Math.max(Math.abs(dx), Math.abs(dy));
      if (dx == away * way.dx() && dy == away * way.dy() && away <= steps) {
        return OptionalLong.of(step + away);
      }
      dx -= steps * way.dx();
      dy -= steps * way.dy();
      step += steps;
    }
    return OptionalLong.empty();
  }

  /** The lock keeps several readers from each building one. */
  private synchronized void buildIndex() {
    if (index != null) {
      return;
    }
    int[] xs = new int[moves.size() + 1];
    int[] ys = new int[xs.length];
    xs[0] = start.x();
    ys[0] = start.y();
    for (int i = 0; i < moves.size(); i++) {
      xs[i + 1] = xs[i] + moves.direction(i).dx() * moves.steps(i);
      ys[i + 1] = ys[i] + moves.direction(i).dy() * moves.steps(i);
    }
    index =
        SegmentTree.forCells(
            moves.size(), i -> Segment.between(xs[i], ys[i], xs[i + 1], ys[i + 1]));
  }

  /**
   * {@return the first cell that the knot entered for a second time, if there is one} The start
   * counts as entered.
   */
  public Optional<Point> firstRevisit() {
    return Revisits.first(start, moves);
  }

  /** {@return the cells of the path} */
  public Visits visits() {
    Visits known = visits;
    if (known == null) {
      known = RopeBridge.ofKnots(1).startingAt(start).simulate(moves).tailVisits();
      visits = known;
    }
    return known;
  }

  /**
   * Tells whether another trail passes the same cells in the same order, however its moves were
   * cut. So that of {@code R 2, R 3} equals that of {@code R 5}.
   */
  @Override
  @SuppressWarnings("exports") // Users need not have the annotation's module.
  public boolean equals(@Nullable Object other) {
    // Neighbouring moves of one direction were joined, so each path has only one list of moves.
    return other instanceof Trail trail && start.equals(trail.start) && moves.equals(trail.moves);
  }

  /** Returns a hash code that agrees with {@link #equals}. Only the first call reads the moves. */
  @Override
  public int hashCode() {
    int known = hash;
    if (known == 0) {
      known = Objects.hash(start, moves);
      hash = known;
    }
    return known;
  }

  /**
   * Returns the ends, the length, and the moves if there are at most 100. The wording may change
   * between releases. Two longer trails can print alike although they differ, so compare what
   * {@link #at} gives for each step to find where.
   */
  @Override
  public String toString() {
    String summary = "Trail[start=" + start + ", end=" + end + ", length=" + length();
    return summary
        + (moves.size() > Wording.MAX_LISTED ? "" : ", moves=" + List.copyOf(moves))
        + "]";
  }
}
