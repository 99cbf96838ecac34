package io.github.ropebridge;

import io.github.ropebridge.engine.Playhead;
import io.github.ropebridge.model.Rope;
import java.util.Spliterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Steps a rope on demand, so a trace of any length takes constant memory. */
final class Trace implements Spliterator<Snapshot> {
  private final Playhead playhead;
  private final long last;

  /** The step of the next snapshot. */
  private long step;

  /** Set while a step is under way, and for good if it fails. */
  private boolean halfUpdated;

  Trace(Playhead playhead, long first, long last) {
    this.playhead = playhead;
    this.step = first;
    this.last = last;
  }

  @Override
  public boolean tryAdvance(Consumer<? super Snapshot> action) {
    if (step > last) {
      return false;
    }
    if (halfUpdated) {
      throw new IllegalStateException("this trace cannot go on, as step " + step + " failed");
    }
    halfUpdated = true;
    Rope rope = playhead.advanceTo(step);
    halfUpdated = false;
    action.accept(new Snapshot(step++, playhead.moveIndex(), rope));
    return true;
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
