package io.github.ropebridge.check;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A solver as people write one, in parts that can each be made wrong. It shares nothing with the
 * engine, since a wrong knot may jump, or move when its leader has not.
 *
 * @param reading turns the moves as written into those that are made
 * @param extraKnots how many knots the rope has too many
 * @param following where a knot goes after each step of the head
 * @param firstEntry what the set holds before any step
 * @param recording which cells a step of the head adds to the set
 * @param key what stands for a cell in the set
 */
record SolverModel(
    UnaryOperator<List<Move>> reading,
    int extraKnots,
    Function<Link, Point> following,
    FirstEntry firstEntry,
    Function<TailStep, List<Point>> recording,
    Function<Point, Object> key) {

  static final SolverModel RIGHT =
      new SolverModel(
          moves -> moves,
          0,
          Link::follow,
          FirstEntry.START,
          step -> List.of(step.to()),
          SolverModel::exactKey);

  enum FirstEntry {
    START,
    NOTHING,
    JUNK
  }

  /** A knot that is about to follow its leader. Its arithmetic wraps, as a solver's would. */
  record Link(Point knot, Point leader, Point leaderBefore) {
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

    Point besideLeader() {
      return new Point(leader.x() - Long.signum(dx()), leader.y());
    }

    Point aboveOrBelowLeader() {
      return new Point(leader.x(), leader.y() - Long.signum(dy()));
    }
  }

  /** What the tail did during one step of the head. */
  record TailStep(Point from, Point to, Direction head, boolean endsMove) {
    boolean moved() {
      return from.x() != to.x() || from.y() != to.y();
    }

    /** The cells of a diagonal step taken as two straight ones. */
    List<Point> viaCorner(boolean acrossFirst) {
      return List.of(acrossFirst ? new Point(to.x(), from.y()) : new Point(from.x(), to.y()), to);
    }
  }

  /** Scrambled, since the hash code of a packed cell is the same all along a diagonal. */
  private static Object exactKey(Point cell) {
    return ((long) cell.x() << 32 | Integer.toUnsignedLong(cell.y())) * 0x9e3779b97f4a7c15L;
  }

  SolverModel reads(UnaryOperator<List<Move>> wrong) {
    return new SolverModel(wrong, extraKnots, following, firstEntry, recording, key);
  }

  SolverModel addsKnots(int wrong) {
    return new SolverModel(reading, wrong, following, firstEntry, recording, key);
  }

  SolverModel follows(Function<Link, Point> wrong) {
    return new SolverModel(reading, extraKnots, wrong, firstEntry, recording, key);
  }

  SolverModel startsWith(FirstEntry wrong) {
    return new SolverModel(reading, extraKnots, following, wrong, recording, key);
  }

  SolverModel records(Function<TailStep, List<Point>> wrong) {
    return new SolverModel(reading, extraKnots, following, firstEntry, wrong, key);
  }

  SolverModel keysBy(Function<Point, Object> wrong) {
    return new SolverModel(reading, extraKnots, following, firstEntry, recording, wrong);
  }

  long count(Rope start, List<Move> moves) {
    int length = start.knots().size();
    Point[] knots = new Point[Math.max(1, length + extraKnots)];
    Arrays.setAll(knots, k -> start.knot(Math.min(k, length - 1)));
    int tail = knots.length - 1;
    Set<Object> seen = new HashSet<>();
    if (firstEntry != FirstEntry.NOTHING) {
      seen.add(firstEntry == FirstEntry.START ? key.apply(knots[tail]) : new Object());
    }
    for (Move move : reading.apply(moves)) {
      for (int left = move.steps(); left > 0; left--) {
        Point from = knots[tail];
        step(knots, move.direction());
        addAll(recording.apply(new TailStep(from, knots[tail], move.direction(), left == 1)), seen);
      }
    }
    return seen.size();
  }

  private void step(Point[] knots, Direction direction) {
    Point leaderBefore = knots[0];
    knots[0] = new Point(leaderBefore.x() + direction.dx(), leaderBefore.y() + direction.dy());
    for (int k = 1; k < knots.length; k++) {
      Link link = new Link(knots[k], knots[k - 1], leaderBefore);
      leaderBefore = knots[k];
      knots[k] = following.apply(link);
    }
  }

  private void addAll(List<Point> cells, Set<Object> seen) {
    for (Point cell : cells) {
      seen.add(key.apply(cell));
    }
  }
}
