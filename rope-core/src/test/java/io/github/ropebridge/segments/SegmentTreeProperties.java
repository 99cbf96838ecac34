package io.github.ropebridge.segments;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Holds the tree and the store to a plain scan of the same segments. */
class SegmentTreeProperties {
  /** The corner of a square of cells: across the origin, or at an end of int. */
  @Provide
  Arbitrary<Integer> corners() {
    return Arbitraries.of(-100, Integer.MIN_VALUE, Integer.MAX_VALUE - 300);
  }

  @Property(tries = 40)
  void aTreeFindsTheFirstSegmentOverACell(
      @ForAll("corners") int corner,
      @ForAll @IntRange(min = 1, max = 300) int side,
      @ForAll @IntRange(min = 1, max = 5_000) int size,
      @ForAll long seed) {
    Random random = new Random(seed);
    List<Segment> all = Stream.generate(() -> any(corner, side, random)).limit(size).toList();
    SegmentTree tree = SegmentTree.forCells(size, all::get);
    for (int query = 0; query < 100; query++) {
      int x = corner + random.nextInt(side);
      int y = corner + random.nextInt(side);
      Segment cell = Segment.between(x, y, x, y);
      int first =
          IntStream.range(0, size)
              .filter(i -> all.get(i).sharedWith(cell) != null)
              .findFirst()
              .orElse(SegmentTree.NONE);
      assertEquals(first, tree.firstOver(x, y));
    }
  }

  @Property(tries = 40)
  void aTreeFindsEverySegmentNearAShapeOnce(
      @ForAll("corners") int corner,
      @ForAll @IntRange(min = 1, max = 300) int side,
      @ForAll @IntRange(min = 1, max = 2_000) int size,
      @ForAll long seed) {
    Random random = new Random(seed);
    List<Segment> all = Stream.generate(() -> any(corner, side, random)).limit(size).toList();
    SegmentTree tree = SegmentTree.forShapes(size, all::get);
    for (int query = 0; query < 20; query++) {
      Segment sought = any(corner, side, random);
      List<Segment> near = new ArrayList<>();
      tree.addNear(new Octagon(sought), near);
      assertEquals(sought.without(all), sought.without(near));
      assertEquals(meeting(sought, all), meeting(sought, near));
    }
  }

  /** Each search passes every row and meets one, so the searches soon pay for a tree. */
  @Example
  void aStoreFindsTheSameBeforeAndAfterItHasATree() {
    SegmentStore store = new SegmentStore();
    IntFunction<Segment> stair = i -> Segment.between(10 * i, i, 10 * i + 5, i);
    IntStream.range(0, 1_000).mapToObj(stair).forEach(store::add);
    for (int i = 0; i < 1_000; i++) {
      Octagon column = new Octagon(new Bounds(10 * i + 2, 0, 10 * i + 2, 1_000));
      assertEquals(List.of(stair.apply(i)), store.near(column));
    }
  }

  @Property(tries = 40)
  void theCrossingsOfTwoStoresAreCountedWithoutBeingListed(
      @ForAll("corners") int corner, @ForAll long seed) {
    Random random = new Random(seed);
    SegmentStore one = new SegmentStore();
    SegmentStore other = new SegmentStore();
    for (int i = 0; i < 100; i++) {
      one.add(any(corner, 100, random));
      other.add(any(corner, 100, random));
    }
    List<Segment> others = new ArrayList<>();
    other.segments().forEachRemaining(others::add);
    long crossings = 0;
    for (Iterator<Segment> ones = one.segments(); ones.hasNext(); ) {
      Segment segment = ones.next();
      crossings +=
          meeting(segment, others.stream().filter(s -> s.axis() != segment.axis()).toList());
    }
    assertEquals(crossings, one.countCrossingsWith(other));
  }

  private static long meeting(Segment segment, List<Segment> others) {
    return others.stream().filter(other -> segment.sharedWith(other) != null).count();
  }

  private static Segment any(int corner, int side, Random random) {
    int steps = random.nextInt(side);
    Direction way = Direction.values()[random.nextInt(8)];
    int x = corner + random.nextInt(side - steps) + (way.dx() < 0 ? steps : 0);
    int y = corner + random.nextInt(side - steps) + (way.dy() < 0 ? steps : 0);
    return Segment.between(x, y, x + steps * way.dx(), y + steps * way.dy());
  }
}
