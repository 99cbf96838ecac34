package io.github.ropebridge.draw.text;

import io.github.ropebridge.draw.raster.Area;
import io.github.ropebridge.draw.raster.Raster;
import io.github.ropebridge.draw.scene.Playback;
import io.github.ropebridge.draw.scene.Scene;

/** The visited cells as text. */
public final class TextMap {
  private TextMap() {}

  public static String draw(Scene scene, TextStyle style) {
    Area area;
    if (scene.window() != null) {
      area = scene.window().apply(scene.headTrail().at(scene.last()));
    } else if (style == TextStyle.PUZZLE) {
      area = Area.of(scene.extentForText());
    } else {
      area = Area.of(scene.trailExtent()).padded();
    }
    area.checkFitsText();
    Raster raster = new Raster(area, 1);
    Playback playback = new Playback(scene, raster);
    playback.advanceTo(scene.last());

    TextGrid grid = TextGrid.of(raster, "#".repeat(playback.trails()));
    if (style == TextStyle.PUZZLE) {
      grid.put(scene.start().x(), scene.start().y(), 's');
    }
    return grid.text();
  }
}
