package io.github.ropebridge.draw;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.Snapshot;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a scene forwards to any step at the engine's speed, marking trails from its first step. */
final class Playback {
  private final Point start;
  private final Moves moves;
  private final Crossing crossing;
  private final List<Pen> pens = new ArrayList<>();
  private @Nullable Surface surface;
  private Rope rope;
  private long step;
  private int moveIndex = -1;
  private int stepsLeftInMove;

  /** Without a surface, trails are only measured. */
  Playback(Scene scene, @Nullable Surface surface) {
    start = scene.start();
    moves = scene.moves();
    rope = scene.bridge().initialRope();
    crossing = scene.bridge().tracker(this::newPen).start();
    advanceTo(scene.first());
    this.surface = surface;
    for (Pen pen : pens) {
      pen.bounds = Bounds.of(new Point(pen.lastX, pen.lastY));
      pen.visit(pen.lastX, pen.lastY);
    }
  }

  int trails() {
    return pens.size();
  }

  Bounds trailExtent() {
    Bounds all = pens.isEmpty() ? Bounds.of(start) : pens.get(0).bounds;
    for (Pen pen : pens) {
      all = all.including(pen.bounds.minX(), pen.bounds.minY());
      all = all.including(pen.bounds.maxX(), pen.bounds.maxY());
    }
    return all;
  }

  Snapshot advanceTo(long target) {
    continueMove(target);
    int firstWhole = moveIndex + 1;
    while (step < target && moves.steps(moveIndex + 1) < target - step) {
      step += moves.steps(++moveIndex);
    }
    if (moveIndex >= firstWhole) {
      rope = crossing.moveAll(moves.subList(firstWhole, moveIndex + 1));
    }
    if (step < target) {
      stepsLeftInMove = moves.steps(++moveIndex);
      continueMove(target);
    }
    return new Snapshot(step, moveIndex, rope);
  }

  private void continueMove(long target) {
    int steps = (int) Math.min(stepsLeftInMove, target - step);
    if (steps > 0) {
      rope = crossing.move(new Move(moves.direction(moveIndex), steps));
      stepsLeftInMove -= steps;
      step += steps;
    }
  }

  private Pen newPen() {
    Pen pen = new Pen(pens.size());
    pens.add(pen);
    return pen;
  }

  /** Passes cells on without storing them. A tracker is the only way to hear a run. */
  private final class Pen implements VisitTracker {
    private final int trail;
    private Bounds bounds = Bounds.of(Point.ORIGIN);
    private int lastX;
    private int lastY;

    Pen(int trail) {
      this.trail = trail;
    }

    @Override
    public void visit(int x, int y) {
      if (surface != null) {
        surface.mark(trail, x, y);
      }
      moveTo(x, y);
    }

    @Override
    public void visitRun(int x, int y, Direction direction, long cells) {
      if (surface != null) {
        surface.mark(trail, x, y, direction, cells);
      }
      moveTo((int) (x + (cells - 1) * direction.dx()), (int) (y + (cells - 1) * direction.dy()));
    }

    private void moveTo(int x, int y) {
      lastX = x;
      lastY = y;
      if (!bounds.contains(x, y)) {
        bounds = bounds.including(x, y);
      }
    }

    @Override
    public long count() {
      throw new UnsupportedOperationException("a pen is write-only");
    }

    @Override
    public boolean contains(int x, int y) {
      throw new UnsupportedOperationException("a pen is write-only");
    }

    @Override
    public void forEach(CellConsumer action) {
      throw new UnsupportedOperationException("a pen is write-only");
    }
  }
}
