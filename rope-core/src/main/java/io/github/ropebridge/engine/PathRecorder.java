package io.github.ropebridge.engine;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import java.util.AbstractList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes a knot's steps down as moves, joining neighbours as far as an {@code int} allows. */
public final class PathRecorder extends AbstractList<Move> implements PathSink {
  public static final int MAX_MOVES = 100_000_000;

  private final boolean onlyCounts;
  private final int maxMoves;
  private byte[] directions = new byte[16];
  private int[] counts = new int[16];
  private int size;

  // The last move.
  private int direction = -1;
  private int count;

  private PathRecorder(boolean onlyCounts, int maxMoves) {
    this.onlyCounts = onlyCounts;
    this.maxMoves = maxMoves;
  }

  /**
   * Replays moves that have passed {@code HeadPath.checkRange}, as far down the rope as one knot.
   */
  public static Moves pathOf(int knot, Rope start, CompiledRule rule, Moves moves, int maxMoves) {
    if (knot == 0) {
      return pathOfHead(moves);
    }
    // A follower may turn on each step, so a path that could be too long is counted first.
    if (moves.totalSteps() > maxMoves) {
      new PathRecorder(true, maxMoves).record(knot, start, rule, moves);
    }
    PathRecorder path = new PathRecorder(false, maxMoves);
    path.record(knot, start, rule, moves);
    return Moves.copyOf(path);
  }

  /** Returns the same moves, with neighbours joined and without those of no steps. */
  public static Moves pathOfHead(Moves moves) {
    PathRecorder path = new PathRecorder(false, MAX_MOVES);
    for (int i = 0; i < moves.size(); i++) {
      path.append(moves.direction(i).ordinal(), moves.steps(i));
    }
    return Moves.copyOf(path);
  }

  private void record(int knot, Rope start, CompiledRule rule, Moves moves) {
    @Nullable PathSink[] sinks = new PathSink[knot + 1];
    sinks[knot] = this;
    new Engine(start, rule, sinks).run(moves);
  }

  @Override
  public void visitRun(int x, int y, Direction direction, long cells) {
    append(direction.ordinal(), cells);
  }

  @Override
  public void visitSteps(int x, int y, byte[] steps, int count) {
    for (int i = 0; i < count; i++) {
      append(steps[i], 1);
    }
  }

  private void append(int way, long steps) {
    while (steps > 0) {
      if (way != direction || count == Integer.MAX_VALUE) {
        size++;
        if (size > maxMoves) {
          throw new IllegalArgumentException("the path has more than 100 million moves");
        }
        direction = way;
        count = 0;
      }
      int taken = (int) Math.min(steps, Integer.MAX_VALUE - count);
      count += taken;
      steps -= taken;
      if (!onlyCounts) {
        keepLastMove();
      }
    }
  }

  private void keepLastMove() {
    if (size > counts.length) {
      directions = Arrays.copyOf(directions, 2 * counts.length);
      counts = Arrays.copyOf(counts, directions.length);
    }
    directions[size - 1] = (byte) direction;
    counts[size - 1] = count;
  }

  @Override
  public Move get(int index) {
    return new Move(Step.direction(directions[index]), counts[index]);
  }

  @Override
  public int size() {
    return size;
  }
}
