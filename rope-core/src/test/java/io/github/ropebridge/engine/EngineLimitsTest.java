package io.github.ropebridge.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ropebridge.Itinerary;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.check.TrackerContract;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.NaiveRope;
import io.github.ropebridge.testing.PathTracker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The edges of the engine's tables, its blocks and the plane, which random inputs seldom hit. */
class EngineLimitsTest {
  @Test
  void theTrackerContractSendsBatchesAsLargeAsABlock() {
    IntSummaryStatistics counts = new IntSummaryStatistics();
    Supplier<PathTracker> measuring =
        () ->
            new PathTracker() {
              @Override
              public void visitSteps(int x, int y, byte[] directions, int count) {
                counts.accept(count);
                super.visitSteps(x, y, directions, count);
              }
            };
    RopeBridge.ofKnots(2).trackAll().tracker(measuring).simulate(Fixtures.puzzle(1));
    assertThat(counts.getMax()).isBetween(StepBlock.CAPACITY / 2, StepBlock.CAPACITY);

    TrackerContract.verify(measuring);
    assertThat(counts.getMax()).isEqualTo(StepBlock.CAPACITY);
  }

  @ParameterizedTest
  @EnumSource
  void aRuleWithTheWidestCompiledGapIsNeverCalledByARun(Direction direction) {
    int[] calls = {0};
    RopeBridge bridge =
        RopeBridge.ofKnots(3)
            .rule(
                (leader, before) -> {
                  calls[0]++;
                  return FollowRule.slack(LinkTables.MAX_GAP).step(leader, before);
                });
    calls[0] = 0;
    List<Move> moves = List.of(new Move(direction, 500), new Move(direction, 500));
    assertThat(bridge.start().moveAll(moves).tail())
        .isEqualTo(Point.ORIGIN.move(new Move(direction, 1000 - 2 * LinkTables.MAX_GAP)));
    bridge.simulate(List.of(moves.get(0), new Move(direction.opposite(), 500)));
    assertThat(calls).containsExactly(0);
  }

  @ParameterizedTest
  @EnumSource
  void aResumedGapJustPastTheTablesIsFollowedByTheRule(Direction direction) {
    FollowRule rule = FollowRule.slack(LinkTables.MAX_GAP);
    Point tail = Point.ORIGIN.move(new Move(direction, LinkTables.MAX_GAP + 1));
    Rope start = new Rope(List.of(Point.ORIGIN, tail));
    Move move = new Move(direction.turnLeft(), 5);
    assertThat(RopeBridge.of(start).rule(rule).simulate(List.of(move)).rope())
        .isEqualTo(start.move(move, rule));
  }

  @ParameterizedTest
  @EnumSource
  void aFollowerThatRunsAheadOfTheHeadIsStoppedAtTheEdge(Direction direction) {
    // Each knot ends up 20 cells beyond its leader, so the tail leads the head by 4,000.
    Point forward = Point.ORIGIN.step(direction);
    FollowRule rule = FollowRule.slack(20);
    List<Point> knots = new ArrayList<>();
    Point edge = Point.ORIGIN.move(new Move(direction, Integer.MAX_VALUE));
    for (int k = 200; k >= 0; k--) {
      knots.add(edge.move(new Move(direction.opposite(), 20 * k + 1000)));
    }
    FollowRule pushed =
        (leader, before) -> {
          Point moved = leader.minus(before);
          return before.equals(new Point(-20 * forward.x(), -20 * forward.y()))
              ? moved
              : rule.step(leader, before);
        };
    // With no tracker, nothing but the engine can notice.
    RopeBridge bridge = RopeBridge.of(new Rope(knots)).rule(pushed).track();
    assertThatThrownBy(() -> bridge.simulate(Collections.nCopies(40, new Move(direction, 90))))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void aMoveOffThePlaneIsNumberedOnlyInAList() {
    RopeBridge bridge = RopeBridge.ofKnots(1).startingAt(new Point(0, 1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bridge.simulate(Moves.parse("D 2147483647")))
        .withMessageStartingWith("D 2147483647 takes the head to (0, 2147483648)");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bridge.simulate(Moves.parse("U 1, D 2147483647, D 1")))
        .withMessageStartingWith("D 1 (move 3 of 3) takes");
  }

  /** The manual says where single steps end and runs begin. */
  @Test
  void movesOfUpTo96StepsArriveInBatchesAndLongerOnesAsRuns() {
    List<String> calls = new ArrayList<>();
    class Listener extends PathTracker {
      @Override
      public void visitRun(int x, int y, Direction direction, long cells) {
        calls.add("run " + cells);
      }

      @Override
      public void visitSteps(int x, int y, byte[] directions, int count) {
        calls.add("steps " + count);
      }
    }
    RopeBridge.ofKnots(2)
        .tracker(Listener::new)
        .simulate(Moves.parse("R 96, R 96, R 97, R 97, R 96, R 200, L 2"));
    assertThat(calls).containsExactly("steps 191", "run 194", "steps 96", "run 200");
  }

  @Test
  void aBlockOfAnyFillHoldsTheLongestShortMove() {
    for (int first = 0; first <= StepBlock.MAX_MOVE; first++) {
      List<Move> moves = new ArrayList<>(List.of(Move.up(first)));
      moves.addAll(Collections.nCopies(45, Move.right(StepBlock.MAX_MOVE)));
      NaiveRope naive = new NaiveRope(3, Point.ORIGIN, FollowRule.standard());
      moves.forEach(naive::move);
      Itinerary run = RopeBridge.ofKnots(3).trackAll().simulate(moves);
      assertThat(run.rope()).isEqualTo(naive.rope());
    }
  }

  /** After a U-turn this link stays for eight steps, one more than a move's pattern can hold. */
  @Test
  void aLinkThatIsOneStepTooSlowToSettleIsStillExact() {
    FollowRule eachAxisAlone = (leader, before) -> new Point(leader.x() / 5, leader.y() / 5);
    Itinerary run = RopeBridge.ofKnots(2).rule(eachAxisAlone).simulate(Moves.parse("R 10, L 20"));
    assertThat(run.rope().tail()).isEqualTo(new Point(-6, 0));
  }
}
