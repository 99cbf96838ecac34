package io.github.ropebridge.engine;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import org.jspecify.annotations.Nullable;

/**
 * One run of a rope. It gives lists of short moves to {@link BlockLoop}, a short move on its own to
 * {@link MoveLoop}, and all others to {@link RunLoop}. Moves must have passed {@code
 * HeadPath.checkRange}. Not thread-safe, and unusable after it has thrown.
 */
public final class Engine implements Movable {
  private final Knots knots;
  private final CompiledRule rule;
  private final @Nullable LinkTables tables;
  private @Nullable BlockLoop blocks;
  private @Nullable RunLoop runs;

  /** Dropped whenever another loop moves the knots, since it keeps state of its own. */
  private @Nullable MoveLoop singles;

  /** How many more steps that loop may take before the edge of the plane must be looked for. */
  private long safeSteps;

  /** The first knot whose gap may be in no table. A gap that is in one stays in it. */
  private int firstUncovered = 1;

  /** Starts with as many of a rope's knots as {@code sinks} has slots. */
  public Engine(Rope start, CompiledRule rule, @Nullable PathSink[] sinks) {
    this.knots = new Knots(start, sinks);
    this.rule = rule;
    this.tables = rule.tables();
  }

  /** Makes moves, and delivers every visit. */
  @Override
  public void run(Moves moves) {
    dropSingles();
    int next = 0;
    while (next < moves.size()) {
      if (isShort(moves.steps(next)) && canUseTables()) {
        if (blocks == null) {
          blocks = rule.blockLoop(knots);
        }
        next = blocks.run(moves, next);
      } else {
        next = runStraight(moves, next);
      }
    }
  }

  /** Makes one move, and delivers every visit. */
  @Override
  public void move(Direction direction, int steps) {
    MoveLoop loop = isShort(steps) ? singlesFor(steps) : null;
    if (loop == null) {
      moveStraight(direction, steps);
    } else if (steps == 1) {
      loop.step(direction.ordinal());
    } else {
      loop.move(direction.ordinal(), steps);
    }
  }

  /** The same for one step. It is small enough to be compiled into the caller's loop. */
  public void step(Direction direction) {
    MoveLoop loop = singlesFor(1);
    if (loop == null) {
      moveStraight(direction, 1);
    } else {
      loop.step(direction.ordinal());
    }
  }

  /** Tells whether the head is known to have room for so many steps, whichever way they go. */
  public boolean hasRoomFor(int steps) {
    return steps <= safeSteps;
  }

  /** Books some steps with the loop for single moves, or returns null if it cannot take them. */
  private @Nullable MoveLoop singlesFor(int steps) {
    if (steps >= safeSteps) {
      renewSingles();
    }
    if (singles != null) {
      safeSteps -= steps;
    }
    return singles;
  }

  private void renewSingles() {
    if (canUseTables()) {
      if (singles == null) {
        singles = rule.moveLoop(knots);
      }
      safeSteps = stepsClearOfEdge();
    } else {
      dropSingles();
    }
  }

  private void dropSingles() {
    if (singles != null) {
      singles.handOver();
      singles = null;
      safeSteps = 0;
    }
  }

  private void moveStraight(Direction direction, int steps) {
    dropSingles();
    runs().move(direction.ordinal(), steps);
    runs().flush();
  }

  /** Takes one move, and those after it that could not go in a block either. */
  private int runStraight(Moves moves, int first) {
    RunLoop loop = runs();
    int next = first;
    do {
      loop.move(moves.direction(next).ordinal(), moves.steps(next));
      next++;
    } while (next < moves.size() && (tables == null || !isShort(moves.steps(next))));
    loop.flush();
    return next;
  }

  private RunLoop runs() {
    if (runs == null) {
      runs = new RunLoop(knots, rule);
    }
    return runs;
  }

  private static boolean isShort(int steps) {
    return steps <= StepBlock.MAX_MOVE;
  }

  /**
   * Tells whether every gap is in the tables, as those of a resumed rope may not be. Their loops
   * also check no range, so they run only where no knot can reach the edge in one block.
   */
  private boolean canUseTables() {
    if (tables == null) {
      return false;
    }
    while (firstUncovered < knots.count
        && tables.covers(knots.gapX(firstUncovered), knots.gapY(firstUncovered))) {
      firstUncovered++;
    }
    return firstUncovered == knots.count && stepsClearOfEdge() > 0;
  }

  /** Counts the steps after which a whole block still takes no knot outside {@code int}. */
  private long stepsClearOfEdge() {
    Point head = head();
    long room = Integer.MAX_VALUE - Math.max(Math.abs((long) head.x()), Math.abs((long) head.y()));
    return room - StepBlock.CAPACITY - (long) knots.count * LinkTables.MAX_GAP;
  }

  public Point head() {
    return singles == null ? knots.cell(0) : singles.head();
  }

  public Point tail() {
    return singles == null ? knots.cell(knots.count - 1) : singles.tail();
  }

  /** Returns where the knots are. */
  @Override
  public Rope rope() {
    return singles == null ? knots.toRope() : singles.rope();
  }
}
