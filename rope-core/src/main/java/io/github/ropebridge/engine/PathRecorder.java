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
  private byte[] directions = new byte[16];
  private int[] counts = new int[16];
  private int size;

  private PathRecorder() {}

  /**
   * Replays moves that have passed {@code HeadPath.checkRange}, as far down the rope as one knot.
   */
  public static Moves pathOf(int knot, Rope start, CompiledRule rule, Moves moves) {
    PathRecorder path = new PathRecorder();
    if (knot == 0) {
      for (int i = 0; i < moves.size(); i++) {
        path.append(moves.direction(i).ordinal(), moves.steps(i));
      }
    } else {
      @Nullable PathSink[] sinks = new PathSink[knot + 1];
      sinks[knot] = path;
      new Engine(start, rule, sinks).run(moves);
    }
    return Moves.copyOf(path);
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

  private void append(int direction, long steps) {
    while (steps > 0) {
      if (size == 0 || directions[size - 1] != direction || counts[size - 1] == Integer.MAX_VALUE) {
        if (size == counts.length) {
          grow();
        }
        directions[size++] = (byte) direction;
      }
      int taken = (int) Math.min(steps, Integer.MAX_VALUE - counts[size - 1]);
      counts[size - 1] += taken;
      steps -= taken;
    }
  }

  private void grow() {
    // A rule that never settles can turn on each of billions of steps.
    if (size >= 1 << 27) {
      throw new IllegalArgumentException("the path has more than 100 million moves");
    }
    directions = Arrays.copyOf(directions, 2 * size);
    counts = Arrays.copyOf(counts, 2 * size);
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
