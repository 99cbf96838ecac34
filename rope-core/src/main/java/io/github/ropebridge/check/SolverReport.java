package io.github.ropebridge.check;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Snapshot;
import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.List;

/** Puts a solver's first difference into words and pictures. */
record SolverReport(RopeBridge bridge, Moves moves, boolean tailOnly) {
  private static final List<String> TITLES = List.of("before", "expected", "actual");
  private static final int RADIUS = 4;
  private static final int COLUMN_WIDTH = 2 * RADIUS + 4;

  Difference wrongCell(Rope before, Snapshot expected, Rope actual) {
    int knot = 0;
    while (actual.knot(knot).equals(expected.rope().knot(knot))) {
      knot++;
    }
    String text =
        where(expected)
            + ": knot "
            + knot
            + " should be at "
            + expected.rope().knot(knot)
            + ", but is at "
            + actual.knot(knot)
            + ".\n"
            + history(knot, before, expected.rope())
            + hint(knot, before, expected, actual)
            + closeUp(before.knot(knot), List.of(before, expected.rope(), actual));
    return new Difference(
        expected.step(), expected.moveIndex(), knot, before, expected.rope(), actual, text);
  }

  Difference endsEarly(Rope before, Snapshot expected) {
    String text =
        where(expected)
            + ": the solver's trace ends early, after "
            + (expected.step() - 1)
            + " of "
            + moves.totalSteps()
            + " steps.\n"
            + closeUp(before.head(), List.of(before, expected.rope()));
    return new Difference(
        expected.step(), expected.moveIndex(), -1, before, expected.rope(), null, text);
  }

  Difference runsOn(Snapshot end) {
    String text =
        "Step "
            + (end.step() + 1)
            + ": the solver's trace runs on, but the moves end after "
            + end.step()
            + " steps.\n"
            + closeUp(end.rope().head(), List.of(end.rope()));
    return new Difference(end.step() + 1, -1, -1, end.rope(), null, null, text);
  }

  private String where(Snapshot at) {
    long inMove = at.step();
    for (int i = 0; i < at.moveIndex(); i++) {
      inMove -= moves.steps(i);
    }
    return "Move "
        + (at.moveIndex() + 1)
        + " ("
        + moves.get(at.moveIndex())
        + "), step "
        + inMove
        + " ("
        + at.step()
        + " overall)";
  }

  private static String history(int knot, Rope before, Rope expected) {
    String own = "It was at " + before.knot(knot);
    if (knot == 0) {
      return own + ".\n";
    }
    Point from = before.knot(knot - 1);
    Point to = expected.knot(knot - 1);
    return own
        + ", and its leader "
        + (from.equals(to) ? "stays at " : "goes from " + from + " to ")
        + to
        + ".\n";
  }

  /** Names the usual slips in handing a trace over, which are no faults of the solver. */
  private String hint(int knot, Rope before, Snapshot expected, Rope actual) {
    Point right = expected.rope().knot(knot);
    Point theirs = actual.knot(knot);
    int startY = bridge.initialRope().head().y();
    boolean firstVertical = before.knot(knot).y() == startY && right.y() != startY;
    if (firstVertical && theirs.x() == right.x() && (long) theirs.y() + right.y() == 2L * startY) {
      return "Up is y - 1 here. If yours is y + 1, negate y in toPoint.\n";
    }
    if (before.knot(knot).equals(bridge.initialRope().knot(knot))
        && theirs.equals(before.knot(knot))
        && (tailOnly || expected.step() == 1)) {
      return "If your trace begins with the start, leave that entry out.\n";
    }
    return tailOnly && knot > 1
        ? "Only the tail was compared, so the fault may be in an earlier knot and step.\n"
        : "";
  }

  private String closeUp(Point centre, List<Rope> ropes) {
    Bounds window =
        new Bounds(
            clamp(centre.x(), -RADIUS),
            clamp(centre.y(), -RADIUS),
            clamp(centre.x(), RADIUS),
            clamp(centre.y(), RADIUS));
    Drawing drawing = Drawing.of(bridge, List.of()).style(Drawing.Style.PADDED).window(window);
    List<List<String>> columns = new ArrayList<>();
    for (Rope rope : ropes) {
      columns.add((TITLES.get(columns.size()) + "\n" + drawing.frame(rope)).lines().toList());
    }
    StringBuilder text = new StringBuilder();
    for (int row = 0; row <= window.height(); row++) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < columns.size(); i++) {
        line.append(" ".repeat(i * COLUMN_WIDTH - line.length())).append(columns.get(i).get(row));
      }
      text.append('\n').append(line);
    }
    return text.toString();
  }

  private static int clamp(int coordinate, int offset) {
    return (int)
        Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, (long) coordinate + offset));
  }
}
