package io.github.ropebridge.tracker;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.testing.PathTracker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class TrackerProperties {
  /** The corner of a square of cells: across the origin, across pages, or at an end of int. */
  @Provide
  Arbitrary<Integer> corners() {
    return Arbitraries.of(-100, -7, 200, Integer.MIN_VALUE, Integer.MAX_VALUE - 599);
  }

  /** From crowded to sparse, and from reads after every call to one read at the end. */
  @Property(tries = 100)
  void everyTrackerIsThePlainSet(
      @ForAll("corners") int left,
      @ForAll("corners") int top,
      @ForAll @IntRange(min = 1, max = 600) int side,
      @ForAll @IntRange(min = 1, max = 700) int callsPerRead,
      @ForAll long seed) {
    Random random = new Random(seed);
    VisitTracker model = new PathTracker();
    List<VisitTracker> trackers = TrackersTest.all();
    Bounds bounds = null;
    for (int call = 600; call >= 0; call--) {
      int x = random.nextInt(side);
      int y = random.nextInt(side);
      Direction direction = Direction.values()[random.nextInt(8)];
      int room = Math.min(room(x, direction.dx(), side), room(y, direction.dy(), side));
      int cells = random.nextBoolean() ? 1 : random.nextBoolean() ? room : 1 + random.nextInt(room);
      model.visitRun(left + x, top + y, direction, cells);
      Point first = new Point(left + x, top + y);
      Point last = first.move(new Move(direction, cells - 1));
      bounds = bounds == null ? Bounds.of(first) : bounds;
      bounds = bounds.including(first).including(last);
      for (VisitTracker tracker : trackers) {
        if (cells == 1 || call % 3 == 0) {
          byte[] steps = new byte[cells - 1];
          Arrays.fill(steps, (byte) direction.ordinal());
          tracker.visit(left + x, top + y);
          tracker.visitSteps(left + x, top + y, steps, steps.length);
        } else {
          tracker.visitRun(left + x, top + y, direction, cells);
        }
        if (call % callsPerRead == 0) {
          assertEquals(model.contains(left + y, top + x), tracker.contains(left + y, top + x));
          assertEquals(model.count(), tracker.count());
          assertEquals(bounds, tracker.bounds());
        }
      }
    }
    for (VisitTracker tracker : trackers) {
      PathTracker listed = new PathTracker();
      tracker.forEach(listed::visit);
      assertEquals(model.count(), listed.path.size());
      assertEquals(model.count(), listed.count());
      for (Point cell : listed.path) {
        assertEquals(true, model.contains(cell.x(), cell.y()));
      }
      assertEquals(model.bounds(), tracker.bounds());
    }
  }

  /** Runs of many pages find the bitmap's pages by search, and those pages find them. */
  @Property(tries = 40)
  void longRunsThroughScatteredCellsCountEachCellOnce(
      @ForAll @IntRange(min = 1, max = 100) int callsPerRead, @ForAll long seed) {
    Random random = new Random(seed);
    VisitTracker model = Trackers.bitmap();
    VisitTracker tracker = Trackers.adaptive();
    for (int call = 300; call >= 0; call--) {
      Point cell = new Point(255 * random.nextInt(-20, 20), 255 * random.nextInt(-20, 20));
      Direction direction = Direction.values()[random.nextInt(8)];
      int cells = random.nextInt(4) == 0 ? random.nextInt(12_000) : random.nextInt(9);
      model.visitRun(cell.x(), cell.y(), direction, cells);
      tracker.visitRun(cell.x(), cell.y(), direction, cells);
      if (call % callsPerRead == 0) {
        assertEquals(model.count(), tracker.count());
      }
    }
    assertEquals(model.count(), tracker.stream().filter(model::contains).count());
  }

  /** Each of the built-in trackers and a user's, against each. */
  @Property(tries = 150)
  void unionAndIntersectionAreThoseOfPlainSets(
      @ForAll("corners") int left,
      @ForAll("corners") int top,
      @ForAll @IntRange(min = 1, max = 250) int side,
      @ForAll long seed) {
    Random random = new Random(seed);
    List<VisitTracker> ones = filled(new Point(left, top), side, random);
    List<VisitTracker> others = filled(new Point(left, top), side, random);
    Set<Point> either = ones.get(0).toSet();
    either.addAll(others.get(0).toSet());
    Set<Point> both = ones.get(0).toSet();
    both.retainAll(others.get(0).toSet());
    List<Visits> unions = new ArrayList<>();
    List<Visits> intersections = new ArrayList<>();
    for (Visits one : ones) {
      assertHolds(ones.get(0).toSet(), one, either);
      for (Visits other : others) {
        unions.add(one.union(other));
        intersections.add(one.intersection(other));
        assertHolds(both, one.intersection(other).intersection(one.union(other)), either);
      }
    }
    ones.forEach(later -> later.visitRun(left, top, Direction.RIGHT, 600));
    others.forEach(later -> later.visitRun(left, top, Direction.RIGHT, 600));
    unions.forEach(union -> assertHolds(either, union, either));
    intersections.forEach(intersection -> assertHolds(both, intersection, either));
  }

  /** Earlier results are reused, and read before or after, since a read may merge shared layers. */
  @Property(tries = 100)
  void chainsOfUnionsAndIntersectionsAreThoseOfPlainSets(
      @ForAll("corners") int left,
      @ForAll @IntRange(min = 1, max = 250) int side,
      @ForAll long seed) {
    Random random = new Random(seed);
    List<Visits> sets = new ArrayList<>();
    List<Set<Point>> models = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      sets.add(filled(new Point(left, 0), side, random).get(random.nextInt(4)));
      models.add(sets.get(i).toSet());
    }
    for (int i = 0; i < 12; i++) {
      int one = random.nextBoolean() ? sets.size() - 1 : random.nextInt(sets.size());
      int other = random.nextInt(sets.size());
      Set<Point> model = new HashSet<>(models.get(one));
      if (random.nextBoolean()) {
        sets.add(sets.get(one).union(sets.get(other)));
        model.addAll(models.get(other));
      } else {
        sets.add(sets.get(one).intersection(sets.get(other)));
        model.retainAll(models.get(other));
      }
      models.add(model);
      int read = random.nextInt(sets.size());
      assertEquals(
          models.get(read).size(),
          random.nextInt(4) == 0 ? sets.get(read).stream().count() : sets.get(read).count());
    }
    for (int i = 0; i < sets.size(); i++) {
      assertHolds(models.get(i), sets.get(i), models.get(0));
    }
  }

  private static List<VisitTracker> filled(Point corner, int side, Random random) {
    List<VisitTracker> trackers =
        List.of(new PathTracker(), Trackers.adaptive(), Trackers.runs(), Trackers.bitmap());
    for (int call = random.nextInt(25); call > 0; call--) {
      // Few starting cells, so that runs often overlap and cross in threes.
      int x = side / 4 * random.nextInt(4);
      int y = side / 4 * random.nextInt(4);
      Direction direction = Direction.values()[random.nextInt(8)];
      int room = Math.min(room(x, direction.dx(), side), room(y, direction.dy(), side));
      int cells = random.nextInt(room + 1);
      trackers.forEach(each -> each.visitRun(corner.x() + x, corner.y() + y, direction, cells));
    }
    return trackers;
  }

  private static void assertHolds(Set<Point> expected, Visits actual, Set<Point> probes) {
    assertEquals(expected.size(), actual.count());
    if (actual instanceof VisitsValue) {
      assertEquals(Visits.copyOf(expected).hashCode(), actual.hashCode());
    }
    assertEquals(expected, actual.toSet());
    List<Point> streamed = actual.stream().toList();
    assertEquals(expected.size(), streamed.size());
    assertEquals(expected, new HashSet<>(streamed));
    probes.forEach(cell -> assertEquals(expected.contains(cell), actual.contains(cell)));
    if (!expected.isEmpty()) {
      VisitTracker plain = new PathTracker();
      expected.forEach(cell -> plain.visit(cell.x(), cell.y()));
      assertEquals(plain.bounds(), actual.bounds());
    }
  }

  private static int room(int from, int sign, int side) {
    return sign == 0 ? side : sign > 0 ? side - from : from + 1;
  }
}
