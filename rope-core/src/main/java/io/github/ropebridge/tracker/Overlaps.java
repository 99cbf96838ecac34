package io.github.ropebridge.tracker;

import io.github.ropebridge.segments.Octagon;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Pages;
import io.github.ropebridge.tracker.AdaptiveTracker.Halves;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;

/** Finds where adaptive trackers overlap, by their tiles and runs and not by their cells. */
final class Overlaps {
  private Overlaps() {}

  /** Counts the places where a run of one tracker crosses a run of another. */
  static long countCrossings(AdaptiveTracker one, AdaptiveTracker other) {
    RunTracker ones = one.halves().runs();
    RunTracker others = other.halves().runs();
    return ones == null || others == null ? 0 : ones.store().countCrossingsWith(others.store());
  }

  /**
   * Measures the cells of a set that none of some others holds. It copies only what those have near
   * the set's pages and runs, and sees how much that copy grows when the set is added.
   *
   * @param maxLookups how many pages, tiles and runs it may look up, or else it returns nothing
   */
  static OptionalLong measureBeyond(
      AdaptiveTracker set, List<AdaptiveTracker> others, Measure measure, long maxLookups) {
    List<Halves> ofOthers = others.stream().map(AdaptiveTracker::halves).toList();
    AdaptiveTracker nearby = new AdaptiveTracker();
    long lookups = 0;
    for (Octagon shape : shapesOfPagesAndRuns(set.halves())) {
      for (Halves other : ofOthers) {
        lookups += copyNear(shape, other, nearby);
      }
      if (lookups > maxLookups) {
        return OptionalLong.empty();
      }
    }
    long before = measure.of(nearby);
    set.copyTo(nearby);
    return OptionalLong.of(measure.of(nearby) - before);
  }

  private static List<Octagon> shapesOfPagesAndRuns(Halves set) {
    List<Octagon> shapes = new ArrayList<>();
    Pages pages = set.bitmap().pages();
    for (int page = 1; page <= pages.count(); page++) {
      shapes.add(new Octagon(pages.aroundTiles(page)));
    }
    if (set.runs() != null) {
      set.runs().segments().forEachRemaining(run -> shapes.add(new Octagon(run)));
    }
    return shapes;
  }

  /** Copies the tiles and runs near a shape, and returns how many lookups that took. */
  private static long copyNear(Octagon shape, Halves source, AdaptiveTracker target) {
    long lookups = source.bitmap().forEachTile(shape.bounds(), target::addTile);
    if (source.runs() != null) {
      List<Segment> near = source.runs().store().near(shape);
      near.forEach(target::addRun);
      lookups += near.size();
    }
    return lookups;
  }

  /**
   * Lists the cells that all of some sets hold, as segments that share none.
   *
   * <p>Each set holds such a cell either as a bit or in a run. For two sets, the cells are listed
   * in three parts: the first set's bits that the second holds in any way, then the second's bits
   * that the first holds in a run, and last what the runs of both share.
   */
  static Iterator<Segment> piecesSharedBy(List<AdaptiveTracker> sets) {
    List<Iterator<Segment>> parts = new ArrayList<>();
    List<RunTracker> runsOfEarlier = new ArrayList<>();
    for (int i = 0; i < sets.size(); i++) {
      Halves set = sets.get(i).halves();
      List<Visits> mustHoldToo = new ArrayList<>(runsOfEarlier);
      mustHoldToo.addAll(sets.subList(i + 1, sets.size()));
      parts.add(set.bitmap().pieces(mustHoldToo));
      if (set.runs() == null) {
        break; // Each later part would need a run of this set.
      }
      runsOfEarlier.add(set.runs());
    }
    boolean allHaveRuns = runsOfEarlier.size() == sets.size();
    if (allHaveRuns) {
      parts.add(runsOfEarlier.get(0).pieces(runsOfEarlier.subList(1, sets.size())));
    }
    return LazyCells.flatMap(parts.iterator(), part -> part);
  }
}
