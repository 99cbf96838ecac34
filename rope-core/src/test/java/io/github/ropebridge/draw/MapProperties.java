package io.github.ropebridge.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.draw.raster.Area;
import io.github.ropebridge.draw.raster.Raster;
import io.github.ropebridge.draw.scene.Playback;
import io.github.ropebridge.draw.scene.Scene;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Generators;
import io.github.ropebridge.testing.NaiveRope;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MapProperties extends Generators {
  @Property
  void theExtentIsEverywhereThatAnyKnotGoes(
      @ForAll("ropes") Rope start,
      @ForAll("moves") List<Move> moves,
      @ForAll("rules") FollowRule rule) {
    NaiveRope naive = new NaiveRope(start, rule);
    moves.forEach(naive::move);
    Bounds expected = Bounds.of(start.head());
    for (int knot = 0; knot < start.knots().size(); knot++) {
      for (Point cell : naive.path(knot)) {
        expected = expected.including(cell.x(), cell.y());
      }
    }
    Scene scene = new Scene(RopeBridge.of(start).rule(rule), Moves.copyOf(moves), 0, 0, null);
    assertEquals(expected, scene.extent());
  }

  @Property
  void aDotIsMarkedWhenAVisitedCellLiesInIt(
      @ForAll("moves") List<Move> moves,
      @ForAll("rules") FollowRule rule,
      @ForAll @IntRange(min = -150, max = 50) int left,
      @ForAll @IntRange(min = -150, max = 50) int top,
      @ForAll @IntRange(min = 1, max = 9) int scale) {
    NaiveRope naive = new NaiveRope(3, Point.ORIGIN, rule);
    moves.forEach(naive::move);
    Bounds window = new Bounds(left, top, left + 130, top + 110);
    Raster raster = new Raster(Area.of(window), scale);
    Moves packed = Moves.copyOf(moves);
    Scene scene = new Scene(RopeBridge.ofKnots(3).rule(rule), packed, 0, packed.totalSteps(), null);
    new Playback(scene, raster).advanceTo(scene.last());

    Set<Point> expected =
        naive.cells(2).stream()
            .filter(cell -> window.contains(cell.x(), cell.y()))
            .map(cell -> new Point((cell.x() - left) / scale, (cell.y() - top) / scale))
            .collect(Collectors.toSet());
    for (int row = 0; row < raster.height; row++) {
      for (int column = 0; column < raster.width; column++) {
        assertEquals(expected.contains(new Point(column, row)), raster.layerAt(column, row) == 0);
      }
    }
  }
}
