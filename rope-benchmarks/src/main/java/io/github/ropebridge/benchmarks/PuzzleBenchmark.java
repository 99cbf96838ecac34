package io.github.ropebridge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.baselines.FlatGrid;
import io.github.ropebridge.benchmarks.baselines.GapTable;
import io.github.ropebridge.benchmarks.baselines.Textbook;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;

/** From the text of a puzzle to both answers. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class PuzzleBenchmark extends Measured {
  private static final FollowRule LAMBDA =
      (leader, before) -> leader.touches(Point.ORIGIN) ? Point.ORIGIN : leader.signum();

  private final List<String> texts = Workloads.puzzleTexts();
  private final List<byte[]> bytes = texts.stream().map(text -> text.getBytes(UTF_8)).toList();
  private final RopeBridge builtIn = Answers.bridge();
  private final RopeBridge lambda = builtIn.rule(LAMBDA);
  private int turn;

  @Setup
  public void checkAnswers() {
    List<Supplier<Answers>> solvers =
        List.of(
            this::textbook,
            this::flatGrid,
            this::gapTable,
            this::ropeBridge,
            this::reusedBuiltIn,
            this::reusedLambda,
            this::newLambda);
    for (int i = 0; i < texts.size(); i++) {
      for (Supplier<Answers> solver : solvers) {
        turn = i;
        Answers.check(solver.get(), Textbook.solve(texts.get(i)));
      }
    }
  }

  private <T> T next(List<T> inputs) {
    int current = turn;
    turn = (turn + 1) % inputs.size();
    return inputs.get(current);
  }

  @Benchmark
  public Answers textbook() {
    return Textbook.solve(next(texts));
  }

  @Benchmark
  public Answers flatGrid() {
    return FlatGrid.solve(next(bytes));
  }

  @Benchmark
  public Answers gapTable() {
    return GapTable.solve(next(bytes));
  }

  @Benchmark
  public Answers ropeBridge() {
    return Answers.of(Answers.bridge(), Moves.parse(next(texts)));
  }

  @Benchmark
  public Answers reusedBuiltIn() {
    return Answers.of(builtIn, Moves.parse(next(texts)));
  }

  @Benchmark
  public Answers newLambda() {
    return Answers.of(Answers.bridge().rule(LAMBDA), Moves.parse(next(texts)));
  }

  @Benchmark
  public Answers reusedLambda() {
    return Answers.of(lambda, Moves.parse(next(texts)));
  }
}
