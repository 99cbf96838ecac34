package io.github.ropebridge.draw.scene;

import static java.util.Objects.requireNonNullElse;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Snapshot;
import io.github.ropebridge.Trail;
import io.github.ropebridge.draw.raster.Area;
import io.github.ropebridge.draw.raster.Outline;
import io.github.ropebridge.engine.CompiledRule;
import io.github.ropebridge.engine.HeadPath;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to draw: a run, a range of its steps, and perhaps a window for each place of the head. */
public record Scene(
    RopeBridge bridge, Moves moves, long first, long last, @Nullable Function<Point, Area> window) {
  private static final int MAX_FRAMES = 600;

  public Scene withWindow(Function<Point, Area> newWindow) {
    return new Scene(bridge, moves, first, last, newWindow);
  }

  public Scene withSteps(long newFirst, long newLast) {
    return new Scene(bridge, moves, newFirst, newLast, window);
  }

  public Scene withBridge(RopeBridge newBridge) {
    return new Scene(newBridge, moves, first, last, window);
  }

  public Point start() {
    return bridge.initialRope().head();
  }

  public Stream<Snapshot> snapshots() {
    return bridge.trace(moves, first, last);
  }

  public Trail headTrail() {
    return Trail.of(start(), moves);
  }

  /** The steps that an animation shows: all of a short range, and an even sample of a long one. */
  public long[] sampledSteps() {
    long steps = last - first;
    int intervals = (int) Math.min(steps, MAX_FRAMES - 1);
    long[] sample = new long[intervals + 1];
    sample[0] = first;
    for (int i = 1; i <= intervals; i++) {
      // In two parts, since steps times i can overflow.
      sample[i] = first + steps / intervals * i + steps % intervals * i / intervals;
    }
    return sample;
  }

  /** Everywhere that any knot goes in the whole run. */
  public Bounds extent() {
    return extentAround(headExtent());
  }

  /** The same, but refused without a replay if the head alone goes too far for text. */
  public Bounds extentForText() {
    Bounds head = headExtent();
    Area.of(head).checkFitsText();
    return extentAround(head);
  }

  private Bounds extentAround(Bounds head) {
    return CompiledRule.of(bridge.rule()).staysWithinHeadsExtent(bridge.initialRope())
        ? head
        : withBridge(bridge.trackAll()).withSteps(0, moves.totalSteps()).trailExtent();
  }

  /** The rope's start and the head's path. */
  private Bounds headExtent() {
    Bounds bounds = HeadPath.extent(start(), moves);
    for (Point knot : bridge.initialRope().knots()) {
      bounds = bounds.including(knot);
    }
    return bounds;
  }

  /**
   * Everywhere that the tracked knots go in the range of steps, or the start if none is tracked.
   */
  public Bounds trailExtent() {
    Outline outline = new Outline(anySize -> {});
    new Playback(this, outline).advanceTo(last);
    return requireNonNullElse(outline.bounds(), Bounds.of(start()));
  }
}
