package io.github.ropebridge.model;

import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ValuesTest {
  @Test
  void pointArithmeticNeverWraps() {
    assertThat(new Point(3, -1).plus(new Point(1, 5))).isEqualTo(new Point(4, 4));
    assertThat(new Point(3, -1).minus(new Point(1, 5))).isEqualTo(new Point(2, -6));
    assertThatThrownBy(() -> new Point(MAX_VALUE, 0).plus(new Point(1, 0)))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContaining("(2147483648, 0)");
    assertThatThrownBy(() -> new Point(0, MIN_VALUE).minus(new Point(0, 1)))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void pointsStepMoveAndMeasureToTheEndsOfInt() {
    assertThat(new Point(3, 4).step(Direction.UP_LEFT)).isEqualTo(new Point(2, 3));
    assertThat(new Point(-1, 0).move(Move.left(MAX_VALUE))).isEqualTo(new Point(MIN_VALUE, 0));
    assertThatThrownBy(() -> new Point(0, 1).move(Move.down(MAX_VALUE)))
        .isInstanceOf(ArithmeticException.class);
    assertThat(new Point(MIN_VALUE, MAX_VALUE).manhattanDistance(new Point(MAX_VALUE, MIN_VALUE)))
        .isEqualTo((1L << 33) - 2);
  }

  @Test
  void turnsAreQuartersAsSeenOnScreen() {
    assertThat(Arrays.stream(Direction.values()).map(Direction::turnRight).map(Enum::name))
        .containsExactly(
            "RIGHT", "LEFT", "UP", "DOWN", "UP_RIGHT", "DOWN_RIGHT", "UP_LEFT", "DOWN_LEFT");
    for (Direction direction : Direction.values()) {
      assertThat(direction.turnRight().turnLeft()).isEqualTo(direction);
      assertThat(direction.turnLeft().turnLeft()).isEqualTo(direction.opposite());
    }
  }

  @Test
  void aMoveBetweenTwoCellsFollowsALineOrIsRefused() {
    Point from = new Point(0, -1);
    for (Direction direction : Direction.values()) {
      Move move = new Move(direction, MAX_VALUE);
      assertThat(Move.between(from, from.move(move))).isEqualTo(move);
    }
    assertThat(Move.between(from, from)).isEqualTo(Move.right(0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.between(from, new Point(1, 1)))
        .withMessageContainingAll("row, column or diagonal", "(0, -1)", "(1, 1)");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.between(from, new Point(0, MAX_VALUE)))
        .withMessageContainingAll("0 to 2147483647", "2147483648");
  }

  @Test
  void rectanglesIntersectWhenTheyShareACell() {
    Bounds box = new Bounds(0, 0, 2, 1);
    for (int x = -1; x <= 3; x++) {
      for (int y = -1; y <= 2; y++) {
        boolean inside = x >= 0 && x <= 2 && y >= 0 && y <= 1;
        assertThat(box.contains(new Point(x, y))).isEqualTo(inside);
        assertThat(box.intersects(Bounds.of(new Point(x, y)))).isEqualTo(inside);
      }
    }
    assertThat(box.intersects(new Bounds(1, -9, 1, 9))).isTrue();
  }

  @Test
  void touchingIsOneCellOnEachAxis() {
    assertThat(new Point(1, -1).touches(Point.ORIGIN)).isTrue();
    assertThat(new Point(2, 0).touches(Point.ORIGIN)).isFalse();
    assertThat(new Point(MAX_VALUE, 0).touches(new Point(MIN_VALUE, 0))).isFalse();
    assertThat(new Point(0, MIN_VALUE).touches(Point.ORIGIN)).isFalse();
  }

  @Test
  void directionsKeepTheirOrderSymbolsAndOffsets() {
    assertThat(
            Arrays.stream(Direction.values())
                .map(d -> new Move(d, 2) + " " + d.dx() + " " + d.dy()))
        .containsExactly(
            "U 2 0 -1",
            "D 2 0 1",
            "L 2 -1 0",
            "R 2 1 0",
            "UL 2 -1 -1",
            "UR 2 1 -1",
            "DL 2 -1 1",
            "DR 2 1 1");
  }

  @Test
  void badMovesNameTheValue() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.left(-1))
        .withMessage("steps must be 0 to 2147483647, but was -1");
    assertThatNullPointerException()
        .isThrownBy(() -> new Move(null, 1))
        .withMessageContaining("direction");
  }

  @Test
  void boundsAreInclusiveAndSpanThePlane() {
    Bounds plane = new Bounds(0, 0, 0, 0).including(MIN_VALUE, MAX_VALUE).including(MAX_VALUE, -1);
    assertThat(plane.width()).isEqualTo(1L << 32);
    assertThat(plane.height()).isEqualTo((1L << 31) + 1);
    assertThat(plane.contains(MAX_VALUE, -1)).isTrue();
    assertThat(plane.contains(0, -2)).isFalse();
    assertThatIllegalArgumentException().isThrownBy(() -> new Bounds(1, 0, 0, 0));
  }

  @Test
  void pointsOfAGridHaveDistinctHashes() {
    IntStream hashes =
        IntStream.range(0, 1_000_000)
            .map(i -> new Point(i % 1_000 - 500, i / 1_000 - 500).hashCode());
    assertThat(hashes.sorted().distinct().count()).isEqualTo(1_000_000);
  }

  @Test
  void theCardinalsGoClockwiseFromUp() {
    assertThat(Direction.cardinals())
        .containsExactly(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)
        .isUnmodifiable();
  }
}
