package io.github.ropebridge;

import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Steps the reference rope on demand, so a trace of any length takes constant memory. */
final class Trace implements Spliterator<Snapshot> {
  private final RopeBridge bridge;
  private final Moves moves;
  private final long last;
  private @Nullable Rope rope;

  /** The step of the next snapshot. */
  private long step;

  private int moveIndex = -1;
  private int stepsLeftInMove;

  private Trace(RopeBridge bridge, Moves moves, long first, long last) {
    this.bridge = bridge;
    this.moves = moves;
    this.step = first;
    this.last = last;
  }

  static Stream<Snapshot> stream(RopeBridge bridge, Moves moves, long first, long last) {
    long total = moves.totalSteps();
    if (first < 0 || first > total || first > last) {
      throw new IllegalArgumentException(
          "steps must run forwards from a first of 0 to "
              + total
              + ", but were "
              + first
              + " to "
              + last);
    }
    return StreamSupport.stream(new Trace(bridge, moves, first, Math.min(last, total)), false);
  }

  @Override
  public boolean tryAdvance(Consumer<? super Snapshot> action) {
    if (step > last) {
      return false;
    }
    rope = rope == null ? fastForward() : stepFrom(rope);
    action.accept(new Snapshot(step++, moveIndex, rope));
    return true;
  }

  private Rope fastForward() {
    if (step == 0) {
      return bridge.initialRope();
    }
    long left = step;
    while (moves.steps(++moveIndex) < left) {
      left -= moves.steps(moveIndex);
    }
    stepsLeftInMove = moves.steps(moveIndex) - (int) left;
    Crossing crossing = bridge.track().start();
    crossing.moveAll(moves.subList(0, moveIndex));
    return crossing.move(new Move(moves.direction(moveIndex), (int) left));
  }

  private Rope stepFrom(Rope before) {
    while (stepsLeftInMove == 0) {
      stepsLeftInMove = moves.steps(++moveIndex);
    }
    stepsLeftInMove--;
    return before.step(moves.direction(moveIndex), bridge.rule());
  }

  @Override
  public @Nullable Spliterator<Snapshot> trySplit() {
    return null;
  }

  @Override
  public long estimateSize() {
    return last + 1 - step;
  }

  /** Not SIZED, which would let {@code count()} skip the steps and so hide a failing rule. */
  @Override
  public int characteristics() {
    return ORDERED | NONNULL | IMMUTABLE;
  }
}
