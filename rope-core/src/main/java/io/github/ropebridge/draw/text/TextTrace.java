package io.github.ropebridge.draw.text;

import io.github.ropebridge.Snapshot;
import io.github.ropebridge.draw.raster.Area;
import io.github.ropebridge.draw.raster.Surface;
import io.github.ropebridge.draw.scene.Playback;
import io.github.ropebridge.draw.scene.Scene;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.io.IOException;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rope at each step of a scene, as text. */
public final class TextTrace {
  private final Scene scene;
  private final TextStyle style;
  private final Function<Rope, Area> framing;
  private volatile boolean everyFrameFits;

  public TextTrace(Scene scene, TextStyle style) {
    this.scene = scene;
    this.style = style;
    Function<Point, Area> window = scene.window();
    if (window != null) {
      framing = rope -> window.apply(rope.head());
    } else if (style == TextStyle.PUZZLE) {
      Bounds extent = scene.extentForText();
      framing = rope -> Area.around(rope, extent);
    } else {
      framing = rope -> Area.around(rope, scene.start()).padded();
    }
  }

  public String frame(Rope rope) {
    return TextFrame.draw(rope, scene.start(), framing.apply(rope), style, null);
  }

  public Stream<String> frames() {
    checkEveryFrameFits();
    return scene.snapshots().map(snapshot -> frame(snapshot.rope()));
  }

  public void writeTo(Appendable out) throws IOException {
    checkEveryFrameFits();
    int headed = Integer.MIN_VALUE;
    for (Iterator<Snapshot> steps = scene.snapshots().iterator(); steps.hasNext(); ) {
      Snapshot snapshot = steps.next();
      if (snapshot.moveIndex() != headed) {
        headed = snapshot.moveIndex();
        out.append(snapshot.step() == scene.first() ? "" : "\n");
        out.append("== " + (headed < 0 ? "Initial State" : scene.moves().get(headed)) + " ==\n");
      }
      out.append('\n').append(frame(snapshot.rope()));
    }
  }

  /** Shows sampled steps, each under a line of figures and with the tail's trail so far. */
  public void animate(Consumer<? super String> show) {
    checkEveryFrameFits();
    int tail = scene.bridge().initialRope().knots().size() - 1;
    VisitTracker trail = Trackers.adaptive();
    Playback playback =
        new Playback(
            scene.withBridge(scene.bridge().track(tail)),
            (unused, x, y, direction, cells) -> trail.visitRun(x, y, direction, cells));
    for (long step : scene.sampledSteps()) {
      Snapshot now = playback.advanceTo(step);
      Area area = framing.apply(now.rope());
      String grid = TextFrame.draw(now.rope(), scene.start(), area, TextStyle.PADDED, trail);
      show.accept(caption(now, trail.count()) + "\n" + grid);
    }
  }

  private String caption(Snapshot now, long visited) {
    int index = now.moveIndex();
    String move =
        index < 0
            ? "start"
            : scene.moves().get(index)
                + " (move "
                + (index + 1)
                + " of "
                + scene.moves().size()
                + ")";
    return "visited "
        + visited
        + " | "
        + move
        + " | step "
        + now.step()
        + " of "
        + scene.moves().totalSteps();
  }

  /**
   * Only padded frames vary in size. Each may fit although the whole extent does not, and then they
   * are measured one by one, which is still far quicker than drawing them.
   */
  public void checkEveryFrameFits() {
    if (everyFrameFits) {
      return;
    }
    scene.withSteps(scene.last(), scene.last()).snapshots().forEach(this::checkFits);
    if (scene.window() == null
        && style == TextStyle.PADDED
        && !Area.of(scene.extent()).padded().fitsText()) {
      checkEndsOfMoves();
      scene.snapshots().forEach(this::checkFits);
    }
    everyFrameFits = true;
  }

  /** The largest frame is nearly always at a turn, so this refuses without walking long moves. */
  private void checkEndsOfMoves() {
    Playback playback = new Playback(scene.withBridge(scene.bridge().track()), Surface.NONE);
    long step = 0;
    for (int i = 0; i < scene.moves().size() && step < scene.last(); i++) {
      step += scene.moves().steps(i);
      checkFits(playback.advanceTo(Math.min(step, scene.last())));
    }
  }

  private void checkFits(Snapshot snapshot) {
    framing.apply(snapshot.rope()).checkFitsText();
  }
}
