package io.github.ropebridge.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Holds the proof to {@link Rope#step}, on rules that are random tables. */
class RuleContractProperties {
  @Property
  void theProofAgreesWithSteppingRopes(
      @ForAll long seed,
      @ForAll @IntRange(max = 3) int maxGap,
      @ForAll @IntRange(max = 40) int slipsPerThousand) {
    FollowRule rule = tableRule(seed, maxGap, slipsPerThousand);
    Throwable refutation = catchThrowable(() -> RuleContract.verify(rule, maxGap));
    OptionalInt fewestSteps = fewestStepsToTear(rule, maxGap, List.of(Direction.values()));

    assertEquals(fewestSteps.isPresent(), refutation != null);
    if (refutation == null) {
      Random random = new Random(seed);
      Rope rope = Rope.of(6);
      for (int step = 0; step < 300; step++) {
        rope = rope.step(Direction.values()[random.nextInt(8)], rule);
        assertThat(widestGap(rope)).isLessThanOrEqualTo(maxGap);
      }
    } else {
      Moves moves = Moves.parse(refutation.getMessage().split("\n", -1)[1]);
      assertEquals(fewestSteps.getAsInt(), moves.totalSteps());
      Rope rope = Rope.of(2);
      for (Move move : moves) {
        rope = rope.move(move, rule);
      }
      assertThat(widestGap(rope)).isGreaterThan(maxGap);
    }
  }

  @Property
  void aProofForSomeOfTheHeadsStepsCoversLongRopes(
      @ForAll long seed,
      @ForAll @IntRange(max = 2) int maxGap,
      @ForAll @IntRange(max = 40) int slipsPerThousand,
      @ForAll @Size(min = 1, max = 4) List<Direction> headSteps) {
    FollowRule rule = tableRule(seed, maxGap, slipsPerThousand);
    Throwable refutation = catchThrowable(() -> RuleContract.verify(rule, maxGap, headSteps));
    OptionalInt fewestSteps = fewestStepsToTear(rule, maxGap, headSteps);

    if (refutation == null) {
      assertThat(fewestSteps).isEmpty();
      Random random = new Random(seed);
      Rope rope = Rope.of(6);
      for (int step = 0; step < 300; step++) {
        rope = rope.step(headSteps.get(random.nextInt(headSteps.size())), rule);
        assertThat(widestGap(rope)).isLessThanOrEqualTo(maxGap);
      }
    } else {
      String message = refutation.getMessage();
      assertEquals(fewestSteps.isEmpty(), message.contains("cannot be proved"));
      Rope link = Rope.of(2);
      for (Move move : Moves.parse(message.substring(message.lastIndexOf('\n')))) {
        link = link.move(move, rule);
      }
      assertThat(widestGap(link)).isGreaterThan(maxGap);
    }
  }

  /** Takes any step that keeps the gap, and in a few cases any step at all. */
  private static FollowRule tableRule(long seed, int maxGap, int slipsPerThousand) {
    return (leader, before) -> {
      SplittableRandom random =
          new SplittableRandom(seed + 1_000_003L * leader.hashCode() + before.hashCode());
      boolean slips = random.nextInt(1_000) < slipsPerThousand;
      while (true) {
        Point step = new Point(random.nextInt(-1, 2), random.nextInt(-1, 2));
        if (slips || widestGap(new Rope(List.of(leader, step))) <= maxGap) {
          return step;
        }
      }
    };
  }

  /** Steps every rope of two knots each way, until no new one comes. */
  private static OptionalInt fewestStepsToTear(
      FollowRule rule, int maxGap, List<Direction> headSteps) {
    Set<Point> seen = new HashSet<>(Set.of(Point.ORIGIN));
    List<Rope> ropes = List.of(Rope.of(2));
    for (int steps = 1; !ropes.isEmpty(); steps++) {
      List<Rope> next = new ArrayList<>();
      for (Rope rope : ropes) {
        for (Direction direction : headSteps) {
          Rope stepped = rope.step(direction, rule);
          if (widestGap(stepped) > maxGap) {
            return OptionalInt.of(steps);
          }
          if (seen.add(stepped.head().minus(stepped.tail()))) {
            next.add(stepped);
          }
        }
      }
      ropes = next;
    }
    return OptionalInt.empty();
  }

  private static int widestGap(Rope rope) {
    return IntStream.range(1, rope.knots().size())
        .mapToObj(knot -> rope.knot(knot - 1).minus(rope.knot(knot)))
        .mapToInt(gap -> Math.max(Math.abs(gap.x()), Math.abs(gap.y())))
        .max()
        .orElseThrow();
  }
}
