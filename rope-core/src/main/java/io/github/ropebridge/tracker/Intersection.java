package io.github.ropebridge.tracker;

import io.github.ropebridge.internal.LineAction;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The cells of all of some sets. It keeps copies of the sets and not the result, since n rows and n
 * columns share n² cells.
 *
 * <p>Listing three or more sets goes through all that the first two share. So a pair that shares
 * little is replaced by what it shares. Given rows, columns and one diagonal, in any order, the
 * diagonal is cut down to its n cells on the rows, and the n² crossings are never listed.
 */
final class Intersection extends BuiltInVisits {
  /** A pair shares little if that takes at most this many pieces more than twice what is stored. */
  private static final int FEW_PIECES = 1 << 16;

  private static final long UNCOUNTED = -1;

  /** The smallest first. None ever changes, so other intersections use them too. */
  final List<AdaptiveTracker> sets;

  private volatile long count = UNCOUNTED;
  private volatile @Nullable Bounds bounds;

  Intersection(Visits one, Visits other) {
    Set<AdaptiveTracker> distinct = new LinkedHashSet<>(setsOf(one));
    distinct.addAll(setsOf(other));
    sets = new ArrayList<>(distinct);
    sortSets();
    // Two sets alone are counted without listing what they share, so they stay as they are.
    boolean mayShrink = sets.size() > 2;
    while (mayShrink) {
      mayShrink = replaceAPair();
    }
  }

  private static List<AdaptiveTracker> setsOf(Visits set) {
    return set instanceof Intersection all ? all.sets : List.of(AdaptiveTracker.copyOf(set));
  }

  private void sortSets() {
    sets.sort(Comparator.comparingLong(AdaptiveTracker::size));
  }

  /**
   * Replaces one pair among the three smallest sets, and tells whether any shared little enough.
   * The two smallest may be the rows and the columns, so the other two pairs are tried as well.
   */
  private boolean replaceAPair() {
    int smallest = Math.min(3, sets.size());
    for (int first = 0; first < smallest; first++) {
      for (int second = first + 1; second < smallest; second++) {
        AdaptiveTracker shared = sharedIfLittle(sets.get(first), sets.get(second));
        if (shared != null) {
          sets.remove(second);
          sets.set(first, shared);
          sortSets();
          return true;
        }
      }
    }
    return false;
  }

  private @Nullable AdaptiveTracker sharedIfLittle(AdaptiveTracker one, AdaptiveTracker other) {
    long stored = sets.stream().mapToLong(AdaptiveTracker::size).sum();
    Iterator<Segment> pieces = AdaptiveTracker.piecesSharedBy(List.of(one, other));
    AdaptiveTracker shared = new AdaptiveTracker();
    copy(pieces, FEW_PIECES + 2 * stored, shared);
    return pieces.hasNext() ? null : shared;
  }

  /** A single cell near the last is kept as a bit. One far off would have a tile to itself. */
  private static void copy(Iterator<Segment> pieces, long maxPieces, AdaptiveTracker target) {
    Point last = Point.ORIGIN;
    for (long taken = 0; taken < maxPieces && pieces.hasNext(); taken++) {
      Segment piece = pieces.next();
      Point first = new Point(piece.x(piece.from()), piece.y(piece.from()));
      boolean isCellNearLast = piece.length() == 1 && first.manhattanDistance(last) <= Tile.SIZE;
      if (isCellNearLast) {
        target.visit(first.x(), first.y());
      } else {
        target.addRun(piece);
      }
      last = first;
    }
  }

  @Override
  public long count() {
    if (count == UNCOUNTED) {
      count =
          switch (sets.size()) {
            case 1 -> sets.get(0).count();
            case 2 -> countPair(sets.get(0), sets.get(1));
            default -> countPieces();
          };
    }
    return count;
  }

  /** The shared cells are those that the union counts once, and the two sets twice. */
  private static long countPair(Visits one, Visits other) {
    return one.count() + other.count() - one.union(other).count();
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
    return allHold(sets, x, y);
  }

  @Override
  public Bounds bounds() {
    if (bounds == null) {
      Extent extent = new Extent();
      pieces().forEachRemaining(extent::include);
      bounds = extent.bounds();
    }
    return bounds;
  }

  @Override
  Iterator<Segment> pieces() {
    return AdaptiveTracker.piecesSharedBy(sets);
  }

  /** The places where two sets cross are not stored, so they are given as single cells. */
  @Override
  void forEachLine(LineAction action) {
    for (Iterator<Segment> pieces = pieces(); pieces.hasNext(); ) {
      Segment piece = pieces.next();
      if (piece.length() == 1) {
        action.accept(piece.x(piece.from()), piece.y(piece.from()));
      } else {
        giveLine(piece, action);
      }
    }
  }

  @Override
  void addTo(AdaptiveTracker target) {
    copy(pieces(), Long.MAX_VALUE, target);
  }
}
