package io.github.ropebridge.draw.raster;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A surface that only measures what is marked on it. */
public final class Outline implements Surface {
  private final Consumer<Area> check;
  private @Nullable Bounds bounds;

  /** The check may throw, so that the rest of a set that is too large is not measured. */
  public Outline(Consumer<Area> check) {
    this.check = check;
  }

  /** Returns the smallest rectangle that holds every marked cell, or null if there is none. */
  public @Nullable Bounds bounds() {
    return bounds;
  }

  @Override
  public void mark(int layer, int x, int y) {
    if (bounds == null || !bounds.contains(x, y)) {
      bounds = bounds == null ? new Bounds(x, y, x, y) : bounds.including(x, y);
      check.accept(Area.of(bounds));
    }
  }

  @Override
  public void mark(int layer, int x, int y, Direction direction, long cells) {
    long steps = cells - 1;
    mark(layer, x, y);
    mark(layer, (int) (x + steps * direction.dx()), (int) (y + steps * direction.dy()));
  }
}
