package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Point;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Stream;

/** A user's points as a set. It takes eight bytes for each, however scattered they are. */
final class CopiedPoints extends VisitsValue {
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
