package io.github.ropebridge.benchmarks.baselines;

import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The baselines' rope: {@code int[]} knots, stepped one by one until a knot stays. */
public final class PlainRope {
  private final int[] xs;
  private final int[] ys;

  public PlainRope(int knots) {
    xs = new int[knots];
    ys = new int[knots];
  }

  /** Steps ten knots through every move, with knots 1 and 9 each counted in a set. */
  public static Answers solve(Moves moves, Supplier<VisitTracker> sets) {
    VisitTracker second = sets.get();
    VisitTracker last = sets.get();
    second.visit(0, 0);
    last.visit(0, 0);
    PlainRope rope = new PlainRope(10);
    rope.run(
        moves,
        moved -> {
          if (moved > 1) {
            second.visit(rope.x(1), rope.y(1));
          }
          if (moved > 9) {
            last.visit(rope.x(9), rope.y(9));
          }
        });
    return new Answers(second.count(), last.count());
  }

  /** Tells a listener after each step how many knots moved. */
  public void run(Moves moves, IntConsumer listener) {
    for (int i = 0; i < moves.size(); i++) {
      Direction direction = moves.direction(i);
      for (int step = moves.steps(i); step > 0; step--) {
        listener.accept(step(direction.dx(), direction.dy()));
      }
    }
  }

  /** Returns how many knots moved. */
  public int step(int headDx, int headDy) {
    int x = xs[0] += headDx;
    int y = ys[0] += headDy;
    for (int k = 1; k < xs.length; k++) {
      int dx = x - xs[k];
      int dy = y - ys[k];
      if (dx * dx + dy * dy <= 2) {
        return k;
      }
      x = xs[k] += Integer.signum(dx);
      y = ys[k] += Integer.signum(dy);
    }
    return xs.length;
  }

  public int x(int knot) {
    return xs[knot];
  }

  public int y(int knot) {
    return ys[knot];
  }
}
