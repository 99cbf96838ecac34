package io.github.ropebridge.draw.pixels;

import io.github.ropebridge.draw.raster.Raster;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import java.util.Arrays;

/** One picture, painted as palette indexes. It uses no AWT, so it needs no display and no fonts. */
public final class Canvas {
  // The most pixels that the cells of a picture take, across or down.
  public static final int PNG_SIDE = 1024;
  public static final int GIF_SIDE = 800;

  /** From this many pixels a cell, a single cell is easy to see. */
  public static final int SMALLEST_CLEAR_ZOOM = 7;

  /** Leaves room for markers on the outermost cells. */
  private static final int BORDER = 16;

  /** From this many pixels a cell, cells are set apart by a gap. */
  private static final int GRID_ZOOM = 8;

  public final int width;
  public final int height;
  public final byte[] pixels;
  public final Palette palette;
  private final Raster raster;
  private final int zoom;

  public Canvas(Raster raster, int zoom, Palette palette) {
    this.raster = raster;
    this.zoom = zoom;
    this.palette = palette;
    this.width = raster.width * zoom + 2 * BORDER;
    this.height = raster.height * zoom + 2 * BORDER;
    this.pixels = new byte[width * height];
    paintLayers();
  }

  private void paintLayers() {
    int side = zoom >= GRID_ZOOM ? zoom - 1 : zoom;
    for (int row = 0; row < raster.height; row++) {
      int line = (BORDER + row * zoom) * width;
      for (int column = 0; column < raster.width; column++) {
        int layer = raster.layerAt(column, row);
        int colour = layer == Raster.EMPTY ? Palette.EMPTY_CELL : palette.ofLayer(layer);
        int from = line + BORDER + column * zoom;
        Arrays.fill(pixels, from, from + side, (byte) colour);
      }
      for (int copy = 1; copy < side; copy++) {
        System.arraycopy(pixels, line, pixels, line + copy * width, width);
      }
    }
  }

  /** Paints a square that is easy to see, but leaves the higher layers on top. */
  public void paintSpeck(Specks.Dot speck) {
    int colour = palette.ofLayer(speck.layer());
    int overhang = (SMALLEST_CLEAR_ZOOM - zoom) / 2;
    int left = BORDER + speck.column() * zoom - overhang;
    int top = BORDER + speck.row() * zoom - overhang;
    for (int y = top; y < top + SMALLEST_CLEAR_ZOOM; y++) {
      for (int x = left; x < left + SMALLEST_CLEAR_ZOOM; x++) {
        int below = Byte.toUnsignedInt(pixels[y * width + x]);
        pixels[y * width + x] = (byte) Math.max(below, colour);
      }
    }
  }

  void paintStart(Point start) {
    if (isShown(start)) {
      double radius = Math.max(7, 0.6 * zoom);
      ring(x(start), y(start), radius - 2.5, radius, Palette.START);
    }
  }

  void paintRope(Rope rope) {
    double radius = Math.max(2, 0.27 * zoom);
    for (int i = rope.knots().size() - 1; i >= 0; i--) {
      Point knot = rope.knot(i);
      if (isShown(knot)) {
        if (i > 0 && isShown(rope.knot(i - 1))) {
          Point leader = rope.knot(i - 1);
          if (x(knot) == x(leader) && y(knot) == y(leader)) {
            continue; // Covered, as nearly all knots of a long rope are.
          }
          cord(knot, leader, Math.max(1, radius / 3));
        }
        ring(
            x(knot),
            y(knot),
            0,
            i == 0 ? Math.max(4, 0.38 * zoom) : radius,
            i == 0 ? Palette.HEAD : Palette.ROPE);
      }
    }
  }

  private void cord(Point from, Point to, double radius) {
    double dx = x(to) - x(from);
    double dy = y(to) - y(from);
    double length = Math.hypot(dx, dy);
    for (int i = 0; i < length; i++) {
      ring(x(from) + dx * i / length, y(from) + dy * i / length, 0, radius, Palette.ROPE);
    }
  }

  private void ring(double centreX, double centreY, double inner, double outer, int colour) {
    for (int y = (int) (centreY - outer); y <= centreY + outer; y++) {
      for (int x = (int) (centreX - outer); x <= centreX + outer; x++) {
        double distance = Math.sqrt((x - centreX) * (x - centreX) + (y - centreY) * (y - centreY));
        if (distance >= inner && distance <= outer) {
          pixels[y * width + x] = (byte) colour;
        }
      }
    }
  }

  private boolean isShown(Point cell) {
    return raster.area.contains(cell.x(), cell.y());
  }

  private double x(Point cell) {
    return centre(cell.x() - raster.area.left());
  }

  private double y(Point cell) {
    return centre(cell.y() - raster.area.top());
  }

  private double centre(long offset) {
    long dot = offset / raster.cellsPerDot;
    return BORDER + dot * zoom + (zoom >= GRID_ZOOM ? zoom - 2 : zoom - 1) / 2.0;
  }
}
