package io.github.ropebridge.check;

import static io.github.ropebridge.check.SolverModel.RIGHT;

import io.github.ropebridge.check.SolverModel.Link;
import io.github.ropebridge.check.SolverModel.TailPath;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The catalogue of mistakes. Each entry is the right solver with one part of it made wrong. */
final class KnownMistakes {
  /** Entries of one name are forms of one mistake. The first that fits gives its example. */
  record Entry(String name, String fault, String cure, SolverModel solver) {}

  static final String SIGN_OF_GAP =
      "When a knot does not touch its leader, step it by the sign of the gap on each axis.";
  static final String BOTH_AXES =
      "On a gap of two on both axes, step diagonally: by the sign of the gap on each axis.";
  private static final String TOUCHING = "A knot stays exactly when max(|dx|, |dy|) <= 1.";
  private static final String LENGTH = "Count the head as a knot, and record the last one.";
  private static final String OWN_OBJECT = "Make a new object for each knot.";
  private static final String WHOLE_COUNT = "Read all the digits after the direction.";
  private static final String LOOP = "Take exactly as many steps as the count says.";
  static final String RECORD =
      "Record the tail's start, and its cell once after each whole step of the head.";
  private static final String BY_VALUE = "Keep the cells in a set that compares them by value.";

  private static final List<Entry> SINGLE =
      List.of(
          new Entry(
              "previous-cell",
              "A knot that no longer touches takes its leader's previous cell, which is right only for two knots.",
              SIGN_OF_GAP,
              RIGHT.follows(link -> link.touches() ? link.knot() : link.leaderBefore())),
          new Entry(
              "previous-cell-in-line",
              "A knot takes its leader's previous cell when the two are in one row or column.",
              SIGN_OF_GAP,
              RIGHT.follows(
                  link ->
                      link.touches() || !link.isInLine() ? link.follow() : link.leaderBefore())),
          new Entry(
              "previous-cell-diagonal",
              "A knot takes its leader's previous cell when the two share no row or column.",
              SIGN_OF_GAP,
              RIGHT.follows(
                  link -> link.touches() || link.isInLine() ? link.follow() : link.leaderBefore())),
          new Entry(
              "behind-heads-way",
              "A knot that no longer touches lands one cell behind its leader along the head's way, which is right only for two knots.",
              SIGN_OF_GAP,
              RIGHT.follows(KnownMistakes::behindHeadsWay)),
          new Entry(
              "tail-never-moves",
              "The tail stays at the start, as when a moved copy of it is thrown away.",
              "Store each knot's new cell back in the rope.",
              RIGHT.records(step -> List.of())),
          new Entry(
              "double-gap-ignored",
              "A knot stays when its gap is two on both axes, a gap that two knots never have.",
              BOTH_AXES,
              RIGHT.follows(
                  link -> link.columns() > 1 && link.rows() > 1 ? link.knot() : link.follow())),
          new Entry(
              "rope-tears",
              "A knot follows only a gap of exactly 2 on one axis and at most 1 on the other, so a gap of two on both axes leaves it behind.",
              BOTH_AXES,
              RIGHT.follows(KnownMistakes::tearing)),
          new Entry(
              "no-diagonal",
              "Each axis is closed alone, and only when its own gap is more than 1.",
              SIGN_OF_GAP,
              RIGHT.follows(link -> link.stepBy(link.dx() / 2, link.dy() / 2))),
          new Entry(
              "manhattan-touching",
              "A Manhattan distance of 2 counts as touching, which admits the gap (2, 0).",
              TOUCHING,
              RIGHT.follows(
                  link -> link.columns() + link.rows() <= 2 ? link.knot() : link.follow())),
          new Entry(
              "diagonal-not-touching",
              "A knot follows a leader that touches it at a corner.",
              TOUCHING,
              RIGHT.follows(
                  link ->
                      link.columns() + link.rows() <= 1
                          ? link.knot()
                          : link.stepBy(link.dx(), link.dy()))),
          new Entry(
              "overlap-pushes",
              "A leader that lands on its follower pushes it one cell on.",
              TOUCHING,
              RIGHT.follows(KnownMistakes::pushed)),
          new Entry(
              "one-knot-too-many",
              "The rope has a head and then that many more knots.",
              LENGTH,
              RIGHT.addsKnots(1)),
          new Entry(
              "one-knot-too-few",
              "The rope is one knot short, or the knot before the tail is recorded.",
              LENGTH,
              RIGHT.addsKnots(-1)),
          new Entry(
              "shared-knot",
              "All knots are one shared object, so the head's cells are counted.",
              OWN_OBJECT,
              RIGHT.addsKnots(-Rope.MAX_KNOTS)),
          new Entry(
              "shared-knot-no-start",
              "All knots are one shared object, so the cells that the head steps into are counted, without its start.",
              OWN_OBJECT,
              RIGHT.addsKnots(-Rope.MAX_KNOTS).omitsStart()),
          new Entry(
              "first-digit",
              "Only the first digit of a count is read.",
              WHOLE_COUNT,
              RIGHT.reads(steps(n -> Integer.toString(n).charAt(0) - '0'))),
          new Entry(
              "last-digit",
              "Only the last digit of a count is read.",
              WHOLE_COUNT,
              RIGHT.reads(steps(n -> n % 10))),
          new Entry(
              "long-counts-skipped",
              "Lines with a count of two digits or more are skipped.",
              WHOLE_COUNT,
              RIGHT.reads(steps(n -> n < 10 ? n : 0))),
          new Entry(
              "one-step-too-few",
              "Each move takes one step too few.",
              LOOP,
              RIGHT.reads(steps(n -> Math.max(0, n - 1)))),
          new Entry(
              "one-step-too-many",
              "Each move takes one step too many.",
              LOOP,
              RIGHT.reads(steps(n -> n + 1))),
          new Entry(
              "first-line-lost",
              "The first line is skipped.",
              "The input has no header, so make every line a move.",
              RIGHT.reads(moves -> moves.subList(1, moves.size()))),
          new Entry(
              "last-line-lost",
              "The last line is lost.",
              "Read the last line, whether or not a line end follows it.",
              RIGHT.reads(moves -> moves.subList(0, moves.size() - 1))),
          new Entry(
              "last-line-twice",
              "The last line is read twice, as by a loop that tests for the end of the file too late.",
              "Test that a read succeeded before using its move.",
              RIGHT.reads(
                  moves ->
                      Stream.concat(moves.stream(), Stream.of(moves.get(moves.size() - 1)))
                          .toList())),
          new Entry(
              "start-forgotten",
              "The tail is recorded only when it moves, so its start is lost unless it comes back.",
              RECORD,
              RIGHT.omitsStart().records(step -> step.moved() ? List.of(step.to()) : List.of())),
          recordsCellLeft(RIGHT),
          recordsCellLeft(RIGHT.omitsStart()),
          new Entry(
              "records-once-a-move",
              "The tail is recorded only at the end of each move.",
              RECORD,
              RIGHT.records(step -> step.endsMove() ? List.of(step.to()) : List.of())),
          new Entry(
              "records-once-a-move-no-start",
              "The tail is recorded only at the end of each move, and not at the start.",
              RECORD,
              RIGHT.omitsStart().records(step -> step.endsMove() ? List.of(step.to()) : List.of())),
          new Entry(
              "corner-counted",
              "A diagonal step is two straight ones, the head's way first, and the cell between is counted.",
              RECORD,
              RIGHT.records(step -> step.viaCorner(step.head().dx() != 0))),
          new Entry(
              "other-corner-counted",
              "A diagonal step is two straight ones, the head's way last, and the cell between is counted.",
              RECORD,
              RIGHT.records(step -> step.viaCorner(step.head().dx() == 0))),
          new Entry(
              "junk-in-set",
              "The set starts with something that is no cell, such as a bare 0.",
              "Start with a set that holds the start cell, in the same form as later cells.",
              RIGHT.counts(cells -> SolverModel.distinct(cells) + 1)),
          new Entry(
              "counts-every-step",
              "The set never finds two cells equal, and gains one for each step of the head.",
              BY_VALUE,
              RIGHT.omitsStart().counts(List::size)),
          new Entry(
              "counts-every-step-and-start",
              "The set never finds two cells equal, and holds the start and one for each step of the head.",
              BY_VALUE,
              RIGHT.counts(List::size)),
          new Entry(
              "counts-every-tail-step",
              "The start and each step of the tail are counted, also into a cell that was seen before.",
              BY_VALUE,
              RIGHT
                  .counts(List::size)
                  .records(step -> step.moved() ? List.of(step.to()) : List.of())),
          new Entry(
              "seen-once",
              "Only the cells that the tail entered exactly once are counted.",
              "Count every cell that was visited at least once.",
              RIGHT
                  .counts(KnownMistakes::seenOnce)
                  .records(step -> step.moved() ? List.of(step.to()) : List.of())));

  static final List<Entry> ALL = Stream.concat(SINGLE.stream(), MirroredMistakes.all()).toList();

  private KnownMistakes() {}

  /** Makes each mistake on some moves, and lists those that come to an answer. */
  static List<Entry> giving(long answer, Rope start, List<Move> moves) {
    TailPath rightPath = RIGHT.tailPath(start, moves);
    List<Entry> found = new ArrayList<>();
    for (Entry entry : ALL) {
      SolverModel solver = entry.solver();
      if (solver.count(solver.movesLike(RIGHT) ? rightPath : solver.tailPath(start, moves))
          == answer) {
        found.add(entry);
      }
    }
    return found;
  }

  /** Whether such a solver also records its start shows only where the tail never moves. */
  private static Entry recordsCellLeft(SolverModel otherwise) {
    return new Entry(
        "records-cell-left",
        "The cell that the tail leaves is recorded, so the last is lost unless it was seen before.",
        RECORD,
        otherwise.records(step -> step.moved() ? List.of(step.from()) : List.of()));
  }

  private static long seenOnce(List<Point> cells) {
    VisitTracker seen = Trackers.bitmap();
    VisitTracker again = Trackers.bitmap();
    for (Point cell : cells) {
      (seen.contains(cell) ? again : seen).visit(cell.x(), cell.y());
    }
    return seen.count() - again.count();
  }

  private static Point behindHeadsWay(Link link) {
    Point leader = link.leader();
    return link.touches()
        ? link.knot()
        : new Point(leader.x() - link.head().dx(), leader.y() - link.head().dy());
  }

  private static Point tearing(Link link) {
    long wider = Math.max(link.columns(), link.rows());
    long narrower = Math.min(link.columns(), link.rows());
    return wider == 2 && narrower <= 1 ? link.follow() : link.knot();
  }

  private static Point pushed(Link link) {
    Point before = link.leaderBefore();
    return link.columns() + link.rows() == 0
        ? link.stepBy(link.leader().x() - (long) before.x(), link.leader().y() - (long) before.y())
        : link.follow();
  }

  private static UnaryOperator<List<Move>> steps(IntUnaryOperator misread) {
    return moves ->
        moves.stream().map(m -> new Move(m.direction(), misread.applyAsInt(m.steps()))).toList();
  }
}
