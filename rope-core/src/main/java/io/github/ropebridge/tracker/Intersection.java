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
 * columns share n² cells. Of more than two, a small pair that shares little is replaced by what it
 * shares, so the order of a chain of intersections does not matter.
 */
final class Intersection extends BuiltInVisits {
  /** A pair shares little if that takes so many pieces, and twice those that all the sets store. */
  private static final int FEW_PIECES = 1 << 16;

  /** The smallest first. None ever changes, so other intersections use them too. */
  private final List<AdaptiveTracker> sets;

  private volatile long count = -1;
  private volatile @Nullable Bounds bounds;

  Intersection(Visits one, Visits other) {
    Set<AdaptiveTracker> distinct = new LinkedHashSet<>(setsOf(one));
    distinct.addAll(setsOf(other));
    sets = new ArrayList<>(distinct);
    boolean mayShrink = sets.size() > 2;
    do {
      sets.sort(Comparator.comparingLong(AdaptiveTracker::size));
    } while (mayShrink && (replace(0, 1) || replace(0, 2) || replace(1, 2)));
  }

  private static List<AdaptiveTracker> setsOf(Visits set) {
    return set instanceof Intersection all ? all.sets : List.of(AdaptiveTracker.copyOf(set));
  }

  private boolean replace(int first, int second) {
    AdaptiveTracker shared = new AdaptiveTracker();
    long most = FEW_PIECES + 2 * sets.stream().mapToLong(AdaptiveTracker::size).sum();
    boolean isLittle =
        second < sets.size() && copy(List.of(sets.get(first), sets.get(second)), most, shared);
    if (isLittle) {
      sets.remove(second);
      sets.set(first, shared);
    }
    return isLittle;
  }

  /** Keeps cells that lie close together as bits, and tells whether so many pieces were all. */
  private static boolean copy(List<AdaptiveTracker> sets, long most, AdaptiveTracker target) {
    Iterator<Segment> pieces = AdaptiveTracker.piecesSharedBy(sets);
    Point last = Point.ORIGIN;
    for (long taken = 0; taken < most && pieces.hasNext(); taken++) {
      Segment piece = pieces.next();
      Point first = new Point(piece.x(piece.from()), piece.y(piece.from()));
      if (piece.length() == 1 && first.manhattanDistance(last) <= Tile.SIZE) {
        target.visit(first.x(), first.y());
      } else {
        target.addRun(piece);
      }
      last = first;
    }
    return !pieces.hasNext();
  }

  @Override
  public long count() {
    if (count < 0) {
      count = sets.size() > 2 ? countPieces() : countPair(sets.get(0), sets.get(sets.size() - 1));
    }
    return count;
  }

  private static long countPair(Visits one, Visits other) {
    return one == other ? one.count() : one.count() + other.count() - one.union(other).count();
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
    copy(sets, Long.MAX_VALUE, target);
  }
}
