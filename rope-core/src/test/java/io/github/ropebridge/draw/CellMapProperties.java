package io.github.ropebridge.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.testing.Generators;
import io.github.ropebridge.testing.PathTracker;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CellMapProperties extends Generators {
  private static final List<Supplier<VisitTracker>> TRACKERS =
      List.of(Trackers::adaptive, Trackers::bitmap, Trackers::runs, PathTracker::new);

  /** The windows are of both sizes, so some sets are listed and others are asked cell by cell. */
  @Property(tries = 100)
  void eachCellShowsTheTopmostSetThatHoldsIt(
      @ForAll("starts") Point start,
      @ForAll("moves") List<Move> first,
      @ForAll("moves") List<Move> second,
      @ForAll long seed) {
    Random random = new Random(seed);
    Visits one = walk(start, first, random);
    Visits other = walk(start, second, random);
    CellMap map =
        CellMap.of(one.union(other))
            .with(other, 'o')
            .with(one.intersection(other), 'X')
            .with(List.of(start), 's');

    Map<Point, Character> symbols = new HashMap<>();
    one.forEach((x, y) -> symbols.put(new Point(x, y), '#'));
    other.forEach((x, y) -> symbols.put(new Point(x, y), one.contains(x, y) ? 'X' : 'o'));
    symbols.put(start, 's');

    assertEquals(textOf(symbols, one.union(other).bounds()), map.text());
    int reach = random.nextBoolean() ? 3 : 80;
    Bounds window =
        Bounds.of(start.plus(new Point(random.nextInt(reach), -random.nextInt(reach))))
            .including(start.x() - random.nextInt(reach), start.y() + random.nextInt(reach));
    assertEquals(textOf(symbols, window), map.window(window).text());
  }

  private static Visits walk(Point start, List<Move> moves, Random random) {
    Supplier<VisitTracker> tracker = TRACKERS.get(random.nextInt(TRACKERS.size()));
    return RopeBridge.ofKnots(1).startingAt(start).tracker(tracker).simulate(moves).tailVisits();
  }

  private static String textOf(Map<Point, Character> symbols, Bounds frame) {
    StringBuilder text = new StringBuilder();
    for (int y = frame.minY(); y <= frame.maxY(); y++) {
      for (int x = frame.minX(); x <= frame.maxX(); x++) {
        text.append(symbols.getOrDefault(new Point(x, y), '.'));
      }
      text.append('\n');
    }
    return text.toString();
  }
}
