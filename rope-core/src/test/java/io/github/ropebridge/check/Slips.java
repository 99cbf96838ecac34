package io.github.ropebridge.check;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.testing.PathTracker;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Trackers that are right, except for the one slip that each is told to make. */
final class Slips {
  enum Slip {
    NONE,
    CONTAINS_DOES_NOT_SORT,
    FOR_EACH_DOES_NOT_SORT,
    INTERSECTION_DOES_NOT_SORT,
    CONTAINS_MOVES_ONLY_THE_KEY,
    CONTAINS_MOVES_ONLY_THE_TILE,
    UNION_SHARES_THE_OTHERS_TILES,
    READS_512_STEPS,
    BATCH_VISITS_ITS_START,
    BATCH_MAKES_ROOM_ONLY_FOR_ITS_ENDS,
    LOSES_A_CELL_WHERE_IT_IS_CROWDED,
    COUNTS_A_REPEAT_WHERE_IT_IS_CROWDED,
    RUN_GOES_THE_WAY_IT_WAS_ENTERED,
    CONTAINS_ASSUMES_NARROW_KEYS,
    CONTAINS_POINT_SWAPS_AXES,
    STREAM_HAS_REPEATS,
    RUN_LEAVES_BOUNDS_STALE,
    EMPTY_BOUNDS_ARE_THE_ORIGIN,
    TO_SET_IS_ITS_OWN,
    TO_SET_IS_READ_ONLY,
    MAPPER_GETS_ROW_FIRST,
    UNION_ADDS_TO_ITSELF,
    UNION_WITH_NOTHING_IS_ITSELF,
    INTERSECTION_TAKES_FROM_THE_OTHER,
    INTERSECTION_TRUSTS_A_FAR_SMALLER_SET,
    INTERSECTION_NEEDS_ITS_OWN_CLASS
  }

  private Slips() {}

  /** Makes the tracker that can have a slip, with that slip or as its right twin. */
  static VisitTracker trackerFor(Slip slip, boolean isRight) {
    Slip made = isRight ? Slip.NONE : slip;
    return switch (slip) {
      case CONTAINS_DOES_NOT_SORT, FOR_EACH_DOES_NOT_SORT, INTERSECTION_DOES_NOT_SORT ->
          new Appending(made);
      case CONTAINS_MOVES_ONLY_THE_KEY,
          CONTAINS_MOVES_ONLY_THE_TILE,
          UNION_SHARES_THE_OTHERS_TILES ->
          new Tiled(made);
      default -> new Overriding(made);
    };
  }

  private static long key(int x, int y) {
    return (long) x << Integer.SIZE | Integer.toUnsignedLong(y);
  }

  /** Appends packed cells to an array, and sorts out the repeats when it is read. */
  static final class Appending implements VisitTracker {
    private final Slip slip;
    private long[] keys = new long[16];
    private int size;
    private boolean isSorted = true;

    Appending(Slip slip) {
      this.slip = slip;
    }

    @Override
    public void visit(int x, int y) {
      if (size == keys.length) {
        keys = Arrays.copyOf(keys, 2 * size + 1);
      }
      keys[size] = key(x, y);
      size++;
      isSorted = false;
    }

    private void sort() {
      if (!isSorted) {
        keys = Arrays.stream(keys, 0, size).sorted().distinct().toArray();
        size = keys.length;
        isSorted = true;
      }
    }

    @Override
    public long count() {
      sort();
      return size;
    }

    @Override
    public boolean contains(int x, int y) {
      if (slip != Slip.CONTAINS_DOES_NOT_SORT) {
        sort();
      }
      return Arrays.binarySearch(keys, 0, size, key(x, y)) >= 0;
    }

    @Override
    public void forEach(CellConsumer action) {
      if (slip != Slip.FOR_EACH_DOES_NOT_SORT) {
        sort();
      }
      for (int i = 0; i < size; i++) {
        action.accept((int) (keys[i] >> Integer.SIZE), (int) keys[i]);
      }
    }

    @Override
    public Visits intersection(Visits other) {
      if (slip != Slip.INTERSECTION_DOES_NOT_SORT) {
        sort();
      }
      return Visits.copyOf(
          other.stream()
              .filter(cell -> Arrays.binarySearch(keys, 0, size, key(cell.x(), cell.y())) >= 0)
              .toList());
    }
  }

  /** Keeps bits in tiles of 8×8 cells, and remembers the last tile. */
  static final class Tiled implements VisitTracker {
    private final Slip slip;
    private final Map<Point, long[]> tiles = new HashMap<>();
    private Point lastKey;
    private long[] lastTile;

    Tiled(Slip slip) {
      this.slip = slip;
    }

    private static long bit(int x, int y) {
      return 1L << (8 * (y & 7) + (x & 7));
    }

    @Override
    public void visit(int x, int y) {
      Point key = new Point(x >> 3, y >> 3);
      if (!key.equals(lastKey)) {
        lastKey = key;
        lastTile = tiles.computeIfAbsent(key, missing -> new long[1]);
      }
      lastTile[0] |= bit(x, y);
    }

    @Override
    public boolean contains(int x, int y) {
      Point key = new Point(x >> 3, y >> 3);
      long[] tile = tiles.get(key);
      if (tile == null) {
        return false;
      }
      if (slip != Slip.CONTAINS_MOVES_ONLY_THE_TILE) {
        lastKey = key;
      }
      if (slip != Slip.CONTAINS_MOVES_ONLY_THE_KEY) {
        lastTile = tile;
      }
      return (tile[0] & bit(x, y)) != 0;
    }

    @Override
    public Visits union(Visits other) {
      if (!(other instanceof Tiled tiled)) {
        return VisitTracker.super.union(other);
      }
      Tiled both = new Tiled(slip);
      tiled.tiles.forEach(
          (key, tile) ->
              both.tiles.put(
                  key, slip == Slip.UNION_SHARES_THE_OTHERS_TILES ? tile : tile.clone()));
      tiles.forEach(
          (key, tile) -> both.tiles.merge(key, tile.clone(), (a, b) -> new long[] {a[0] | b[0]}));
      return both;
    }

    @Override
    public long count() {
      return tiles.values().stream().mapToLong(tile -> Long.bitCount(tile[0])).sum();
    }

    @Override
    public void forEach(CellConsumer action) {
      tiles.forEach(
          (key, tile) -> {
            for (long bits = tile[0]; bits != 0; bits &= bits - 1) {
              int index = Long.numberOfTrailingZeros(bits);
              action.accept(8 * key.x() + index % 8, 8 * key.y() + index / 8);
            }
          });
    }
  }

  /** Overrides every default method. */
  static final class Overriding extends PathTracker {
    private final Slip slip;
    private final Map<Point, Integer> cellsByRegion = new HashMap<>();
    private Bounds knownBounds;
    private boolean hasFarCell;
    private int repeatsCounted;

    Overriding(Slip slip) {
      this.slip = slip;
    }

    @Override
    public void visit(int x, int y) {
      if (slip == Slip.LOSES_A_CELL_WHERE_IT_IS_CROWDED && !contains(x, y)) {
        int inRegion = cellsByRegion.merge(new Point(x >> 7, y >> 7), 1, Integer::sum);
        if (inRegion == 10_000) {
          return;
        }
      }
      if (slip == Slip.COUNTS_A_REPEAT_WHERE_IT_IS_CROWDED) {
        boolean isRepeat = contains(x, y);
        int inRegion =
            cellsByRegion.merge(new Point(x >> 7, y >> 7), isRepeat ? 0 : 1, Integer::sum);
        if (isRepeat && inRegion > 4_096) {
          repeatsCounted++;
        }
      }
      super.visit(x, y);
      knownBounds = null;
      hasFarCell |= x != (short) x || y != (short) y;
    }

    @Override
    public long count() {
      return super.count() + repeatsCounted;
    }

    @Override
    public boolean contains(int x, int y) {
      boolean narrows = slip == Slip.CONTAINS_ASSUMES_NARROW_KEYS && !hasFarCell;
      return narrows ? super.contains((short) x, (short) y) : super.contains(x, y);
    }

    @Override
    public void visitRun(int x, int y, Direction direction, long length) {
      Bounds before = knownBounds;
      boolean goesAstray =
          slip == Slip.RUN_GOES_THE_WAY_IT_WAS_ENTERED && isEnteredRightwards(x, y);
      super.visitRun(x, y, goesAstray ? Direction.RIGHT : direction, length);
      if (slip == Slip.RUN_LEAVES_BOUNDS_STALE) {
        knownBounds = before;
      }
    }

    private boolean isEnteredRightwards(int x, int y) {
      return !path.isEmpty() && path.get(path.size() - 1).equals(new Point(x - 1, y));
    }

    @Override
    public void visitSteps(int x, int y, byte[] directions, int count) {
      if (slip == Slip.BATCH_VISITS_ITS_START && count > 0) {
        visit(x, y);
      }
      int read = slip == Slip.READS_512_STEPS ? Math.min(count, 512) : count;
      int first = path.size();
      super.visitSteps(x, y, directions, read);
      if (slip == Slip.BATCH_MAKES_ROOM_ONLY_FOR_ITS_ENDS && count > 0) {
        List<Point> batch = path.subList(first, path.size());
        if (isOnGrid(new Point(x, y)) && isOnGrid(batch.get(count - 1))) {
          batch.stream().filter(cell -> !isOnGrid(cell)).forEach(cells::remove);
        }
      }
    }

    private static boolean isOnGrid(Point cell) {
      return new Bounds(-2_000, -2_000, 2_000, 2_000).contains(cell);
    }

    @Override
    public boolean contains(Point cell) {
      return slip == Slip.CONTAINS_POINT_SWAPS_AXES
          ? contains(cell.y(), cell.x())
          : cells.contains(cell);
    }

    @Override
    public Stream<Point> stream() {
      return slip == Slip.STREAM_HAS_REPEATS ? path.stream() : cells.stream();
    }

    @Override
    public Bounds bounds() {
      if (slip == Slip.EMPTY_BOUNDS_ARE_THE_ORIGIN && cells.isEmpty()) {
        return Bounds.of(Point.ORIGIN);
      }
      if (knownBounds == null) {
        knownBounds = super.bounds();
      }
      return knownBounds;
    }

    @Override
    public Set<Point> toSet() {
      return switch (slip) {
        case TO_SET_IS_ITS_OWN -> cells;
        case TO_SET_IS_READ_ONLY -> Set.copyOf(cells);
        default -> new HashSet<>(cells);
      };
    }

    @Override
    public <T> Set<T> toSet(CellMapper<? extends T> mapper) {
      return slip == Slip.MAPPER_GETS_ROW_FIRST
          ? super.toSet((x, y) -> mapper.map(y, x))
          : super.toSet(mapper);
    }

    @Override
    public Visits union(Visits other) {
      if (slip == Slip.UNION_WITH_NOTHING_IS_ITSELF && other.count() == 0) {
        return this;
      }
      Set<Point> both = slip == Slip.UNION_ADDS_TO_ITSELF ? cells : toSet();
      both.addAll(other.toSet());
      return Visits.copyOf(both);
    }

    @Override
    public Visits intersection(Visits other) {
      boolean isFarSmaller = other.count() < count() / 8;
      if (slip == Slip.INTERSECTION_TRUSTS_A_FAR_SMALLER_SET && isFarSmaller) {
        return Visits.copyOf(other.toSet());
      }
      boolean isOwnClass =
          other instanceof Overriding || slip == Slip.INTERSECTION_NEEDS_ITS_OWN_CLASS;
      if (!isOwnClass) {
        return super.intersection(other);
      }
      Set<Point> others = ((Overriding) other).cells;
      Set<Point> shared =
          slip == Slip.INTERSECTION_TAKES_FROM_THE_OTHER ? others : new HashSet<>(others);
      shared.retainAll(cells);
      return Visits.copyOf(shared);
    }
  }
}
