package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/**
 * The cells of all of some sets. It keeps copies of the sets and not the result, since n rows and n
 * columns share n² cells. Of more than two, any pair that shares little is replaced by what it
 * shares, so the order of a chain of intersections does not matter.
 */
final class Intersection extends BuiltInVisits {
  /** A pair shares little if that takes at most this many times the pieces that the two store. */
  private static final int GROWTH = 2;

  /** Two or more, the smallest first. None ever changes, so other intersections use them too. */
  private final List<AdaptiveTracker> sets = new ArrayList<>();

  private volatile long count = -1;

  Intersection(Visits one, Visits other) {
    for (Visits set : List.of(one, other)) {
      sets.addAll(
          set instanceof Intersection both
              ? both.sets
              : List.of(AdaptiveTracker.copyOf(BuiltInVisits.of(set))));
    }
    do {
      sets.sort(Comparator.comparingLong(AdaptiveTracker::size));
    } while (sets.size() > 2 && replaceOnePair());
  }

  private boolean replaceOnePair() {
    for (int second = 1; second < sets.size(); second++) {
      for (int first = 0; first < second; first++) {
        AdaptiveTracker one = sets.get(first);
        AdaptiveTracker other = sets.get(second);
        Iterator<Segment> pieces = AdaptiveTracker.piecesSharedBy(List.of(one, other));
        AdaptiveTracker shared = collect(pieces, GROWTH * (one.size() + other.size()));
        if (!pieces.hasNext()) {
          sets.remove(second);
          sets.set(first, shared);
          return true;
        }
      }
    }
    return false;
  }

  /** Cells that lie close together are kept as bits, and a lone one as a run. */
  private static AdaptiveTracker collect(Iterator<Segment> pieces, long most) {
    AdaptiveTracker cells = new AdaptiveTracker();
    Point last = Point.ORIGIN;
    for (long taken = 0; taken < most && pieces.hasNext(); taken++) {
      Segment piece = pieces.next();
      Point first = new Point(piece.x(piece.from()), piece.y(piece.from()));
      if (piece.length() == 1 && first.manhattanDistance(last) <= Tile.SIZE) {
        cells.visit(first.x(), first.y());
      } else {
        cells.addRun(piece);
      }
      last = first;
    }
    return cells;
  }

  @Override
  public long count() {
    long known = count;
    if (known < 0) {
      known = sets.size() == 2 ? countPair(sets.get(0), sets.get(1)) : countPieces();
      count = known;
    }
    return known;
  }

  private static long countPair(AdaptiveTracker one, AdaptiveTracker other) {
    AdaptiveTracker either = AdaptiveTracker.copyOf(one);
    either.addAll(other);
    return one.count() + other.count() - either.count();
  }

  private long countPieces() {
    long cells = 0;
    for (Iterator<Segment> pieces = pieces(); pieces.hasNext(); ) {
      cells += pieces.next().length();
    }
    return cells;
  }

  @Override
  public boolean contains(int x, int y) {
    return sets.stream().allMatch(set -> set.contains(x, y));
  }

  @Override
  public Bounds bounds() {
    Extent extent = new Extent();
    pieces().forEachRemaining(extent::include);
    return extent.bounds();
  }

  @Override
  Iterator<Segment> pieces() {
    return AdaptiveTracker.piecesSharedBy(sets);
  }

  @Override
  void forEachStored(Tile.Action onTile, Consumer<Segment> onRun) {
    collect(pieces(), Long.MAX_VALUE).forEachStored(onTile, onRun);
  }

  @Override
  int version() {
    return 0;
  }
}
