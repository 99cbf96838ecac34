package io.github.ropebridge.draw.pixels;

import io.github.ropebridge.Trail;
import io.github.ropebridge.draw.raster.Area;
import io.github.ropebridge.draw.raster.Raster;
import io.github.ropebridge.draw.scene.Playback;
import io.github.ropebridge.draw.scene.Scene;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Paints a scene at later and later steps, scaled up or down to a bounded size. */
public final class ScenePainter {
  private final Scene scene;
  private final int maxSide;
  private final LongFunction<Area> areaAtStep;
  private Raster raster;
  private Playback playback;

  public ScenePainter(Scene scene, int maxSide, long firstStep) {
    this.scene = scene;
    this.maxSide = maxSide;
    Function<Point, Area> window = scene.window();
    if (window != null) {
      Trail head = scene.headTrail();
      areaAtStep = step -> window.apply(head.at(step));
    } else {
      Area whole = Area.of(scene.extent());
      areaAtStep = step -> whole;
    }
    raster = Raster.scaledTo(maxSide, areaAtStep.apply(firstStep));
    playback = new Playback(scene, raster);
  }

  public Canvas at(long step) {
    Area area = areaAtStep.apply(step);
    if (!area.equals(raster.area)) {
      // The window has moved onto trails that were clipped away.
      raster = Raster.scaledTo(maxSide, area);
      playback = new Playback(scene, raster);
    }
    Rope rope = playback.advanceTo(step).rope();
    Canvas canvas = new Canvas(raster, raster.zoomTo(maxSide), Palette.shaded(playback.trails()));
    canvas.paintStart(scene.start());
    canvas.paintRope(rope);
    return canvas;
  }
}
