package io.github.ropebridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Generators;
import io.github.ropebridge.testing.NaiveRope;
import io.github.ropebridge.testing.PathTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TrailProperties extends Generators {
  @Property
  void aTrailIsTheNaivePathOfItsKnot(
      @ForAll("ropes") Rope start,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves,
      @ForAll @IntRange(max = 99) int choice) {
    int knot = choice % start.knots().size();
    NaiveRope naive = new NaiveRope(start, rule);
    moves.forEach(naive::move);
    List<Point> path = naive.path(knot);
    Trail trail = RopeBridge.of(start).rule(rule).simulate(moves).trail(knot);

    assertEquals(path.get(0), trail.start());
    assertEquals(path.get(path.size() - 1), trail.end());
    assertEquals(path.size() - 1, trail.length());
    Map<Point, Integer> firstSteps = new HashMap<>();
    Optional<Point> revisit = Optional.empty();
    for (int step = 0; step < path.size(); step++) {
      assertEquals(path.get(step), trail.at(step));
      if (firstSteps.putIfAbsent(path.get(step), step) != null && revisit.isEmpty()) {
        revisit = Optional.of(path.get(step));
      }
    }
    assertEquals(revisit, trail.firstRevisit());
    assertEquals(firstSteps.keySet(), trail.visits().toSet());
    for (Point cell : path) {
      Point beside = cell.step(Direction.values()[choice % 8]);
      assertEquals(OptionalLong.of(firstSteps.get(cell)), trail.firstStepAt(cell));
      assertEquals(firstSteps.containsKey(beside), trail.firstStepAt(beside).isPresent());
    }
    for (int i = 0; i < trail.moves().size(); i++) {
      assertNotEquals(0, trail.moves().steps(i));
      assertNotEquals(i == 0 ? null : trail.moves().direction(i - 1), trail.moves().direction(i));
    }
  }

  @Example
  void aTrailSpansThePlaneInMovesThatFitAnInt() {
    Point corner = new Point(Integer.MIN_VALUE, Integer.MAX_VALUE);
    Moves moves = Moves.parse("UR 2000000000, UR 0, UR 2000000000, UR 294967295, DL 5");
    Itinerary run = RopeBridge.ofKnots(2).startingAt(corner).simulate(moves);
    assertThat(run.trail(0).moves()).hasToString("UR 2147483647\nUR 2147483647\nUR 1\nDL 5\n");
    Trail tail = run.trail(1);
    assertThat(tail.moves()).hasToString("UR 2147483647\nUR 2147483647\nDL 3\n");
    assertThat(tail.at(1L << 31)).isEqualTo(new Point(0, -1));
    assertThat(tail.firstStepAt(new Point(0, -1))).hasValue(1L << 31);
    assertThat(tail.firstRevisit()).contains(new Point(2147483645, -2147483646));
    assertThat(tail.visits().count()).isEqualTo((1L << 32) - 1);
  }

  @Example
  void aLongSpiralMeetsItselfOnlyAtItsLastMove() {
    List<Move> moves = new ArrayList<>();
    Direction heading = Direction.RIGHT;
    for (int i = 0; i < 40_000; i++, heading = heading.turnLeft()) {
      moves.add(new Move(heading, 3 * (i / 2 + 1)));
    }
    Trail open = RopeBridge.ofKnots(1).simulate(moves).trail(0);
    assertThat(open.firstRevisit()).isEmpty();
    moves.add(new Move(Direction.UP_RIGHT, 1000));
    assertThat(RopeBridge.ofKnots(1).simulate(moves).trail(0).firstRevisit())
        .contains(open.end().plus(new Point(3, -3)));
  }

  @Example
  void everyQuestionIsAnsweredOnALoopOfBillionsOfSteps() {
    int side = 1_000_000_000;
    long around = 4L * side;
    List<Move> moves =
        List.of(Move.right(side), Move.up(side), Move.left(side), Move.down(side + 5));
    Itinerary run = RopeBridge.ofKnots(2).simulate(moves);
    Trail head = run.trail(0);
    assertThat(head.firstStepAt(new Point(0, -1))).hasValue(around - 1);
    assertThat(run.trail(1).firstRevisit()).contains(Point.ORIGIN);
    // The tail cuts three corners, and ends one cell short.
    Visits both = head.visits().intersection(run.tailVisits());
    assertThat(head.visits().union(run.tailVisits()).count()).isEqualTo(around + 5);
    assertThat(both.count()).isEqualTo(around + 1);
    assertThat(both.bounds()).isEqualTo(new Bounds(0, -side, side, 4));
  }

  @Example
  void aTrailPastItsLimitIsRefusedBeforeItIsStored() {
    FollowRule zigzag =
        (leader, before) -> new Point(Integer.signum(leader.x()), leader.y() > 0 ? 1 : -1);
    Itinerary run = RopeBridge.ofKnots(2).rule(zigzag).track().simulate(Moves.parse("R 100000001"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run.trail(1))
        .withMessageContaining("100 million moves");
  }

  @Example
  void aTrailNeedsNoTrackerAndChecksItsArguments() {
    int[] made = {0};
    Itinerary run =
        RopeBridge.ofKnots(3)
            .tracker(
                () -> {
                  made[0]++;
                  return new PathTracker();
                })
            .simulate(Moves.parse("R 5"));
    assertThat(run.trail(1).visits().count()).isEqualTo(5);
    assertThat(made).containsExactly(1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run.trail(3))
        .withMessage("knot must be 0 to 2, but was 3");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run.trail(1).at(5))
        .withMessage("step must be 0 to 4, but was 5");
    assertThatIllegalArgumentException().isThrownBy(() -> run.trail(1).at(-1));
  }
}
