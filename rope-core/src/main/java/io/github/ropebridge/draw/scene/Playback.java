package io.github.ropebridge.draw.scene;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.Snapshot;
import io.github.ropebridge.draw.raster.Surface;
import io.github.ropebridge.engine.HeadPath;
import io.github.ropebridge.engine.Movable;
import io.github.ropebridge.engine.Playhead;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.List;

/** Plays a scene forwards to any step at the engine's speed, marking trails from its first step. */
public final class Playback {
  /** One for each tracked knot, from the foremost. */
  private final List<Pen> pens = new ArrayList<>();

  private final Playhead playhead;

  public Playback(Scene scene, Surface surface) {
    HeadPath.checkRange(scene.start(), scene.moves());
    Crossing crossing = scene.bridge().tracker(this::addPen).start();
    playhead = new Playhead(new Live(crossing), scene.moves());
    playhead.advanceTo(scene.first());
    pens.forEach(pen -> pen.lowerOnto(surface));
  }

  private Pen addPen() {
    Pen pen = new Pen(pens.size());
    pens.add(pen);
    return pen;
  }

  public int trails() {
    return pens.size();
  }

  public Snapshot advanceTo(long step) {
    Rope rope = playhead.advanceTo(step);
    return new Snapshot(step, playhead.moveIndex(), rope);
  }

  private record Live(Crossing crossing) implements Movable {
    @Override
    public void run(Moves moves) {
      crossing.moveAll(moves);
    }

    @Override
    public void move(Direction direction, int steps) {
      crossing.move(new Move(direction, steps));
    }

    @Override
    public Rope rope() {
      return crossing.rope();
    }
  }
}
