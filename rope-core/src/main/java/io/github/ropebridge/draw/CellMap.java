package io.github.ropebridge.draw;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.ropebridge.draw.files.ImageFormats;
import io.github.ropebridge.draw.files.WholeFile;
import io.github.ropebridge.draw.pixels.Canvas;
import io.github.ropebridge.draw.pixels.Palette;
import io.github.ropebridge.draw.pixels.Specks;
import io.github.ropebridge.draw.raster.Area;
import io.github.ropebridge.draw.raster.CellLayer;
import io.github.ropebridge.draw.raster.Outline;
import io.github.ropebridge.draw.raster.Raster;
import io.github.ropebridge.draw.text.TextGrid;
import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.tracker.Visits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws sets of cells in layers, as text or as a picture. Immutable: each setting returns a new
 * one. It is as safe to share as its sets are to read.
 *
 * <pre>{@code
 * Visits a = Trail.of(Moves.parse("R 3, U 1")).visits();
 * Visits b = Trail.of(new Point(1, -2), Moves.parse("D 2")).visits();
 * CellMap wires = CellMap.of(a).with(b, 'o').with(a.intersection(b), 'X');
 * System.out.print(wires.text());
 * wires.writePng(Path.of("wires.png"));
 * }</pre>
 *
 * <p>A set is read each time that it is drawn, so a map of a live {@link
 * io.github.ropebridge.Crossing} shows it as it is then. The frame is the smallest that holds every
 * layer, unless a {@link #window} is set.
 *
 * <p>Each layer takes time for its cells or for the frame's, whichever are fewer. A built-in
 * tracker's long moves are drawn without walking them.
 *
 * <p>Text may have 10 million cells. Your own tracker may have 100 million cells, and the long
 * moves of an intersection may meet in 100 million places, or 25 million with three sets or more.
 * Past these limits an {@link IllegalStateException} comes at once, and a window shows a part
 * instead.
 *
 * @see Drawing
 */
public final class CellMap {
  private static final char FIRST_SYMBOL = '#';
  private static final Area ONE_EMPTY_CELL = Area.of(Bounds.of(Point.ORIGIN));

  /** From the bottom up. */
  private final List<CellLayer> layers;

  private final @Nullable Bounds window;

  private CellMap(List<CellLayer> layers, @Nullable Bounds window) {
    this.layers = layers;
    this.window = window;
  }

  /**
   * {@return a map of one set} In text its cells are {@code #}, and an empty cell is {@code .}.
   *
   * @param cells any set, built in or your own; it is not copied
   */
  public static CellMap of(Visits cells) {
    return new CellMap(List.of(), null).with(cells, FIRST_SYMBOL);
  }

  /**
   * {@return this map with a set on top}
   *
   * @param cells any set, built in or your own; it is not copied
   * @param symbol what stands for its cells in text
   * @throws IllegalArgumentException if the symbol is a control character, a line separator or half
   *     a surrogate pair
   */
  public CellMap with(Visits cells, char symbol) {
    requireNonNull(cells, "cells must not be null");
    checkSymbol(symbol);
    List<CellLayer> all = new ArrayList<>(layers);
    all.add(new CellLayer(cells, symbol));
    return new CellMap(all, window);
  }

  /**
   * {@return this map with some points on top}
   *
   * @param cells any points; the collection is copied
   * @param symbol what stands for them in text
   * @throws IllegalArgumentException if the symbol is a control character, a line separator or half
   *     a surrogate pair
   */
  public CellMap with(Collection<Point> cells, char symbol) {
    return with(Visits.copyOf(cells), symbol);
  }

  /**
   * {@return a map of only this rectangle, in place of any earlier window}
   *
   * @param window the cells to show
   */
  public CellMap window(Bounds window) {
    return new CellMap(layers, requireNonNull(window, "window must not be null"));
  }

  /**
   * {@return the map as text} Each row ends in a line feed. With no cell and no window, the text is
   * empty.
   *
   * @throws IllegalStateException at once, if the frame has more than 10 million cells
   */
  public String text() {
    if (window == null) {
      // Measuring a huge set could take long, and its frame is sure to be too large.
      layers.forEach(layer -> Area.checkCanFitText(layer.knownCount()));
    }
    Area frame = frame(Area::checkCanGrowIntoText);
    if (frame == null) {
      return "";
    }
    frame.checkFitsText();
    Raster raster = new Raster(frame, 1);
    StringBuilder symbols = new StringBuilder();
    for (int layer = 0; layer < layers.size(); layer++) {
      layers.get(layer).markOn(raster, layer);
      symbols.append(layers.get(layer).symbol());
    }
    return TextGrid.of(raster, symbols.toString()).text();
  }

  /**
   * Writes a PNG with a colour for each layer. A side has at most about 1,000 pixels and a cell at
   * most 20, so a small map gives a small picture. The layers are blue, orange, white, green,
   * magenta, yellow, cyan and red. Further ones get the colours that are furthest from those, and
   * past 251 of them neighbours share one. Where cells are too small to see, one that stands alone
   * is painted seven pixels wide, unless its layer has thousands like it.
   *
   * @param file the file, which is replaced as by {@link Drawing#writePng}
   * @throws IOException if writing fails
   * @throws IllegalStateException at once, if the frame has more than 100 million cells and a set
   *     is past the {@linkplain CellMap limits}
   * @throws UnsupportedOperationException if the module {@code java.desktop} is absent
   */
  public void writePng(Path file) throws IOException {
    Drawing.checkImagesAvailable();
    WholeFile target = new WholeFile(file);
    target.write(new ByteArrayInputStream(ImageFormats.png(paint())));
  }

  /** Returns the settings in short. The wording may change between releases. */
  @Override
  public String toString() {
    String frame = window == null ? "" : ", window=" + window;
    return "CellMap[" + Wording.count(layers.size(), "layer") + frame + "]";
  }

  private Canvas paint() {
    Raster raster =
        Raster.scaledTo(Canvas.PNG_SIDE, requireNonNullElse(frame(anySize -> {}), ONE_EMPTY_CELL));
    int zoom = raster.zoomTo(Canvas.PNG_SIDE);
    List<Specks.Dot> specks = new ArrayList<>();
    for (int layer = 0; layer < layers.size(); layer++) {
      layers.get(layer).markOn(raster, layer);
      if (zoom < Canvas.SMALLEST_CLEAR_ZOOM) {
        specks.addAll(Specks.findIn(raster, layer));
      }
    }
    Canvas canvas = new Canvas(raster, zoom, Palette.distinct(layers.size()));
    specks.forEach(canvas::paintSpeck);
    return canvas;
  }

  /** Returns null if there is no window and no cell. The check sees each size that it grows to. */
  private @Nullable Area frame(Consumer<Area> check) {
    if (window != null) {
      return Area.of(window);
    }
    Outline outline = new Outline(check);
    for (int layer = 0; layer < layers.size(); layer++) {
      layers.get(layer).listTo(outline, layer);
    }
    Bounds bounds = outline.bounds();
    return bounds == null ? null : Area.of(bounds);
  }

  private static void checkSymbol(char symbol) {
    String fault =
        switch (Character.getType(symbol)) {
          case Character.CONTROL, Character.FORMAT -> "a control character";
          case Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> "a line separator";
          case Character.SURROGATE -> "half a surrogate pair";
          default -> "";
        };
    if (!fault.isEmpty()) {
      throw new IllegalArgumentException(
          "a symbol must be printable, but U+%04X is %s".formatted((int) symbol, fault));
    }
  }
}
