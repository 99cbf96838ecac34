package io.github.ropebridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.PathTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.ConcurrentModificationException;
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
    Crossing crossing = bridge.start();
    Visits view = crossing.tailVisits();
    assertThatThrownBy(() -> crossing.move(Move.right(5))).isInstanceOf(failure);
    assertThatIllegalStateException().isThrownBy(view::count).withMessageContaining("half updated");
    assertThatIllegalStateException().isThrownBy(view::toSet);
    assertThatIllegalStateException().isThrownBy(view::stream);
    assertThat(view + " " + crossing).isEqualTo("Visits[half updated] Crossing[half updated]");
    assertThatIllegalStateException().isThrownBy(crossing::rope);
    assertThatIllegalStateException().isThrownBy(crossing::tailVisits);
    assertThatIllegalStateException().isThrownBy(() -> crossing.move(Move.up(0)));
  }
}
