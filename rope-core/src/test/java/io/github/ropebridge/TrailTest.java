package io.github.ropebridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.PathTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TrailTest {
  @Test
  void aTrailWorksOutItsHashCodeOnce() {
    Trail trail = Trail.of(Moves.parse("R 3"));
    int hash = trail.hashCode();
    assertThat(trail.hash).isEqualTo(hash);

    trail.hash = hash + 1;
    assertThat(trail.hashCode()).isEqualTo(hash + 1);
  }

  @Test
  void aWalkStreamsItsStartAndItsRepeats() {
    assertThat(Trail.of(List.of()).stream()).containsExactly(Point.ORIGIN);
    assertThat(Trail.of(Moves.parse("R 1, U 0, L 1")).stream())
        .containsExactly(Point.ORIGIN, new Point(1, 0), Point.ORIGIN);
  }

  @Test
  void aStreamOfBillionsOfCellsIsLazyHoweverItIsRead() {
    Trail walk = Trail.of(Moves.parse("R 2000000000, L 2000000000"));
    assertThat(walk.stream().iterator().next()).isEqualTo(Point.ORIGIN);
    assertThat(walk.stream().parallel().skip(5).findFirst()).contains(new Point(5, 0));
    assertThat(walk.stream().count()).isEqualTo(4_000_000_001L);
  }

  @Test
  void aWalkMayEndOnTheEdgeOfThePlaneButNotLeaveIt() {
    Point start = new Point(Integer.MAX_VALUE - 1, 0);
    assertThat(Trail.of(start, Moves.parse("R 1")).stream().toList())
        .containsExactly(start, new Point(Integer.MAX_VALUE, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Trail.of(start, Moves.parse("R 2")))
        .withMessageContaining("outside the int range");
  }

  /** The first answers come from the legs, and the later ones from the index that they pay for. */
  @Test
  void everyCornerOfALongSpiralIsFoundAtItsStep() {
    Trail trail = RopeBridge.ofKnots(1).track().simulate(spiral(300_000)).trail(0);
    Point at = Point.ORIGIN;
    long step = 0;
    for (Move move : trail.moves()) {
      at = at.move(move);
      step += move.steps();
      assertEquals(OptionalLong.of(step), trail.firstStepAt(at));
      assertEquals(OptionalLong.empty(), trail.firstStepAt(at.step(move.direction())));
    }
  }

  /** Each trail is asked too seldom to build an index, so its stages and legs must answer. */
  @Test
  void aLongRandomWalkIsSearchedWithoutAnIndex() {
    Random random = new Random(1);
    List<Move> moves = new ArrayList<>();
    Map<Point, Long> firstSteps = new HashMap<>(Map.of(Point.ORIGIN, 0L));
    Point at = Point.ORIGIN;
    for (long step = 1; step <= 8_192; step++) {
      moves.add(new Move(Direction.values()[random.nextInt(8)], 1));
      at = at.move(moves.get(moves.size() - 1));
      firstSteps.putIfAbsent(at, step);
    }
    List<Point> cells = List.copyOf(firstSteps.keySet());
    for (int first = 0; first < cells.size(); first += 100) {
      Trail trail = RopeBridge.ofKnots(1).track().simulate(moves).trail(0);
      for (Point cell : cells.subList(first, Math.min(cells.size(), first + 100))) {
        assertThat(trail.firstStepAt(cell)).hasValue(firstSteps.get(cell));
      }
      assertThat(trail.firstStepAt(new Point(9_000, 0))).isEmpty();
    }
  }

  private static List<Move> spiral(int turns) {
    List<Move> moves = new ArrayList<>();
    Direction heading = Direction.RIGHT;
    for (int i = 0; i < turns; i++, heading = heading.turnLeft()) {
      moves.add(new Move(heading, 3 * (i / 2 + 1)));
    }
    return moves;
  }

  @Test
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

  @Test
  void aLongSpiralMeetsItselfOnlyAtItsLastMove() {
    List<Move> moves = spiral(40_000);
    Trail open = RopeBridge.ofKnots(1).simulate(moves).trail(0);
    assertThat(open.firstRevisit()).isEmpty();
    moves.add(new Move(Direction.UP_RIGHT, 1000));
    assertThat(RopeBridge.ofKnots(1).simulate(moves).trail(0).firstRevisit())
        .contains(open.end().plus(new Point(3, -3)));
  }

  @Test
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

  @Test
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

  @Test
  void trailsAreEqualIfTheyPassTheSameCellsInTheSameOrder() {
    Trail five = Trail.of(Moves.parse("R 5"));
    Trail ofTail = RopeBridge.ofKnots(2).simulate(Moves.parse("R 6")).trail(1);
    for (Trail same : List.of(Trail.of(Moves.parse("R 2, U 0, R 3")), ofTail)) {
      assertThat(five).isEqualTo(same).hasSameHashCodeAs(same);
    }
    assertThat(five)
        .isNotEqualTo(Trail.of(new Point(5, 0), Moves.parse("L 5")))
        .isNotEqualTo(Trail.of(new Point(0, 1), Moves.parse("R 5")))
        .isNotEqualTo(Trail.of(Moves.parse("R 5, L 1, R 1")));

    Point edge = new Point(Integer.MIN_VALUE, 0);
    assertThat(Trail.of(edge, Moves.parse("R 5, R 2147483647")))
        .isEqualTo(Trail.of(edge, Moves.parse("R 2147483647, R 5")));
  }
}
