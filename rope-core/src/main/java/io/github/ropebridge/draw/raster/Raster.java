package io.github.ropebridge.draw.raster;

import io.github.ropebridge.model.Direction;
import java.util.BitSet;

/**
 * A surface of dots, each a square of cells, in which each dot shows the highest-numbered layer
 * that touched it. A line is clipped and then crossed dot by dot, so its length in cells costs
 * nothing.
 */
public final class Raster implements Surface {
  public static final int EMPTY = -1;
  private static final int MAX_ZOOM = 20;

  public final Area area;
  public final long cellsPerDot;
  public final int width;
  public final int height;

  /** Each layer's number plus one. */
  private final int[] dots;

  /** The dots, in reading order, whose layer has changed since {@link #takeChangedDots}. */
  private BitSet changed = new BitSet();

  // The dot that the last single cell fell in, where the next one mostly falls too.
  private int lastLayer = EMPTY;
  private long lastLeft;
  private long lastTop;

  public Raster(Area area, long cellsPerDot) {
    this.area = area;
    this.cellsPerDot = cellsPerDot;
    this.width = (int) ((area.width() - 1) / cellsPerDot + 1);
    this.height = (int) ((area.height() - 1) / cellsPerDot + 1);
    this.dots = new int[width * height];
  }

  /** Gives each dot as few cells as will keep both sides within a number of dots. */
  public static Raster scaledTo(int maxSide, Area area) {
    return new Raster(area, (Math.max(area.width(), area.height()) - 1) / maxSide + 1);
  }

  /** Returns how many pixels wide a dot can be, in a picture with sides of at most so many. */
  public int zoomTo(int maxSide) {
    return cellsPerDot > 1 ? 1 : Math.min(MAX_ZOOM, maxSide / Math.max(width, height));
  }

  public BitSet takeChangedDots() {
    BitSet taken = changed;
    changed = new BitSet();
    return taken;
  }

  public int layerAt(int column, int row) {
    return dots[row * width + column] - 1;
  }

  @Override
  public void mark(int layer, int x, int y) {
    long across = x - lastLeft;
    long down = y - lastTop;
    boolean onLastDot =
        (across | down | (cellsPerDot - 1 - across) | (cellsPerDot - 1 - down)) >= 0;
    if ((!onLastDot || layer != lastLayer) && area.contains(x, y)) {
      mark(layer, x, y, Direction.RIGHT, 1);
      lastLayer = layer;
      lastLeft = x - (x - area.left()) % cellsPerDot;
      lastTop = y - (y - area.top()) % cellsPerDot;
    }
  }

  @Override
  public void mark(int layer, int x, int y, Direction direction, long cells) {
    int dx = direction.dx();
    int dy = direction.dy();
    long across = x - area.left();
    long down = y - area.top();
    long i =
        Math.max(stepsToEnter(across, dx, area.width()), stepsToEnter(down, dy, area.height()));
    while (i < cells && area.contains(x + i * dx, y + i * dy)) {
      long column = across + i * dx;
      long row = down + i * dy;
      int dot = (int) (row / cellsPerDot * width + column / cellsPerDot);
      if (dots[dot] <= layer) {
        dots[dot] = layer + 1;
        changed.set(dot);
      }
      i += Math.min(stepsToNextDot(column, dx), stepsToNextDot(row, dy));
    }
  }

  private static long stepsToEnter(long offset, int sign, long size) {
    return Math.max(0, sign > 0 ? -offset : sign < 0 ? offset - (size - 1) : 0);
  }

  private long stepsToNextDot(long offset, int sign) {
    if (sign == 0) {
      return cellsPerDot;
    }
    return sign > 0 ? cellsPerDot - offset % cellsPerDot : 1 + offset % cellsPerDot;
  }
}
