package io.github.ropebridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.testing.Generators;
import io.github.ropebridge.testing.NaiveRope;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TrailProperties extends Generators {
  @Property
  void aWalkersTrailIsThatOfAHead(
      @ForAll("starts") Point start, @ForAll("moves") List<Move> moves) {
    NaiveRope naive = new NaiveRope(1, start, FollowRule.standard());
    moves.forEach(naive::move);
    Trail walk = Trail.of(start, moves);
    assertEquals(naive.path(0), walk.stream().toList());
    assertEquals(naive.cells(0), walk.visits().toSet());
  }

  @Property
  void aTrailIsTheNaivePathOfItsKnot(
      @ForAll("ropes") Rope start,
      @ForAll("rules") FollowRule rule,
      @ForAll("moves") List<Move> moves,
      @ForAll @IntRange(max = 99) int choice) {
    int knot = choice % start.knots().size();
    NaiveRope naive = new NaiveRope(start, rule);
    moves.forEach(naive::move);
    List<Point> path = naive.path(knot);
    Trail trail = RopeBridge.of(start).rule(rule).simulate(moves).trail(knot);

    assertEquals(path.get(0), trail.start());
    assertEquals(path.get(path.size() - 1), trail.end());
    assertEquals(path.size() - 1, trail.length());
    assertEquals(path, trail.stream().toList());
    Map<Point, Integer> firstSteps = new HashMap<>();
    Optional<Point> revisit = Optional.empty();
    for (int step = 0; step < path.size(); step++) {
      assertEquals(path.get(step), trail.at(step));
      if (firstSteps.putIfAbsent(path.get(step), step) != null && revisit.isEmpty()) {
        revisit = Optional.of(path.get(step));
      }
    }
    assertEquals(revisit, trail.firstRevisit());
    assertEquals(firstSteps.keySet(), trail.visits().toSet());
    for (Point cell : path) {
      Point beside = cell.step(Direction.values()[choice % 8]);
      assertEquals(OptionalLong.of(firstSteps.get(cell)), trail.firstStepAt(cell));
      assertEquals(firstSteps.containsKey(beside), trail.firstStepAt(beside).isPresent());
    }
    for (int i = 0; i < trail.moves().size(); i++) {
      assertNotEquals(0, trail.moves().steps(i));
      assertNotEquals(i == 0 ? null : trail.moves().direction(i - 1), trail.moves().direction(i));
    }
  }
}
