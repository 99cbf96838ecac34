package io.github.ropebridge.tracker;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.bulk.StoredCells;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tracker.AdaptiveTracker.Halves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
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

  /** Looking a cell up takes about as long as copying this much of a set. */
  private static final int BYTES_PER_LOOKUP = 32;

  /** A crossing that is looked up in further sets takes about as long as so many that are not. */
  private static final int COST_OF_FURTHER_SETS = 4;

  private static final long UNCOUNTED = -1;

  /** The smallest first. None ever changes, so other intersections use them too. */
  final List<AdaptiveTracker> sets;

  private volatile long count = UNCOUNTED;
  private volatile @Nullable Bounds bounds;

  private Intersection(List<AdaptiveTracker> ones, List<AdaptiveTracker> others) {
    sets = new ArrayList<>(ones);
    // By identity, since comparing their cells would take an intersection.
    Set<AdaptiveTracker> taken = Collections.newSetFromMap(new IdentityHashMap<>());
    taken.addAll(ones);
    others.stream().filter(set -> !taken.contains(set)).forEach(sets::add);
    sortSets();
    // Two sets alone are counted without listing what they share, so they stay as they are.
    boolean mayShrink = sets.size() > 2;
    while (mayShrink) {
      mayShrink = replaceAPair();
    }
  }

  /** A few cells are looked up in a large set at once, so that the large one is never copied. */
  static Intersection of(Visits one, Visits other) {
    boolean isOneLighter = weightOf(one) <= weightOf(other);
    Visits heavier = isOneLighter ? other : one;
    List<AdaptiveTracker> lighter = setsOf(isOneLighter ? one : other);
    AdaptiveTracker smallest = lighter.get(0);
    if (!hasAtMost(weightOf(heavier) / BYTES_PER_LOOKUP, smallest)) {
      return new Intersection(lighter, setsOf(heavier));
    }
    List<Visits> all = new ArrayList<>(lighter);
    all.add(heavier);
    return new Intersection(List.of(lookUp(smallest.halves(), all)), List.of());
  }

  /** Copies those of a few cells that all of some sets hold. Bits stay bits. */
  private static AdaptiveTracker lookUp(Halves few, List<Visits> sets) {
    AdaptiveTracker shared = new AdaptiveTracker();
    addHeldCells(few.bitmap(), sets, shared);
    if (few.runs() != null) {
      addHeldCells(few.runs(), sets, new ScatteredCells(shared));
    }
    return shared;
  }

  private static void addHeldCells(BuiltInVisits cells, List<Visits> sets, CellSink target) {
    cells.forEachCell(
        (x, y) -> {
          if (allHold(sets, x, y)) {
            target.addCell(x, y);
          }
        });
  }

  /** What a copy would cost. A built-in set is not counted, since that can take far longer. */
  private static long weightOf(Visits set) {
    return set instanceof StoredCells stored ? stored.bytes() : set.count();
  }

  private static boolean hasAtMost(long cells, AdaptiveTracker set) {
    long left = cells;
    for (Iterator<Segment> pieces = set.pieces(); left >= 0 && pieces.hasNext(); ) {
      left -= pieces.next().length();
    }
    return left >= 0;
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
    Iterator<Segment> pieces = Overlaps.piecesSharedBy(List.of(one, other));
    AdaptiveTracker shared = new AdaptiveTracker();
    copy(pieces, FEW_PIECES + 2 * stored, shared);
    return pieces.hasNext() ? null : shared;
  }

  private static void copy(Iterator<Segment> pieces, long maxPieces, CellSink target) {
    CellSink scattered = new ScatteredCells(target);
    for (long taken = 0; taken < maxPieces && pieces.hasNext(); taken++) {
      scattered.addRun(pieces.next());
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
    return Overlaps.piecesSharedBy(sets);
  }

  @Override
  public long bytes() {
    return sets.stream().mapToLong(AdaptiveTracker::bytes).sum();
  }

  /** A listing goes through the crossings of the first two sets, and looks each up in the rest. */
  @Override
  public long crossings() {
    if (sets.size() == 1) {
      return 0;
    }
    long ofFirstTwo = Overlaps.countCrossings(sets.get(0), sets.get(1));
    return sets.size() == 2 ? ofFirstTwo : COST_OF_FURTHER_SETS * ofFirstTwo;
  }

  @Override
  public void copyTo(CellSink sink) {
    copy(pieces(), Long.MAX_VALUE, sink);
  }
}
