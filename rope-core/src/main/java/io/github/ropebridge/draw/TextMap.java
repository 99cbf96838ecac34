package io.github.ropebridge.draw;

import io.github.ropebridge.draw.Drawing.Style;
import io.github.ropebridge.model.Point;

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
    new Playback(scene, raster).advanceTo(scene.last());

    StringBuilder text = new StringBuilder((raster.width + 1) * raster.height);
    for (int row = 0; row < raster.height; row++) {
      for (int column = 0; column < raster.width; column++) {
        text.append(raster.trailAt(column, row) == Raster.EMPTY ? '.' : '#');
      }
      text.append('\n');
    }
    Point start = scene.start();
    if (style == Style.PUZZLE && area.contains(start.x(), start.y())) {
      text.setCharAt(
          (int) ((start.y() - area.top()) * (raster.width + 1) + start.x() - area.left()), 's');
    }
    return text.toString();
  }
}
