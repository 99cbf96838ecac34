package io.github.ropebridge.draw;

import io.github.ropebridge.Snapshot;
import io.github.ropebridge.engine.Engine;
import io.github.ropebridge.engine.PathSink;
import io.github.ropebridge.engine.Playhead;
import io.github.ropebridge.engine.Setup;
import io.github.ropebridge.internal.HeadPath;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import org.jspecify.annotations.Nullable;

/** Plays a scene forwards to any step at the engine's speed, marking trails from its first step. */
final class Playback {
  private static final Direction[] DIRECTIONS = Direction.values();

  private final Playhead playhead;
  private final int[] tracked;
  private @Nullable Surface surface;
  private Bounds extent;

  /** Without a surface, trails are only measured. */
  Playback(Scene scene, @Nullable Surface surface) {
    HeadPath.checkRange(scene.start(), scene.moves());
    Setup setup = Setup.of(scene.bridge());
    tracked = setup.tracked().stream().toArray();
    extent = Bounds.of(scene.start());
    @Nullable PathSink[] pens = new PathSink[setup.start().knots().size()];
    for (int trail = 0; trail < tracked.length; trail++) {
      pens[tracked[trail]] = new Pen(trail);
    }
    playhead = new Playhead(new Engine(setup.start(), setup.rule(), pens), scene.moves());
    Rope first = playhead.advanceTo(scene.first());

    // The steps so far leave no trail, so marking and measuring begin here.
    this.surface = surface;
    extent = Bounds.of(tracked.length == 0 ? scene.start() : first.knot(tracked[0]));
    for (int trail = 0; trail < tracked.length; trail++) {
      Point cell = first.knot(tracked[trail]);
      mark(trail, cell.x(), cell.y());
    }
  }

  int trails() {
    return tracked.length;
  }

  Bounds trailExtent() {
    return extent;
  }

  Snapshot advanceTo(long step) {
    Rope rope = playhead.advanceTo(step);
    return new Snapshot(step, playhead.moveIndex(), rope);
  }

  private void mark(int trail, int x, int y) {
    if (surface != null) {
      surface.mark(trail, x, y);
    }
    measure(x, y);
  }

  private void measure(int x, int y) {
    if (!extent.contains(x, y)) {
      extent = extent.including(x, y);
    }
  }

  /** Passes one knot's cells on without storing them. */
  private final class Pen implements PathSink {
    private final int trail;

    Pen(int trail) {
      this.trail = trail;
    }

    @Override
    public void visitRun(int x, int y, Direction direction, long cells) {
      if (surface != null) {
        surface.mark(trail, x, y, direction, cells);
      }
      measure((int) (x + (cells - 1) * direction.dx()), (int) (y + (cells - 1) * direction.dy()));
    }

    @Override
    public void visitSteps(int x, int y, byte[] directions, int count) {
      for (int i = 0; i < count; i++) {
        x += DIRECTIONS[directions[i]].dx();
        y += DIRECTIONS[directions[i]].dy();
        mark(trail, x, y);
      }
    }
  }
}
