package io.github.ropebridge.check;

import static io.github.ropebridge.model.Direction.cardinals;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Point;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleContractTest {
  private static final FollowRule STANDARD = FollowRule.standard();

  @Test
  void theBuiltInRulesHoldUpToTheirSlackAndNoTighter() {
    assertThatNoException().isThrownBy(() -> RuleContract.verify(STANDARD));
    assertThatNoException().isThrownBy(() -> RuleContract.verify(FollowRule.snake()));
    for (int slack : new int[] {0, 2, 40}) {
      assertThatNoException().isThrownBy(() -> RuleContract.verify(FollowRule.slack(slack), slack));
      assertThatThrownBy(() -> RuleContract.verify(FollowRule.slack(slack + 1), slack))
          .hasMessageEndingWith("\nU " + (slack + 1));
    }
  }

  @Test
  void aFaultNamesTheGapTheAnswerAndTheMoves() {
    FollowRule manhattan =
        (leader, before) ->
            leader.manhattanDistance(Point.ORIGIN) <= 2 ? Point.ORIGIN : leader.signum();
    assertThatThrownBy(() -> RuleContract.verify(manhattan))
        .isInstanceOf(AssertionError.class)
        .hasMessage(
            "the rule answered (0, 0), which leaves a gap of (0, -2), wider than 1, for a leader"
                + " that moved from (0, -1) to (0, -2), on the last step of these moves:\nU 2");
  }

  @Test
  void aNullAJumpAndAnExceptionAreFoundInTheirOneCase() {
    IllegalStateException bug = new IllegalStateException("bug");
    assertThatThrownBy(() -> RuleContract.verify(exceptAtOneCase(() -> null)))
        .hasMessageContaining("answered null")
        .hasMessageEndingWith("\nDR 1, R 1");
    assertThatThrownBy(() -> RuleContract.verify(exceptAtOneCase(() -> new Point(2, 1))))
        .hasMessageContaining("answered (2, 1), which is no step");
    FollowRule throwing =
        exceptAtOneCase(
            () -> {
              throw bug;
            });
    assertThatThrownBy(() -> RuleContract.verify(throwing))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("threw java.lang.IllegalStateException: bug")
        .hasCause(bug);
  }

  private static FollowRule exceptAtOneCase(Supplier<Point> answer) {
    return (leader, before) ->
        before.equals(new Point(1, 1)) && leader.equals(new Point(2, 1))
            ? answer.get()
            : STANDARD.step(leader, before);
  }

  /** Both of the rules that it switches between keep the knots touching. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 50, 144})
  void aRuleThatCountsItsCallsIsRefuted(int callsBetweenSwitches) {
    AtomicInteger calls = new AtomicInteger();
    FollowRule moody =
        (leader, before) -> {
          boolean isSnake = calls.getAndIncrement() / callsBetweenSwitches % 2 == 1;
          return (isSnake ? FollowRule.snake() : STANDARD).step(leader, before);
        };
    assertThatThrownBy(() -> RuleContract.verify(moody)).hasMessageContaining("when asked again");
  }

  @Test
  void aRuleMayHoldForThePuzzlesMovesAlone() {
    FollowRule alongLongerAxis =
        (leader, before) -> {
          Point step = STANDARD.step(leader, before);
          boolean isWider = Math.abs(leader.x()) >= Math.abs(leader.y());
          return isWider ? new Point(step.x(), 0) : new Point(0, step.y());
        };
    assertThatNoException().isThrownBy(() -> RuleContract.verify(alongLongerAxis, 1, cardinals()));
    assertThatThrownBy(() -> RuleContract.verify(alongLongerAxis)).hasMessageEndingWith("\nUL 2");
  }

  @Test
  void aRuleThatIsRightOnlyForTwoKnotsCannotBeProved() {
    FollowRule ignoresCorners =
        (leader, before) ->
            leader.manhattanDistance(Point.ORIGIN) == 4
                ? Point.ORIGIN
                : STANDARD.step(leader, before);
    assertThatThrownBy(() -> RuleContract.verify(ignoresCorners, 1, cardinals()))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("cannot be proved")
        .hasMessageContaining(
            "a knot steps UP_LEFT when its leader ends these moves: U 1, L 1, U 1\n")
        .hasMessageEndingWith("of a leader:\nUL 2");
  }

  @Test
  void argumentsAreChecked() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RuleContract.verify(STANDARD, 1, List.of()));
    for (int maxGap : new int[] {-1, 1_001}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> RuleContract.verify(STANDARD, maxGap))
          .withMessage("maxGap must be 0 to 1000, but was " + maxGap);
    }
    assertThatNullPointerException().isThrownBy(() -> RuleContract.verify(null));
  }
}
