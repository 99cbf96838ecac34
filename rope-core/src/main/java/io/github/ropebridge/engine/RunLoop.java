package io.github.ropebridge.engine;

import static io.github.ropebridge.engine.Step.STAY;

/**
 * The loop for long moves, for rules without tables, and for the edge of the plane.
 *
 * <p>Each link turns its leader's straight runs into its follower's. Once the follower's step
 * equals the leader's the gap is fixed, so the rest of the run is taken at once. A knot holds its
 * run back until it turns, which keeps runs whole all the way down the rope.
 *
 * <p>The rope is walked depth first, and each link remembers only its current run. So a rule that
 * never settles needs no buffer, and a long rope needs no recursion.
 */
final class RunLoop {
  private final Knots knots;
  private final CompiledRule rule;
  private final Link[] links;

  /** The furthest knot that may be holding a run. */
  private int furthest;

  /** A knot, and the link to its leader. */
  private static final class Link {
    int gapX;
    int gapY;

    // What is left of the leader's run.
    int leaderStep;
    long leaderLeft;

    // This knot's own run, not yet passed on nor added to its cell.
    int heldStep;
    long held;
  }

  RunLoop(Knots knots, CompiledRule rule) {
    this.knots = knots;
    this.rule = rule;
    this.links = new Link[knots.count];
    for (int i = 0; i < links.length; i++) {
      links[i] = new Link();
    }
  }

  /** Moves the head. Cells and trackers lag behind until {@link #flush}. */
  void move(int step, int count) {
    if (count > 0 && extend(0, step, count)) {
      followFrom(1);
    }
  }

  void flush() {
    for (int knot = 0; knot <= furthest; knot++) {
      if (release(knot)) {
        followFrom(knot + 1);
      }
    }
    furthest = 0;
  }

  /** Works off the run that a knot was just handed, and all that this sets off behind it. */
  private void followFrom(int first) {
    int knot = first;
    while (knot >= first) {
      Link link = links[knot];
      if (link.leaderLeft == 0) {
        knot--;
        continue;
      }
      int step = rule.follow(link.gapX, link.gapY, link.leaderStep);
      long count = link.leaderLeft;
      if (step != link.leaderStep) {
        count = 1;
        link.gapX = exact((long) link.gapX + Step.dx(link.leaderStep) - Step.dx(step));
        link.gapY = exact((long) link.gapY + Step.dy(link.leaderStep) - Step.dy(step));
      }
      link.leaderLeft -= count;
      if (step != STAY && extend(knot, step, count)) {
        knot++;
      }
    }
  }

  /** Adds to a knot's run, and tells whether a turn handed its last run to the next knot. */
  private boolean extend(int knot, int step, long count) {
    Link link = links[knot];
    boolean handedOn = step != link.heldStep && release(knot);
    link.heldStep = step;
    link.held += count;
    return handedOn;
  }

  /** Makes a knot's held run, and tells whether that handed a run to the next knot. */
  private boolean release(int knot) {
    Link link = links[knot];
    long count = link.held;
    if (count == 0) {
      return false;
    }
    link.held = 0;
    int step = link.heldStep;
    int x = knots.xs[knot];
    int y = knots.ys[knot];
    knots.xs[knot] = exact(x + count * Step.dx(step));
    knots.ys[knot] = exact(y + count * Step.dy(step));
    PathSink sink = knots.sinks[knot];
    if (sink != null) {
      sink.visitRun(x + Step.dx(step), y + Step.dy(step), Step.direction(step), count);
    }
    if (knot + 1 == knots.count) {
      return false;
    }
    Link next = links[knot + 1];
    if (knot == furthest) {
      // The first run since a flush: another loop may have changed the gap.
      furthest++;
      next.gapX = exact((long) x - knots.xs[knot + 1]);
      next.gapY = exact((long) y - knots.ys[knot + 1]);
    }
    next.leaderStep = step;
    next.leaderLeft = count;
    return true;
  }

  private static int exact(long coordinate) {
    if (coordinate != (int) coordinate) {
      throw new ArithmeticException(
          "the rule takes a follower or a gap to "
              + coordinate
              + ", outside the int range of -2147483648 to 2147483647");
    }
    return (int) coordinate;
  }
}
