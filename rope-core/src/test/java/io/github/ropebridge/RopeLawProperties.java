package io.github.ropebridge;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.testing.Generators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** What must hold of any rope, with no model to compare against. */
class RopeLawProperties extends Generators {
  private static final int LENGTH = 11;
  private static final RopeBridge BRIDGE = RopeBridge.ofKnots(LENGTH).trackAll();

  @Property(tries = 100)
  void neighboursStayWithinTheSlack(
      @ForAll("moves") List<Move> moves, @ForAll @IntRange(max = 40) int slack) {
    assertThat(BRIDGE.rule(FollowRule.slack(slack)).trace(moves).map(Snapshot::rope))
        .allMatch(
            rope ->
                IntStream.range(1, LENGTH)
                    .allMatch(k -> distance(rope.knot(k), rope.knot(k - 1)) <= slack));
  }

  @Property(tries = 100)
  void noKnotMovesMoreThanOneCell(
      @ForAll("moves") List<Move> moves, @ForAll("rules") FollowRule rule) {
    List<Rope> ropes = BRIDGE.rule(rule).trace(moves).map(Snapshot::rope).toList();
    for (int k = 0; k < LENGTH; k++) {
      int knot = k;
      assertThat(IntStream.range(1, ropes.size()))
          .allMatch(i -> distance(ropes.get(i).knot(knot), ropes.get(i - 1).knot(knot)) <= 1);
    }
  }

  @Property
  void splittingMovesOrShiftingTheStartChangesNoCount(
      @ForAll("moves") List<Move> moves,
      @ForAll("rules") FollowRule rule,
      @ForAll("starts") Point start,
      @ForAll long seed) {
    RopeBridge bridge = BRIDGE.rule(rule);
    assertThat(counts(bridge, split(moves, new Random(seed))))
        .isEqualTo(counts(bridge.startingAt(start), moves))
        .isEqualTo(counts(bridge, moves));
  }

  /** Scales the moves far past what a naive model could step through. */
  @Property(tries = 100)
  void rotatingMirroringOrSplittingChangesNoCountAtAnyScale(
      @ForAll("moves") List<Move> small,
      @ForAll("builtInRules") FollowRule rule,
      @ForAll boolean huge,
      @ForAll long seed) {
    List<Move> moves =
        small.stream().map(m -> new Move(m.direction(), m.steps() * (huge ? 170_000 : 1))).toList();
    RopeBridge bridge = BRIDGE.rule(rule);
    assertThat(counts(bridge, moves))
        .isEqualTo(counts(bridge, transform(moves, p -> new Point(-p.y(), p.x()))))
        .isEqualTo(counts(bridge, transform(moves, p -> new Point(-p.x(), p.y()))))
        .isEqualTo(counts(bridge, split(moves, new Random(seed))));
  }

  @Property
  void aKnotOfALongRopeIsTheTailOfAShortOne(
      @ForAll("moves") List<Move> moves,
      @ForAll("rules") FollowRule rule,
      @ForAll @IntRange(max = LENGTH - 1) int knot) {
    Itinerary longer = BRIDGE.rule(rule).simulate(moves);
    Itinerary shorter = RopeBridge.ofKnots(knot + 1).rule(rule).simulate(moves);
    assertThat(longer.visits(knot).toSet()).isEqualTo(shorter.tailVisits().toSet());
    assertThat(longer.rope().knot(knot)).isEqualTo(shorter.rope().tail());
  }

  private static List<Long> counts(RopeBridge bridge, List<Move> moves) {
    Itinerary run = bridge.simulate(moves);
    return IntStream.range(0, LENGTH).mapToObj(k -> run.visits(k).count()).toList();
  }

  private static int distance(Point a, Point b) {
    return Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
  }

  private static List<Move> split(List<Move> moves, Random random) {
    List<Move> parts = new ArrayList<>();
    for (Move move : moves) {
      int first = random.nextInt(Math.min(move.steps(), 150) + 1);
      parts.add(new Move(move.direction(), first));
      parts.add(new Move(move.direction(), move.steps() - first));
    }
    return parts;
  }

  private static List<Move> transform(List<Move> moves, UnaryOperator<Point> map) {
    List<Point> offsets =
        Arrays.stream(Direction.values()).map(d -> new Point(d.dx(), d.dy())).toList();
    return moves.stream()
        .map(
            m ->
                new Move(
                    Direction.values()[
                        offsets.indexOf(map.apply(offsets.get(m.direction().ordinal())))],
                    m.steps()))
        .toList();
  }
}
