package io.github.ropebridge.benchmarks;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.baselines.FastutilTracker;
import io.github.ropebridge.benchmarks.baselines.PlainRope;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.Visits;
import java.util.List;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The inputs of {@link ScaleBenchmark}. Each checks its answer another way before it is timed. */
public final class ScaleInputs {
  private ScaleInputs() {}

  /** Both answers to one list of moves. */
  @State(Scope.Thread)
  public abstract static class BothParts {
    final Moves moves;

    BothParts(Moves moves) {
      this.moves = moves;
    }

    Answers solve() {
      return Answers.of(Answers.bridge(), moves);
    }

    /** Too many steps to take one by one, so the path, turned, goes through another tracker. */
    Answers expected() {
      return Answers.of(Answers.bridge().tracker(Trackers::runs), turned(moves));
    }

    @Setup
    public void checkAnswers() {
      Answers.check(solve(), expected());
    }
  }

  public static class Million extends BothParts {
    public Million() {
      super(Workloads.large(1_000_000));
    }

    @Override
    Answers expected() {
      return PlainRope.solve(moves, FastutilTracker::new);
    }
  }

  public static class TenMillion extends BothParts {
    public TenMillion() {
      super(Workloads.large(10_000_000));
    }

    /** A hash set of these cells would not fit the heap. */
    @Override
    Answers expected() {
      return PlainRope.solve(moves, Trackers::bitmap);
    }
  }

  public static class Giants extends BothParts {
    public Giants() {
      super(Workloads.withGiants(Workloads.large(1_000_000)));
    }
  }

  public static class LongMoves extends BothParts {
    public LongMoves() {
      super(Workloads.uniform(100_000, 1_000_000));
    }
  }

  public static class Lattice extends BothParts {
    public Lattice() {
      super(Workloads.lattice(25_000));
    }
  }

  @State(Scope.Thread)
  public static class OneMove {
    final Moves moves = Moves.parse("R 2000000000");

    long solve() {
      return RopeBridge.ofKnots(100_000).simulate(moves).tailVisits().count();
    }

    @Setup
    public void checkAnswer() {
      Answers.check(solve(), 2_000_000_001L - 99_999);
    }
  }

  /** A shape and a number of moves, whose tail is counted after every move. */
  @State(Scope.Thread)
  public static class Counted {
    @Param({
      "spiral 10000",
      "spiral 100000",
      "medium 100000",
      "medium 1000000",
      "large 1000000",
      "large 10000000"
    })
    public String work = "spiral 10000";

    private Moves moves = Moves.of();

    long solve() {
      return readAfterEachMove(RopeBridge.ofKnots(10), moves, Visits::count);
    }

    @Setup
    public void checkAnswer() {
      int count = Integer.parseInt(work.substring(work.indexOf(' ') + 1));
      moves =
          switch (work.substring(0, work.indexOf(' '))) {
            case "spiral" -> Workloads.spiral(count, Direction.RIGHT);
            case "medium" -> Workloads.between(count, 65, 200);
            case "large" -> Workloads.large(count);
            default -> throw new IllegalArgumentException("unknown shape in " + work);
          };
      Answers.check(solve(), RopeBridge.ofKnots(10).simulate(turned(moves)).tailVisits().count());
    }
  }

  /** Moves whose tail is asked for its bounds after every one. */
  @State(Scope.Thread)
  public static class Bounded {
    @Param({"2000", "20000"})
    public int size = 2000;

    private Moves moves = Moves.of();

    Bounds solve() {
      return readAfterEachMove(RopeBridge.ofKnots(10), moves, Visits::bounds);
    }

    @Setup
    public void checkAnswer() {
      moves = Workloads.large(size);
      PlainRope rope = new PlainRope(10);
      Bounds[] box = {Bounds.of(Point.ORIGIN)};
      rope.run(moves, moved -> box[0] = box[0].including(rope.x(9), rope.y(9)));
      Answers.check(solve(), box[0]);
    }
  }

  /** A square or a diagonal spiral of 100,000 moves. */
  @State(Scope.Thread)
  public static class Spiral {
    @Param({"RIGHT", "UP_RIGHT"})
    public Direction first = Direction.RIGHT;

    @Param({"2", "10"})
    public int knots = 2;

    private Moves moves = Moves.of();

    long solve() {
      return RopeBridge.ofKnots(knots).simulate(moves).tailVisits().count();
    }

    @Setup
    public void checkAnswer() {
      moves = Workloads.spiral(100_000, first);
      RopeBridge other = RopeBridge.ofKnots(knots).tracker(Trackers::runs);
      Answers.check(solve(), readAfterEachMove(other, turned(moves), Visits::count));
    }
  }

  /** A million moves of one length that never come back, so that each step is to a new cell. */
  @State(Scope.Thread)
  public static class OneWay {
    @Param({"line", "staircase"})
    public String shape = "line";

    @Param({"45", "96"})
    public int length = 45;

    private Moves moves = Moves.of();

    Answers solve() {
      return Answers.of(Answers.bridge(), moves);
    }

    @Setup
    public void checkAnswers() {
      Direction odd = shape.equals("line") ? Direction.RIGHT : Direction.UP;
      moves = Workloads.alternating(1_000_000, Direction.RIGHT, odd, length);
      long[] cells = {1, 1};
      new PlainRope(10)
          .run(
              moves,
              moved -> {
                cells[0] += moved > 1 ? 1 : 0;
                cells[1] += moved > 9 ? 1 : 0;
              });
      Answers.check(solve(), new Answers(cells[0], cells[1]));
    }
  }

  private static <T> T readAfterEachMove(
      RopeBridge bridge, List<Move> moves, Function<Visits, T> read) {
    Crossing live = bridge.start();
    T answer = read.apply(live.tailVisits());
    for (Move move : moves) {
      live.move(move);
      answer = read.apply(live.tailVisits());
    }
    return answer;
  }

  private static Moves turned(Moves moves) {
    return Moves.copyOf(
        () -> moves.stream().map(m -> new Move(m.direction().turnRight(), m.steps())).iterator());
  }
}
