package io.github.ropebridge.check;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/**
 * A solver as people write one, in parts that can each be made wrong. It shares nothing with the
 * engine, since a wrong knot may jump, or move when its leader has not.
 *
 * @param reading turns the moves as written into those that are made
 * @param extraKnots how many knots the rope has too many
 * @param following where a knot goes after each step of the head
 * @param recordsStart whether the tail's start is recorded before any step
 * @param recording which cells are recorded for a step of the head
 * @param counting what the set makes of all the cells recorded
 */
record SolverModel(
    UnaryOperator<List<Move>> reading,
    int extraKnots,
    Function<Link, Point> following,
    boolean recordsStart,
    Function<TailStep, List<Point>> recording,
    ToLongFunction<List<Point>> counting) {

  static final SolverModel RIGHT =
      new SolverModel(
          moves -> moves, 0, Link::follow, true, step -> List.of(step.to()), SolverModel::distinct);

  /** A knot that is about to follow its leader. Its arithmetic wraps, as a solver's would. */
  record Link(Point knot, Point leader, Point leaderBefore, Direction head) {
    long dx() {
      return (long) leader.x() - knot.x();
    }

    long dy() {
      return (long) leader.y() - knot.y();
    }

    long columns() {
      return Math.abs(dx());
    }

    long rows() {
      return Math.abs(dy());
    }

    boolean touches() {
      return knot.touches(leader);
    }

    boolean isInLine() {
      return dx() == 0 || dy() == 0;
    }

    /** The puzzle's rule. */
    Point follow() {
      return touches() ? knot : stepBy(dx(), dy());
    }

    Point stepBy(long x, long y) {
      return new Point(knot.x() + Long.signum(x), knot.y() + Long.signum(y));
    }

    /** Swaps x and y in the cells, for rules that do not ask the head's way. */
    Link mirrored() {
      return new Link(
          SolverModel.mirrored(knot),
          SolverModel.mirrored(leader),
          SolverModel.mirrored(leaderBefore),
          head);
    }

    Point besideLeader() {
      return new Point(leader.x() - Long.signum(dx()), leader.y());
    }

    Point aboveOrBelowLeader() {
      return new Point(leader.x(), leader.y() - Long.signum(dy()));
    }
  }

  record TailPath(Point start, List<TailStep> steps) {}

  /** What the tail did during one step of the head. */
  record TailStep(Point from, Point to, Direction head, boolean endsMove) {
    boolean moved() {
      return differ(from, to);
    }

    /** The cells of a diagonal step taken as two straight ones. */
    List<Point> viaCorner(boolean acrossFirst) {
      return List.of(acrossFirst ? new Point(to.x(), from.y()) : new Point(from.x(), to.y()), to);
    }
  }

  private static boolean differ(Point one, Point other) {
    return one.x() != other.x() || one.y() != other.y();
  }

  /** Swaps x and y. */
  static Point mirrored(Point cell) {
    return new Point(cell.y(), cell.x());
  }

  static long distinct(List<Point> cells) {
    VisitTracker set = Trackers.bitmap();
    for (Point cell : cells) {
      set.visit(cell.x(), cell.y());
    }
    return set.count();
  }

  SolverModel reads(UnaryOperator<List<Move>> wrong) {
    return new SolverModel(wrong, extraKnots, following, recordsStart, recording, counting);
  }

  SolverModel addsKnots(int wrong) {
    return new SolverModel(reading, wrong, following, recordsStart, recording, counting);
  }

  SolverModel follows(Function<Link, Point> wrong) {
    return new SolverModel(reading, extraKnots, wrong, recordsStart, recording, counting);
  }

  SolverModel omitsStart() {
    return new SolverModel(reading, extraKnots, following, false, recording, counting);
  }

  SolverModel records(Function<TailStep, List<Point>> wrong) {
    return new SolverModel(reading, extraKnots, following, recordsStart, wrong, counting);
  }

  SolverModel counts(ToLongFunction<List<Point>> wrong) {
    return new SolverModel(reading, extraKnots, following, recordsStart, recording, wrong);
  }

  long count(Rope start, List<Move> moves) {
    return count(tailPath(start, moves));
  }

  /** Tells whether two solvers differ only in what they record, and so can share a path. */
  boolean movesLike(SolverModel other) {
    return reading.equals(other.reading)
        && extraKnots == other.extraKnots
        && following.equals(other.following);
  }

  TailPath tailPath(Rope start, List<Move> moves) {
    int length = start.knots().size();
    Point[] knots = new Point[Math.max(1, length + extraKnots)];
    Arrays.setAll(knots, k -> start.knot(Math.min(k, length - 1)));
    int tail = knots.length - 1;
    int moved = tail;
    TailPath path = new TailPath(knots[tail], new ArrayList<>());
    for (Move move : reading.apply(moves)) {
      for (int left = move.steps(); left > 0; left--) {
        Point from = knots[tail];
        moved = step(knots, move.direction(), moved);
        path.steps.add(new TailStep(from, knots[tail], move.direction(), left == 1));
      }
    }
    return path;
  }

  long count(TailPath path) {
    List<Point> cells = new ArrayList<>(path.steps.size() + 1);
    if (recordsStart) {
      cells.add(path.start);
    }
    for (TailStep step : path.steps) {
      List<Point> recorded = recording.apply(step);
      for (int i = 0; i < recorded.size(); i++) {
        cells.add(recorded.get(i));
      }
    }
    return counting.applyAsLong(cells);
  }

  /**
   * Returns the last knot that moved. One that stayed while its leader did will stay again, until
   * that leader moves.
   */
  private int step(Point[] knots, Direction direction, int movedBefore) {
    int moved = 0;
    Point leaderBefore = knots[0];
    knots[0] = new Point(leaderBefore.x() + direction.dx(), leaderBefore.y() + direction.dy());
    for (int k = 1; k < knots.length && k <= Math.max(moved, movedBefore) + 1; k++) {
      Link link = new Link(knots[k], knots[k - 1], leaderBefore, direction);
      leaderBefore = knots[k];
      knots[k] = following.apply(link);
      moved = differ(knots[k], leaderBefore) ? k : moved;
    }
    return moved;
  }
}
