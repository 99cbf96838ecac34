package io.github.ropebridge.engine;

import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import org.jspecify.annotations.Nullable;

/**
 * One run of a rope. It gives short moves to {@link BlockLoop} and all others to {@link RunLoop}.
 * Not thread-safe, and unusable after it has thrown.
 */
public final class Engine {
  private final Knots knots;
  private final CompiledRule rule;
  private final @Nullable BlockLoop blocks;
  private @Nullable RunLoop runs;

  /** Starts with as many of a rope's knots as {@code sinks} has slots. */
  public Engine(Rope start, CompiledRule rule, @Nullable PathSink[] sinks) {
    this.knots = new Knots(start, sinks);
    this.rule = rule;
    this.blocks = rule.blockLoop(knots);
  }

  /** Makes moves that have passed {@code HeadPath.checkRange}, and delivers every visit. */
  public void run(Moves moves) {
    int next = 0;
    while (next < moves.size()) {
      next =
          blocks != null && isShort(moves, next) && blocks.canRun()
              ? blocks.run(moves, next)
              : runStraight(moves, next);
    }
  }

  /** Takes one move, and those after it that could not go in a block either. */
  private int runStraight(Moves moves, int first) {
    if (runs == null) {
      runs = new RunLoop(knots, rule);
    }
    int next = first;
    do {
      runs.move(moves.direction(next).ordinal(), moves.steps(next));
      next++;
    } while (next < moves.size() && (blocks == null || !isShort(moves, next)));
    runs.flush();
    return next;
  }

  private static boolean isShort(Moves moves, int index) {
    return moves.steps(index) <= StepBlock.MAX_MOVE;
  }

  /** Returns the head's cell. */
  public Point head() {
    return new Point(knots.xs[0], knots.ys[0]);
  }

  /** Returns where the knots are. */
  public Rope rope() {
    return knots.toRope();
  }
}
