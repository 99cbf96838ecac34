package io.github.ropebridge.draw;

import io.github.ropebridge.draw.Drawing.Style;

/** The visited cells as text. */
final class TextMap {
  private TextMap() {}

  static String draw(Scene scene, Style style) {
    Area area;
    if (scene.window() != null) {
      area = scene.window().apply(scene.headTrail().at(scene.last()));
    } else if (style == Style.PUZZLE) {
      area = Area.of(scene.extentForText());
    } else {
      area = Area.of(scene.trailExtent()).padded();
    }
    area.checkFitsText();
    Raster raster = new Raster(area, 1);
    Playback playback = new Playback(scene, raster);
    playback.advanceTo(scene.last());

    TextGrid grid = TextGrid.of(raster, "#".repeat(playback.trails()));
    if (style == Style.PUZZLE) {
      grid.put(scene.start().x(), scene.start().y(), 's');
    }
    return grid.text();
  }
}
