package io.github.ropebridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.PathTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CrossingTest {
  private static final RopeBridge TWO = RopeBridge.ofKnots(2);

  @Test
  void viewsAreLive() {
    Crossing crossing = TWO.start();
    Visits view = crossing.tailVisits();
    assertThat(view.count()).isEqualTo(1);
    crossing.moveAll(Moves.parse("R 3, R 1000"));
    assertThat(view.count()).isEqualTo(1003);
  }

  @Test
  void aStreamNoticesThatTheRopeHasMoved() {
    Crossing crossing = TWO.start();
    crossing.move(Move.right(5));
    assertThatThrownBy(
            () -> crossing.tailVisits().stream().forEach(cell -> crossing.move(Move.up(3))))
        .isInstanceOf(ConcurrentModificationException.class);
  }

  @Test
  void aRefusedMoveChangesNothing() {
    Crossing crossing = TWO.start();
    Rope before = crossing.move(Move.right(3));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> crossing.move(Move.right(Integer.MAX_VALUE)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> crossing.moveAll(Moves.parse("U 9, U 2147483647")));
    assertThat(crossing.rope()).isEqualTo(before);
    crossing.move(Move.right(1));
    assertThat(crossing.tailVisits().count()).isEqualTo(4);
  }

  /** The steps begin where the tables are used, and go on to where they are not. */
  @Test
  void aStepOffThePlaneIsRefusedAndChangesNothing() {
    Crossing crossing =
        RopeBridge.ofKnots(5).startingAt(new Point(Integer.MAX_VALUE - 50_000, 0)).start();
    for (int i = 0; i < 50_000; i++) {
      crossing.step(Direction.RIGHT);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> crossing.step(Direction.UP_RIGHT))
        .withMessageContaining("outside the int range");
    crossing.step(Direction.UP);
    assertThat(crossing.rope().knots())
        .extracting(knot -> Integer.MAX_VALUE - knot.x())
        .containsExactly(0, 1, 2, 3, 4);
    assertThat(crossing.tailVisits().count()).isEqualTo(49_997);
  }

  @Test
  void aFailingRuleEndsTheCrossing() {
    assertEndsWith(IllegalStateException.class, TWO.rule((leader, before) -> null));
  }

  @Test
  void aFollowerOutOfRangeEndsTheCrossing() {
    assertEndsWith(
        ArithmeticException.class,
        TWO.startingAt(new Point(Integer.MIN_VALUE + 1, 0))
            .rule((leader, before) -> new Point(-1, 0)));
  }

  @Test
  void aFailingTrackerEndsTheCrossing() {
    class Full extends PathTracker {
      @Override
      public void visit(int x, int y) {
        if (x > 1) {
          throw new UnsupportedOperationException("full");
        }
      }
    }
    assertEndsWith(UnsupportedOperationException.class, TWO.tracker(Full::new));
  }

  private static void assertEndsWith(Class<? extends Exception> failure, RopeBridge bridge) {
    assertEndsWith(failure, bridge.start(), crossing -> crossing.move(Move.right(5)));
    assertEndsWith(
        failure,
        bridge.start(),
        crossing -> Collections.nCopies(5, Direction.RIGHT).forEach(crossing::step));
  }

  private static void assertEndsWith(
      Class<? extends Exception> failure, Crossing crossing, Consumer<Crossing> fiveSteps) {
    Visits view = crossing.tailVisits();
    assertThatThrownBy(() -> fiveSteps.accept(crossing)).isInstanceOf(failure);
    assertThatIllegalStateException().isThrownBy(() -> crossing.step(Direction.UP));
    assertThatIllegalStateException().isThrownBy(view::count).withMessageContaining("half updated");
    assertThatIllegalStateException().isThrownBy(view::toSet);
    assertThatIllegalStateException().isThrownBy(view::stream);
    assertThat(view + " " + crossing).isEqualTo("Visits[half updated] Crossing[half updated]");
    assertThatIllegalStateException().isThrownBy(crossing::rope);
    assertThatIllegalStateException().isThrownBy(crossing::head);
    assertThatIllegalStateException().isThrownBy(crossing::tail);
    assertThatIllegalStateException().isThrownBy(crossing::tailVisits);
    assertThatIllegalStateException().isThrownBy(() -> crossing.move(Move.up(0)));
  }
}
