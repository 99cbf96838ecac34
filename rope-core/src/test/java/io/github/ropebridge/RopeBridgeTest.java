package io.github.ropebridge;

import static io.github.ropebridge.testing.Fixtures.LARGE;
import static io.github.ropebridge.testing.Fixtures.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ropebridge.check.SolverCheck;
import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.PathTracker;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class RopeBridgeTest {
  private static final RopeBridge TEN = RopeBridge.ofKnots(10);

  @Test
  void theExamplesGiveTheirCountsForEveryKnot() {
    assertThat(counts(TEN.trackAll().simulate(SMALL)))
        .containsExactly(21, 13, 7, 4, 3, 2, 1, 1, 1, 1);
    assertThat(counts(TEN.trackAll().simulate(LARGE)))
        .containsExactly(96, 88, 80, 72, 64, 56, 50, 46, 41, 36);
  }

  @Test
  void eachBuiltInRuleGivesItsCount() {
    assertThat(TEN.rule(FollowRule.slack(0)).simulate(LARGE).tailVisits().count()).isEqualTo(96);
    assertThat(TEN.rule(FollowRule.slack(2)).simulate(LARGE).tailVisits().count()).isEqualTo(6);
    assertThat(TEN.rule(FollowRule.snake()).simulate(LARGE).tailVisits().count()).isEqualTo(80);
    assertThat(TEN.simulate(List.of()).tailVisits().count()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/inputs/counts.tsv", delimiter = '\t', numLinesToSkip = 1)
  void knownCountsHoldUpToBillionsOfSteps(
      String text, long one, long two, long ten, long thousand) {
    Moves moves = Moves.parse(text);
    RopeBridge bridge = RopeBridge.ofKnots(1000).track(0, 1, 9, 999);
    Crossing live = bridge.tracker(Trackers::runs).start();
    moves.forEach(live::move);
    Itinerary whole = bridge.simulate(moves);
    assertThat(IntStream.of(0, 1, 9, 999).mapToObj(k -> whole.visits(k).count()))
        .containsExactly(one, two, ten, thousand);
    assertThat(IntStream.of(0, 1, 9, 999).mapToObj(k -> live.visits(k).count()))
        .containsExactly(one, two, ten, thousand);
  }

  @Test
  void theLongestRopeTurnsACorner() {
    Itinerary run = RopeBridge.ofKnots(100_000).simulate(Moves.parse("R 2000000000, U 2000000000"));
    assertThat(run.tailVisits().count()).isEqualTo(4_000_000_001L - 2 * 99_999);
  }

  @Test
  void aRuleWithoutTablesIsFastForwardedToo() {
    Itinerary run = TEN.rule(FollowRule.slack(1000)).simulate(Moves.parse("R 2000000000"));
    assertThat(run.tailVisits().count()).isEqualTo(2_000_000_001L - 9_000);
  }

  @Test
  void aLambdaIsCompiledSoARunNeverCallsIt() {
    AtomicInteger calls = new AtomicInteger();
    RopeBridge bridge =
        TEN.rule(
            (leader, before) -> {
              calls.incrementAndGet();
              return leader.touches(Point.ORIGIN) ? Point.ORIGIN : leader.signum();
            });
    calls.set(0);
    assertThat(bridge.simulate(LARGE).tailVisits().count()).isEqualTo(36);
    assertThat(calls).hasValue(0);
  }

  @Test
  void aBadStepIsReportedOnlyWhenARunReachesIt() {
    Moves reaching = Moves.parse("R 1, U 2");
    assertThatIllegalStateException()
        .isThrownBy(() -> failingAtOneGap((leader, before) -> null).simulate(reaching))
        .withMessageContainingAll("returned null", "(1, -2)");
    assertThatIllegalStateException()
        .isThrownBy(() -> failingAtOneGap((leader, before) -> leader).simulate(reaching))
        .withMessageContaining("at most one cell");
    AssertionError own = new AssertionError("unexpected gap");
    RopeBridge throwing =
        failingAtOneGap(
            (leader, before) -> {
              throw own;
            });
    assertThatThrownBy(() -> throwing.simulate(reaching)).isSameAs(own);
    assertThat(throwing.simulate(Moves.parse("R 20")).tailVisits().count()).isEqualTo(12);
  }

  private static RopeBridge failingAtOneGap(FollowRule failure) {
    return TEN.rule(
        (leader, before) ->
            (leader.equals(new Point(1, -2)) ? failure : FollowRule.standard())
                .step(leader, before));
  }

  @Test
  void settingsLeaveTheOriginalAloneAndListsAreCopied() {
    RopeBridge other = TEN.startingAt(new Point(3, 4)).rule(FollowRule.snake());
    assertThat(other.initialRope().knots()).hasSize(10).containsOnly(new Point(3, 4));
    assertThat(other.rule()).isEqualTo(FollowRule.snake());
    assertThat(TEN.rule()).isEqualTo(FollowRule.standard());
    List<Move> moves = new ArrayList<>(LARGE);
    Itinerary run = TEN.simulate(moves);
    var trace = TEN.trace(moves);
    moves.clear();
    assertThat(run.moves()).isEqualTo(LARGE);
    assertThat(trace).hasSize(97);
  }

  @Test
  void aTraceIsLazy() {
    assertThat(TEN.trace(Moves.parse("U 0, R 2000000000")).limit(2).map(Snapshot::moveIndex))
        .containsExactly(-1, 1);
  }

  @Test
  void aRangeOfATraceIsReachedAtOnceOrRefusedAtTheCall() {
    Moves moves = Moves.parse("R 2000000000, U 0, U 2");
    assertThat(TEN.trace(moves, 2_000_000_000, Long.MAX_VALUE).map(Snapshot::moveIndex))
        .containsExactly(0, 2, 2);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TEN.trace(LARGE, 97, 99))
        .withMessageContaining("0 to 96");
    assertThatIllegalArgumentException().isThrownBy(() -> TEN.trace(LARGE, -1, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> TEN.trace(LARGE, 4, 3));
  }

  @Test
  void aResumedGapWiderThanIntIsRefusedAndNotWrapped() {
    for (Point far : List.of(new Point(2_000_000_000, 0), new Point(0, 2_000_000_000))) {
      RopeBridge torn = RopeBridge.of(new Rope(List.of(far, Point.ORIGIN.minus(far))));
      assertThatThrownBy(() -> torn.simulate(Moves.parse("UL 1")))
          .isInstanceOf(ArithmeticException.class)
          .hasMessageContaining("int range");
    }
  }

  @Test
  void everythingPrintsInShort() {
    Itinerary run = TEN.simulate(LARGE);
    assertThat(TEN.rule((leader, before) -> Point.ORIGIN))
        .hasToString("RopeBridge[knots=10, head=(0, 0), tail=(0, 0), rule=custom, tracked={9}]");
    record Named(String name) implements FollowRule {
      @Override
      public Point step(Point leader, Point before) {
        return Point.ORIGIN;
      }
    }
    assertThat(TEN.rule(new Named("rest@home")).toString()).contains("rule=Named[name=rest@home]");
    assertThat(run)
        .hasToString("Itinerary[moves=8, steps=96, knots=10, head=(-11, -15), tail=(-11, -6)]");
    assertThat(run.tailVisits().toString()).startsWith("Visits[36 cells: (-11, -6), ");
    assertThat(Trail.of(Moves.parse("R 2, U 1")))
        .hasToString("Trail[start=(0, 0), end=(2, -1), length=3, moves=[R 2, U 1]]");
    String hundredMoves = "R 1, U 1\n".repeat(50);
    assertThat(Trail.of(Moves.parse(hundredMoves)).toString()).endsWith("R 1, U 1]]");
    assertThat(Trail.of(Moves.parse(hundredMoves + "R 1")))
        .hasToString("Trail[start=(0, 0), end=(51, -50), length=101]");
    assertThat(TEN.start()).hasToString("Crossing[knots=10, head=(0, 0), tail=(0, 0)]");
    assertThat(Trackers.bitmap()).hasToString("Trackers.bitmap[0 cells]");
    RopeBridge longest = RopeBridge.ofKnots(100_000).trackAll();
    assertThat(List.of(longest, Drawing.of(longest, LARGE), SolverCheck.of(longest, LARGE)))
        .allSatisfy(each -> assertThat(each.toString()).contains("100000").hasSizeLessThan(160));
  }

  @Test
  void trackersAreMadeInAscendingOrderAndHiddenBehindViews() {
    List<PathTracker> made = new ArrayList<>();
    Itinerary run =
        TEN.track(9, 1, 9)
            .tracker(
                () -> {
                  made.add(new PathTracker());
                  return made.get(made.size() - 1);
                })
            .simulate(LARGE);
    assertThat(made)
        .containsExactly(run.tracker(1, PathTracker.class), run.tracker(9, PathTracker.class));
    assertThat(run.tailVisits()).isNotInstanceOf(VisitTracker.class);
  }

  @Test
  void aTrackerThatOverwritesItsBatchHarmsNoOtherKnot() {
    class Scribbler extends PathTracker {
      @Override
      public void visitSteps(int x, int y, byte[] directions, int count) {
        super.visitSteps(x, y, directions, count);
        Arrays.fill(directions, (byte) 0);
      }
    }
    assertThat(TEN.trackAll().tracker(Scribbler::new).simulate(LARGE).tailVisits().count())
        .isEqualTo(36);
  }

  @Test
  void badCallsNameTheValueAndWhatIsAllowed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RopeBridge.ofKnots(0))
        .withMessage("knots must be 1 to 100000, but was 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TEN.track(10))
        .withMessage("knot must be 0 to 9, but was 10");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TEN.simulate(LARGE).visits(1))
        .withMessageContainingAll("knot 1 is not tracked", "{9}");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TEN.start().tracker(9, PathTracker.class))
        .withMessageContaining("not a " + PathTracker.class.getName());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TEN.trace(Moves.parse("L 2147483647, L 2, R 9")))
        .withMessageContainingAll("L 2 (move 2 of 3)", "(-2147483649, 0)");
    assertThatNullPointerException().isThrownBy(() -> TEN.rule(null)).withMessageContaining("rule");
    assertThatNullPointerException()
        .isThrownBy(() -> TEN.startingAt(null))
        .withMessageContaining("start");
    assertThatNullPointerException()
        .isThrownBy(() -> TEN.simulate(null))
        .withMessageContaining("moves");
    assertThatNullPointerException()
        .isThrownBy(() -> TEN.tracker(() -> null).start())
        .withMessageContaining("supplier returned null");
    PathTracker shared = new PathTracker();
    assertThatIllegalStateException()
        .isThrownBy(() -> TEN.track(1, 9).tracker(() -> shared).start())
        .withMessageContaining("one tracker twice");
  }

  private static int[] counts(Itinerary run) {
    return IntStream.range(0, 10).map(k -> (int) run.visits(k).count()).toArray();
  }
}
