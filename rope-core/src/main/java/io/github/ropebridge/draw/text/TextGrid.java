package io.github.ropebridge.draw.text;

import io.github.ropebridge.draw.raster.Area;
import io.github.ropebridge.draw.raster.Raster;
import java.util.Map;
import java.util.SortedMap;

/** An area as text, with one character for each cell and a line feed after each row. */
public final class TextGrid {
  private static final char EMPTY = '.';

  private final Area area;
  private final int lineLength;
  private final StringBuilder text;

  /** Begins with every cell empty, and refuses an area that is too large for text. */
  TextGrid(Area area) {
    area.checkFitsText();
    this.area = area;
    String line = String.valueOf(EMPTY).repeat((int) area.width()) + "\n";
    lineLength = line.length();
    text = new StringBuilder(lineLength * (int) area.height());
    for (int row = 0; row < area.height(); row++) {
      text.append(line);
    }
  }

  /** Shows a raster of one cell to a dot, with one of the symbols for each of its layers. */
  public static TextGrid of(Raster raster, String symbols) {
    Area area = raster.area;
    TextGrid grid = new TextGrid(area);
    for (int row = 0; row < raster.height; row++) {
      for (int column = 0; column < raster.width; column++) {
        int layer = raster.layerAt(column, row);
        if (layer != Raster.EMPTY) {
          grid.put(area.left() + column, area.top() + row, symbols.charAt(layer));
        }
      }
    }
    return grid;
  }

  /** Ignores a cell outside the area. */
  void put(long x, long y, char symbol) {
    if (area.contains(x, y)) {
      text.setCharAt((int) ((y - area.top()) * lineLength + x - area.left()), symbol);
    }
  }

  public String text() {
    return text.toString();
  }

  /** Adds notes at the ends of some rows, which are given by their {@code y}. */
  String textWith(SortedMap<Integer, ?> notes) {
    if (notes.isEmpty()) {
      return text();
    }
    String plain = text();
    StringBuilder noted = new StringBuilder();
    int copied = 0;
    for (Map.Entry<Integer, ?> note : notes.entrySet()) {
      int lineFeed = (int) (note.getKey() - area.top() + 1) * lineLength - 1;
      noted.append(plain, copied, lineFeed).append(note.getValue());
      copied = lineFeed;
    }
    return noted.append(plain, copied, plain.length()).toString();
  }
}
