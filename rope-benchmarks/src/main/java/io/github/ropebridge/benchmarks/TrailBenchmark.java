package io.github.ropebridge.benchmarks;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Trail;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Questions that other puzzles ask of a path. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class TrailBenchmark extends Measured {
  private static final RopeBridge WALKER = RopeBridge.ofKnots(1);

  /** The nearest crossing of two wires, and the fewest combined steps to one. */
  public record Crossings(long nearest, long fewestSteps) {
    static final Crossings NONE = new Crossings(Long.MAX_VALUE, Long.MAX_VALUE);

    Crossings with(long distance, long steps) {
      return new Crossings(Math.min(nearest, distance), Math.min(fewestSteps, steps));
    }
  }

  /** Sixteen pairs of wires, taken in rotation. */
  @State(Scope.Thread)
  public static class Wires {
    private final List<String> texts = IntStream.range(0, 32).mapToObj(Workloads::wire).toList();
    private int turn;

    String next() {
      return texts.get(turn++ % texts.size());
    }

    @Setup
    public void checkAnswers() {
      for (int i = 0; i < texts.size(); i += 2) {
        Answers.check(
            byTrails(texts.get(i), texts.get(i + 1)), byHashMap(texts.get(i), texts.get(i + 1)));
      }
    }
  }

  /** A square spiral whose last move turns back into it. */
  @State(Scope.Thread)
  public static class ClosedSpiral {
    @Param({"10000", "100000"})
    public int size = 10_000;

    private Moves moves = Moves.of();

    Optional<Point> firstRevisit() {
      return WALKER.simulate(moves).trail(0).firstRevisit();
    }

    @Setup
    public void checkAnswer() {
      List<Move> spiral = new ArrayList<>(Workloads.spiral(size - 1, Direction.RIGHT));
      Point end = WALKER.simulate(spiral).rope().head();
      // The last move overshot the ring inside it by one cell, so the way in is a diagonal.
      Direction last = spiral.get(size - 2).direction();
      Point inside = end.step(last.opposite()).step(last.turnLeft());
      spiral.add(new Move(Move.between(end, inside).direction(), 5));
      moves = Moves.copyOf(spiral);
      Answers.check(firstRevisit(), Optional.of(inside));
    }
  }

  @Benchmark
  public Crossings wiresByTrails(Wires wires) {
    return byTrails(wires.next(), wires.next());
  }

  @Benchmark
  public Crossings wiresByHashMap(Wires wires) {
    return byHashMap(wires.next(), wires.next());
  }

  @Benchmark
  public Optional<Point> firstRevisit(ClosedSpiral spiral) {
    return spiral.firstRevisit();
  }

  private static Crossings byTrails(String first, String second) {
    Trail a = WALKER.simulate(Moves.parse(first)).trail(0);
    Trail b = WALKER.simulate(Moves.parse(second)).trail(0);
    Crossings best = Crossings.NONE;
    for (Point cell : a.visits().intersection(b.visits()).stream().toList()) {
      if (!cell.equals(Point.ORIGIN)) {
        long steps = a.firstStepAt(cell).orElseThrow() + b.firstStepAt(cell).orElseThrow();
        best = best.with(cell.manhattanDistance(Point.ORIGIN), steps);
      }
    }
    return best;
  }

  /** In its best form: sized beforehand, with well-spread keys, and only one wire stored. */
  private static Crossings byHashMap(String first, String second) {
    Map<Long, Integer> firstSteps = new HashMap<>(1 << 18);
    Crossings best = Crossings.NONE;
    for (boolean storing : List.of(true, false)) {
      int x = 0;
      int y = 0;
      int step = 0;
      for (String move : (storing ? first : second).split(",", 0)) {
        int way = "RLDU".indexOf(move.charAt(0));
        int dx = way == 0 ? 1 : way == 1 ? -1 : 0;
        int dy = way == 2 ? 1 : way == 3 ? -1 : 0;
        for (int left = Integer.parseInt(move.substring(1)); left > 0; left--) {
          x += dx;
          y += dy;
          step++;
          long key = x * 1_000_003L + y;
          Integer earlier = storing ? firstSteps.putIfAbsent(key, step) : firstSteps.get(key);
          if (!storing && earlier != null && key != 0) {
            best = best.with(Math.abs(x) + Math.abs(y), earlier + step);
          }
        }
      }
    }
    return best;
  }
}
