package io.github.ropebridge.draw;

import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import java.util.function.Function;

/** Paints a scene at later and later steps, scaled up or down to a bounded size. */
final class ScenePainter {
  private static final int MAX_ZOOM = 20;

  private final Scene scene;
  private final int maxSide;
  private final Function<Point, Area> window;
  private final Playback lookahead;
  private Raster raster;
  private Playback playback;

  ScenePainter(Scene scene, int maxSide, long firstStep) {
    this.scene = scene;
    this.maxSide = maxSide;
    if (scene.window() != null) {
      window = scene.window();
    } else {
      Area whole = Area.of(scene.extent());
      window = head -> whole;
    }
    lookahead = new Playback(scene);
    raster = newRaster(window.apply(lookahead.advanceTo(firstStep).rope().head()));
    playback = new Playback(scene, raster);
  }

  Canvas at(long step) {
    Rope rope = lookahead.advanceTo(step).rope();
    Area area = window.apply(rope.head());
    if (!area.equals(raster.area)) {
      // The window has moved onto trails that were clipped away.
      raster = newRaster(area);
      playback = new Playback(scene, raster);
    }
    playback.advanceTo(step);
    int zoom =
        raster.cellsPerDot > 1
            ? 1
            : Math.min(MAX_ZOOM, maxSide / Math.max(raster.width, raster.height));
    return new Canvas(raster, zoom, new Palette(playback.trails()), scene.start(), rope);
  }

  private Raster newRaster(Area area) {
    return new Raster(area, (Math.max(area.width(), area.height()) - 1) / maxSide + 1);
  }
}
