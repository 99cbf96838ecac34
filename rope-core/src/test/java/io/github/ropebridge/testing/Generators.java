package io.github.ropebridge.testing;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;

/** Inputs aimed at each of the engine's loops. Property classes extend this to name them. */
public abstract class Generators {
  @Provide
  protected Arbitrary<List<Move>> moves() {
    Arbitrary<Integer> steps =
        Arbitraries.frequencyOf(
            Tuple.of(6, Arbitraries.integers().between(0, 12)),
            Tuple.of(2, Arbitraries.integers().between(30, 100)),
            Tuple.of(1, Arbitraries.integers().between(90, 300)));
    return Combinators.combine(Arbitraries.of(Direction.class), steps)
        .as(Move::new)
        .list()
        .ofMaxSize(40);
  }

  /** Near the origin, on tile edges, and just far enough from the ends of int for any moves. */
  @Provide
  protected Arbitrary<Point> starts() {
    Arbitrary<Integer> coordinate =
        Arbitraries.of(
            0,
            0,
            -1,
            31,
            256,
            -1000,
            Integer.MAX_VALUE - 12_000,
            Integer.MIN_VALUE + 12_000,
            Integer.MAX_VALUE - 13_000);
    return Combinators.combine(coordinate, coordinate).as(Point::new);
  }

  /** Ropes to resume from: touching, slack, and with gaps too wide for any table. */
  @Provide
  protected Arbitrary<Rope> ropes() {
    return Combinators.combine(
            starts(),
            Arbitraries.integers().between(1, 8),
            Arbitraries.of(0, 1, 3, 33, 100),
            Arbitraries.longs())
        .as(
            (head, length, reach, seed) -> {
              SplittableRandom random = new SplittableRandom(seed);
              return new Rope(
                  Stream.iterate(
                          head,
                          knot ->
                              knot.plus(
                                  new Point(
                                      random.nextInt(-reach, reach + 1),
                                      random.nextInt(-reach, reach + 1))))
                      .limit(length)
                      .toList());
            });
  }

  @Provide
  protected Arbitrary<FollowRule> builtInRules() {
    return Arbitraries.oneOf(
        Arbitraries.of(FollowRule.standard(), FollowRule.snake()),
        Arbitraries.of(0, 2, 3, 7, 31, 32, 50).map(FollowRule::slack));
  }

  @Provide
  protected Arbitrary<FollowRule> rules() {
    Arbitrary<FollowRule> random =
        Combinators.combine(Arbitraries.longs(), Arbitraries.of(0, 1, 2, 4, 40, 1_000_000))
            .as(RandomRule::new);
    return Arbitraries.oneOf(builtInRules(), random);
  }

  /**
   * Steps anyhow while within reach of its leader. With a wide reach it drifts and never settles.
   */
  private record RandomRule(long seed, int reach) implements FollowRule {
    @Override
    public Point step(Point leader, Point before) {
      if (Math.max(Math.abs(leader.x()), Math.abs(leader.y())) > reach) {
        return leader.signum();
      }
      long key =
          ((seed * 1009 + leader.x()) * 1009 + leader.y()) * 1009 + 3L * before.x() + before.y();
      int choice = new SplittableRandom(key).nextInt(9);
      return new Point(choice % 3 - 1, choice / 3 - 1);
    }
  }
}
