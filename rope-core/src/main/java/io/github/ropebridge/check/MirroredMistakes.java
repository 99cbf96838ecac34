package io.github.ropebridge.check;

import static io.github.ropebridge.check.KnownMistakes.BOTH_AXES;
import static io.github.ropebridge.check.KnownMistakes.RECORD;
import static io.github.ropebridge.check.KnownMistakes.SIGN_OF_GAP;
import static io.github.ropebridge.check.SolverModel.RIGHT;

import io.github.ropebridge.check.KnownMistakes.Entry;
import io.github.ropebridge.check.SolverModel.Link;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The known mistakes that come in pairs, each the other's mirror image. */
final class MirroredMistakes {
  private static final String SEPARATOR = "Put a comma between the two numbers, or use a pair.";

  private MirroredMistakes() {}

  static Stream<Entry> all() {
    return Stream.of(favouring(true), favouring(false), withYGrowing(true), withYGrowing(false))
        .flatMap(List::stream);
  }

  /** The mistakes that favour x, or their mirror images that favour y. */
  private static List<Entry> favouring(boolean x) {
    String axis = x ? "x" : "y";
    String line = x ? "row" : "column";
    String apart = x ? "columns" : "rows";
    return List.of(
        new Entry(
            "snap-" + line,
            "A knot lands beside its leader, and on a gap of two on both axes in the leader's "
                + line
                + ".",
            BOTH_AXES,
            whenApart(x, link -> snap(link, link.columns() >= link.rows()))),
        new Entry(
            "snap-" + axis + "-first",
            "A knot more than one "
                + (x ? "column" : "row")
                + " behind lands beside its leader in the leader's "
                + line
                + ", whatever the other gap.",
            BOTH_AXES,
            whenApart(x, link -> snap(link, link.columns() > 1))),
        new Entry(
            "snap-" + axis + "-first-exact",
            "A knot exactly two "
                + apart
                + " behind lands beside its leader in the leader's "
                + line
                + ", and a wider gap is missed.",
            BOTH_AXES,
            whenApart(x, MirroredMistakes::snapExactly)),
        new Entry(
            "copy-" + line,
            "A knot two "
                + apart
                + " behind takes one step in "
                + axis
                + " and copies its leader's "
                + (x ? "y." : "x."),
            BOTH_AXES,
            whenApart(x, MirroredMistakes::copyRow)),
        new Entry(
            "corner-" + axis + "-first",
            "A diagonal step is two straight ones, "
                + axis
                + " first, and the cell between is counted.",
            RECORD,
            RIGHT.records(step -> step.viaCorner(x))));
  }

  /** The mistakes that depend on which way y grows. */
  private static List<Entry> withYGrowing(boolean up) {
    int sign = up ? -1 : 1;
    String way = up ? "; y grows upwards." : "; y grows downwards.";
    return List.of(
        new Entry(
            up ? "half-rounded-up" : "half-rounded-up-y-down",
            "A knot that no longer touches steps by half the gap, rounded up, so a gap of -1 gives 0"
                + way,
            SIGN_OF_GAP,
            RIGHT.follows(
                link ->
                    link.touches()
                        ? link.knot()
                        : new Point(
                            link.knot().x() + halfUp(link.dx()),
                            link.knot().y() + sign * halfUp(sign * link.dy())))),
        new Entry(
            up ? "joined-key" : "joined-key-y-down",
            "x and y are joined as text with nothing between, so (1, 11) and (11, 1) are one cell"
                + way,
            SEPARATOR,
            RIGHT.counts(keyedBy(cell -> cell.x() + "" + sign * cell.y()))),
        new Entry(
            up ? "joined-key-row-first-y-up" : "joined-key-row-first",
            "y and then x are joined as text with nothing between" + way,
            SEPARATOR,
            RIGHT.counts(keyedBy(cell -> sign * cell.y() + "" + cell.x()))));
  }

  /** Follows by a rule that favours x, or by its mirror image. A knot that touches stays. */
  private static SolverModel whenApart(boolean x, Function<Link, Point> rule) {
    return RIGHT.follows(
        link ->
            link.touches()
                ? link.knot()
                : x ? rule.apply(link) : SolverModel.mirrored(rule.apply(link.mirrored())));
  }

  private static Point snap(Link link, boolean intoRow) {
    return intoRow ? link.besideLeader() : link.aboveOrBelowLeader();
  }

  private static Point snapExactly(Link link) {
    return link.columns() == 2 || link.rows() == 2 ? snap(link, link.columns() == 2) : link.knot();
  }

  private static Point copyRow(Link link) {
    Point step = link.follow();
    return link.columns() > 1
        ? new Point(step.x(), link.leader().y())
        : new Point(link.leader().x(), step.y());
  }

  private static int halfUp(long gap) {
    return (int) Math.floorDiv(gap + 1, 2);
  }

  private static ToLongFunction<List<Point>> keyedBy(Function<Point, String> key) {
    return cells -> {
      Set<String> keys = new HashSet<>();
      VisitTracker keyed = Trackers.bitmap(); // Most cells are repeats, and making text is slow.
      for (Point cell : cells) {
        if (!keyed.contains(cell)) {
          keyed.visit(cell.x(), cell.y());
          keys.add(key.apply(cell));
        }
      }
      return keys.size();
    };
  }
}
