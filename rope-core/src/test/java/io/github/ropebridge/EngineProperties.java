package io.github.ropebridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.testing.Generators;
import io.github.ropebridge.testing.NaiveRope;
import io.github.ropebridge.testing.PathTracker;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Every way of running a rope agrees with the naive model. */
class EngineProperties extends Generators {
  private static final List<Supplier<VisitTracker>> TRACKERS =
      List.of(Trackers::adaptive, Trackers::bitmap, Trackers::runs);

  @Property(tries = 600)
  void simulateTellsTrackersEachCellInOrder(
      @ForAll @IntRange(min = 1, max = 14) int length,
      @ForAll("starts") Point start,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves,
      @ForAll long seed) {
    Random random = new Random(seed);
    int[] tracked = IntStream.range(0, length).filter(k -> random.nextInt(3) == 0).toArray();
    NaiveRope naive = new NaiveRope(length, start, rule);
    moves.forEach(naive::move);
    Itinerary run =
        RopeBridge.ofKnots(length)
            .startingAt(start)
            .rule(rule)
            .track(tracked)
            .tracker(PathTracker::new)
            .simulate(moves);
    assertEquals(naive.rope(), run.rope());
    for (int knot : tracked) {
      assertEquals(naive.path(knot), run.tracker(knot, PathTracker.class).path);
    }
  }

  @Property
  void aCrossingIsRightAfterEveryMoveWithEveryTracker(
      @ForAll @IntRange(min = 1, max = 12) int length,
      @ForAll("starts") Point start,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves,
      @ForAll @IntRange(max = 2) int tracker) {
    RopeBridge bridge =
        RopeBridge.ofKnots(length).startingAt(start).rule(rule).tracker(TRACKERS.get(tracker));
    NaiveRope naive = new NaiveRope(length, start, rule);
    Crossing crossing = bridge.start();
    for (Move move : moves) {
      naive.move(move);
      assertEquals(naive.rope(), crossing.move(move));
      assertEquals(naive.cells(length - 1).size(), crossing.tailVisits().count());
    }
    assertEquals(naive.cells(length - 1), crossing.tailVisits().toSet());
    assertEquals(naive.cells(length - 1), bridge.simulate(moves).tailVisits().toSet());
  }

  @Property
  void aCrossingIsCountedRightAfterEveryStepWithEveryTracker(
      @ForAll @IntRange(min = 1, max = 12) int length,
      @ForAll("starts") Point start,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves,
      @ForAll @IntRange(max = 2) int tracker) {
    NaiveRope naive = new NaiveRope(length, start, rule);
    Crossing crossing =
        RopeBridge.ofKnots(length)
            .startingAt(start)
            .rule(rule)
            .tracker(TRACKERS.get(tracker))
            .start();
    Set<Point> cells = new HashSet<>(Set.of(start));
    for (Move move : moves) {
      for (Rope rope : naive.move(move)) {
        crossing.step(move.direction());
        cells.add(rope.tail());
        assertEquals(cells.size(), crossing.tailVisits().count());
      }
    }
    assertEquals(naive.rope(), crossing.rope());
    assertEquals(cells, crossing.tailVisits().toSet());
  }

  @Property(tries = 300)
  void anyMixOfStepsMovesAndListsTellsTrackersEachCellInOrder(
      @ForAll("ropes") Rope start,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves,
      @ForAll long seed) {
    Random random = new Random(seed);
    int[] tracked =
        IntStream.range(0, start.knots().size()).filter(k -> random.nextInt(3) == 0).toArray();
    NaiveRope naive = new NaiveRope(start, rule);
    Crossing live =
        RopeBridge.of(start).rule(rule).track(tracked).tracker(PathTracker::new).start();
    for (int next = 0; next < moves.size(); ) {
      Move move = moves.get(next++);
      List<Rope> ropes = naive.move(move);
      switch (random.nextInt(5)) {
        case 0 ->
            ropes.forEach(rope -> assertEquals(rope, live.move(new Move(move.direction(), 1))));
        case 1 -> assertEquals(naive.rope(), live.move(move));
        case 2 -> ropes.forEach(rope -> live.step(move.direction()));
        case 3 -> {
          for (Rope rope : ropes) {
            live.step(move.direction());
            assertEquals(rope.head(), live.head());
            assertEquals(rope.tail(), live.tail());
            assertEquals(rope, live.rope());
          }
        }
        default -> {
          List<Move> some =
              moves.subList(next - 1, Math.min(moves.size(), next + random.nextInt(4)));
          some.stream().skip(1).forEach(naive::move);
          next += some.size() - 1;
          assertEquals(naive.rope(), live.moveAll(some));
          assertEquals(naive.rope().tail(), live.tail());
        }
      }
    }
    assertEquals(naive.rope(), live.rope());
    for (int knot : tracked) {
      assertEquals(naive.path(knot), live.tracker(knot, PathTracker.class).path);
    }
  }

  @Property
  void traceAndRopeMoveGiveTheSameRopes(
      @ForAll @IntRange(min = 1, max = 12) int length,
      @ForAll("starts") Point start,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves) {
    NaiveRope naive = new NaiveRope(length, start, rule);
    Rope rope = Rope.of(length, start);
    List<Snapshot> expected = new ArrayList<>(List.of(new Snapshot(0, -1, rope)));
    for (int i = 0; i < moves.size(); i++) {
      for (Rope after : naive.move(moves.get(i))) {
        expected.add(new Snapshot(expected.size(), i, after));
      }
      rope = rope.move(moves.get(i), rule);
      assertEquals(naive.rope(), rope);
    }
    assertEquals(
        expected, RopeBridge.ofKnots(length).startingAt(start).rule(rule).trace(moves).toList());
  }

  @Property
  void aRopeWithAnyGapsIsResumed(
      @ForAll("ropes") Rope start,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves) {
    NaiveRope naive = new NaiveRope(start, rule);
    moves.forEach(naive::move);
    Itinerary run =
        RopeBridge.of(start).rule(rule).trackAll().tracker(PathTracker::new).simulate(moves);
    assertEquals(naive.rope(), run.rope());
    for (int knot = 0; knot < start.knots().size(); knot++) {
      assertEquals(naive.path(knot), run.tracker(knot, PathTracker.class).path);
    }
  }

  @Property
  void stoppingAtAnyStepAndResumingChangesNothing(
      @ForAll("ropes") Rope start,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves,
      @ForAll long seed) {
    Random random = new Random(seed);
    int cut = random.nextInt(moves.size() + 1);
    List<Move> before = new ArrayList<>(moves.subList(0, cut));
    List<Move> after = new ArrayList<>(moves.subList(cut, moves.size()));
    if (!after.isEmpty()) {
      Move split = after.get(0);
      int taken = random.nextInt(split.steps() + 1);
      before.add(new Move(split.direction(), taken));
      after.set(0, new Move(split.direction(), split.steps() - taken));
    }
    Itinerary whole = RopeBridge.of(start).rule(rule).simulate(moves);
    Itinerary first = RopeBridge.of(start).rule(rule).simulate(before);
    Itinerary second = RopeBridge.of(first.rope()).rule(rule).simulate(after);
    assertEquals(whole.rope(), second.rope());
    assertEquals(whole.tailVisits().toSet(), first.tailVisits().union(second.tailVisits()).toSet());
  }

  @Property
  void aRangeOfATraceIsThatPartOfTheWhole(
      @ForAll("ropes") Rope start,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves,
      @ForAll long seed) {
    Random random = new Random(seed);
    RopeBridge bridge = RopeBridge.of(start).rule(rule);
    List<Snapshot> whole = bridge.trace(moves).toList();
    int first = random.nextInt(whole.size());
    int last = first + random.nextInt(whole.size());
    assertEquals(
        whole.subList(first, Math.min(last + 1, whole.size())),
        bridge.trace(moves, first, last).toList());
  }

  @Property(tries = 25)
  void manyBlocksOfShortMovesJoinUp(
      @ForAll @IntRange(min = 1, max = 60) int length,
      @ForAll("rules") FollowRule rule,
      @ForAll long seed) {
    Random random = new Random(seed);
    List<Move> moves =
        Stream.generate(() -> new Move(Direction.values()[random.nextInt(8)], random.nextInt(97)))
            .limit(300)
            .toList();
    NaiveRope naive = new NaiveRope(length, Point.ORIGIN, rule);
    moves.forEach(naive::move);
    Itinerary run = RopeBridge.ofKnots(length).rule(rule).simulate(moves);
    assertEquals(naive.rope(), run.rope());
    assertEquals(naive.cells(length - 1), run.tailVisits().toSet());
  }

  @Property
  void aRopeOnTheEdgeOfThePlaneIsExactOrRefused(
      @ForAll @IntRange(min = 1, max = 6) int length,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves,
      @ForAll @IntRange(max = 60) int margin) {
    Point start = new Point(Integer.MAX_VALUE - margin, Integer.MIN_VALUE + margin);
    NaiveRope naive = new NaiveRope(length, start, rule);
    Object expected;
    try {
      moves.forEach(naive::move);
      expected = List.of(naive.rope(), naive.cells(length - 1));
    } catch (ArithmeticException overflow) {
      expected = "refused";
    }
    RopeBridge bridge = RopeBridge.ofKnots(length).startingAt(start).rule(rule);
    Supplier<Object> simulated =
        () -> {
          Itinerary run = bridge.simulate(moves);
          return List.of(run.rope(), run.tailVisits().toSet());
        };
    Supplier<Object> stepped =
        () -> {
          Crossing live = bridge.start();
          moves.forEach(
              move -> Collections.nCopies(move.steps(), move.direction()).forEach(live::step));
          return List.of(live.rope(), live.tailVisits().toSet());
        };
    assertEquals(expected, unlessRefused(simulated));
    assertEquals(expected, unlessRefused(stepped));
  }

  private static Object unlessRefused(Supplier<Object> run) {
    try {
      return run.get();
    } catch (ArithmeticException | IllegalArgumentException refusal) {
      assertThat(refusal).hasMessageContaining("int range");
      return "refused";
    }
  }
}
