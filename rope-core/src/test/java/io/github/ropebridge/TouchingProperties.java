package io.github.ropebridge;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.testing.Generators;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/**
 * The invariant of the puzzle: however the head moves, every knot touches the one before it, which
 * means that {@code max(|dx|, |dy|) <= 1}.
 */
class TouchingProperties extends Generators {
  @Provide
  Arbitrary<RopeBridge> bridges() {
    return Combinators.combine(
            Arbitraries.integers().between(2, 25),
            Arbitraries.of(FollowRule.standard(), FollowRule.snake()))
        .as((length, rule) -> RopeBridge.ofKnots(length).rule(rule));
  }

  @Provide
  Arbitrary<List<Move>> shortAndLongMoves() {
    Arbitrary<Integer> steps =
        Arbitraries.of(3, 20, 200, 50_000_000).flatMap(n -> Arbitraries.integers().between(0, n));
    return Arbitraries.oneOf(
        moves(),
        Combinators.combine(Arbitraries.of(Direction.class), steps)
            .as(Move::new)
            .list()
            .ofMaxSize(40));
  }

  @Property(tries = 100)
  void knotsTouchAfterEachMoveOfARope(
      @ForAll("bridges") RopeBridge bridge, @ForAll("shortAndLongMoves") List<Move> moves) {
    Rope rope = bridge.initialRope();
    for (Move move : moves) {
      rope = rope.move(move, bridge.rule());
      assertTouching(rope);
    }
  }

  @Property(tries = 100)
  void knotsTouchAfterEachStepOfATrace(
      @ForAll("bridges") RopeBridge bridge, @ForAll("moves") List<Move> moves) {
    bridge.trace(moves).forEach(snapshot -> assertTouching(snapshot.rope()));
  }

  @Property
  void knotsTouchAfterEachMoveOfACrossing(
      @ForAll("bridges") RopeBridge bridge, @ForAll("shortAndLongMoves") List<Move> moves) {
    Crossing crossing = bridge.start();
    moves.forEach(move -> assertTouching(crossing.move(move)));
  }

  @Property(tries = 100)
  void knotsTouchAfterEachStepOfACrossing(
      @ForAll("bridges") RopeBridge bridge, @ForAll("moves") List<Move> moves) {
    Crossing crossing = bridge.start();
    for (Move move : moves) {
      for (int step = 0; step < move.steps(); step++) {
        crossing.step(move.direction());
        assertTouching(crossing.rope());
      }
    }
  }

  @Property
  void knotsTouchAtTheEndOfASimulation(
      @ForAll("bridges") RopeBridge bridge, @ForAll("shortAndLongMoves") List<Move> moves) {
    assertTouching(bridge.simulate(moves).rope());
    assertTouching(bridge.trackAll().simulate(moves).rope());
  }

  @Example
  void twoCellsApartInARowIsNotTouching() {
    assertThat(new Rope(List.of(new Point(2, 0), Point.ORIGIN)).isTouching()).isFalse();
    assertThat(new Rope(List.of(new Point(1, 1), Point.ORIGIN)).isTouching()).isTrue();
  }

  /** Measures the gaps itself, so that a fault in {@link Rope#isTouching} hides nothing. */
  private static void assertTouching(Rope rope) {
    long widest = 0;
    for (int k = 1; k < rope.knots().size(); k++) {
      widest = Math.max(widest, Math.abs((long) rope.knot(k).x() - rope.knot(k - 1).x()));
      widest = Math.max(widest, Math.abs((long) rope.knot(k).y() - rope.knot(k - 1).y()));
    }
    assertThat(widest).as("the widest gap in %s", rope).isLessThanOrEqualTo(1);
  }
}
