package io.github.ropebridge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;

/** From the text of a puzzle to both answers. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class PuzzleBenchmark extends Measured {
  private final List<String> texts = Workloads.puzzleTexts();
  private final List<byte[]> bytes = texts.stream().map(text -> text.getBytes(UTF_8)).toList();
  private final RopeBridge builtIn = Answers.bridge();
  private final RopeBridge lambda =
      builtIn.rule(
          (leader, before) -> leader.touches(Point.ORIGIN) ? Point.ORIGIN : leader.signum());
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
            this::crossing);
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
  public Answers reusedLambda() {
    return Answers.of(lambda, Moves.parse(next(texts)));
  }

  /** Asks for both counts after every move. */
  @Benchmark
  public Answers crossing() {
    Crossing live = Answers.bridge().start();
    Answers answers = new Answers(1, 1);
    for (Move move : Moves.parse(next(texts))) {
      consume(live.move(move));
      answers = new Answers(live.visits(1).count(), live.visits(9).count());
      consume(answers);
    }
    return answers;
  }

  /** Keeps the compiler from dropping the work behind a value. */
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  static void consume(Object unused) {}
}
