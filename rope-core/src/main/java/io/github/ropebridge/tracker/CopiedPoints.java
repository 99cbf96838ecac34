package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.tiles.Tile;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A user's points as a set. It takes eight bytes for each, however scattered they are. */
final class CopiedPoints extends VisitsValue {
  /** As bits, a full grid with sides of this length takes about 32 MB. */
  private static final int WIDEST_GRID = 1 << 14;

  /** With fewer points than this in each tile, a run for each is smaller than their bits. */
  private static final int POINTS_PER_TILE = 8;

  /** Sorted and distinct, each with {@code x} in its upper half and {@code y} in its lower. */
  private final long[] keys;

  CopiedPoints(Collection<Point> points) {
    keys =
        points.stream()
            .map(point -> requireNonNull(point, "a cell must not be null"))
            .mapToLong(point -> key(point.x(), point.y()))
            .sorted()
            .distinct()
            .toArray();
  }

  private static long key(int x, int y) {
    return (long) x << Integer.SIZE | Integer.toUnsignedLong(y);
  }

  /**
   * Tells whether the points are too far apart to be worth keeping as bits. Those on an ordinary
   * grid never are, however few: bits are quicker, and a running total of such points soon fills
   * the same tiles.
   */
  boolean areScattered() {
    if (keys.length == 0) {
      return false;
    }
    Bounds bounds = bounds();
    boolean areOnGrid = Math.max(bounds.width(), bounds.height()) <= WIDEST_GRID;
    return !areOnGrid && keys.length < POINTS_PER_TILE * countTiles();
  }

  private long countTiles() {
    long toCornerOfTile = key(-Tile.SIZE, -Tile.SIZE);
    long[] corners = Arrays.stream(keys).map(key -> key & toCornerOfTile).sorted().toArray();
    return IntStream.range(0, corners.length)
        .filter(i -> i == 0 || corners[i] != corners[i - 1])
        .count();
  }

  @Override
  public long count() {
    return keys.length;
  }

  @Override
  public boolean contains(int x, int y) {
    return Arrays.binarySearch(keys, key(x, y)) >= 0;
  }

  @Override
  public void forEach(CellConsumer action) {
    requireNonNull(action, "action must not be null");
    for (long key : keys) {
      action.accept((int) (key >> Integer.SIZE), (int) key);
    }
  }

  @Override
  public Stream<Point> stream() {
    return Arrays.stream(keys).mapToObj(key -> new Point((int) (key >> Integer.SIZE), (int) key));
  }
}
