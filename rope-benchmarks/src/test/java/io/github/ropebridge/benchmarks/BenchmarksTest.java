package io.github.ropebridge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.github.ropebridge.benchmarks.baselines.FastutilTracker;
import io.github.ropebridge.benchmarks.baselines.FlatGrid;
import io.github.ropebridge.benchmarks.baselines.GapTable;
import io.github.ropebridge.benchmarks.baselines.PlainRope;
import io.github.ropebridge.benchmarks.baselines.Textbook;
import io.github.ropebridge.benchmarks.comparison.Contenders;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.check.TrackerContract;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BenchmarksTest {
  @Test
  void theBaselinesSolveTheExample() throws IOException {
    String text = Files.readString(Path.of("../rope-core/examples/sample.txt"));
    assertThat(Textbook.solve(text))
        .isEqualTo(FlatGrid.solve(text.getBytes(UTF_8)))
        .isEqualTo(GapTable.solve(text.getBytes(UTF_8)))
        .isEqualTo(new Answers(88, 36));
  }

  @Test
  void everySolverAgreesOnThePuzzles() {
    assertThatNoException().isThrownBy(new PuzzleBenchmark()::checkAnswers);
    assertThatNoException().isThrownBy(new ParseBenchmark()::checkAnswers);
    assertThatNoException().isThrownBy(new TrailBenchmark.Wires()::checkAnswers);
    assertThatNoException().isThrownBy(new TrailBenchmark.ClosedSpiral()::checkAnswer);
    assertThatNoException().isThrownBy(new ScaleInputs.Counted()::checkAnswer);
    assertThatNoException().isThrownBy(new ScaleInputs.Bounded()::checkAnswer);
    assertThatNoException().isThrownBy(new PictureBenchmark()::checkAnswers);
    assertThatNoException().isThrownBy(new StepLoopBenchmark.AnyRope()::checkAnswers);
    assertThatNoException().isThrownBy(new StepLoopBenchmark.ShortRope()::checkAnswer);
    for (LiveBenchmark.Call call : LiveBenchmark.Call.values()) {
      LiveBenchmark live = new LiveBenchmark();
      live.call = call;
      assertThatNoException().isThrownBy(live::checkAnswers);
    }
    assertThatIllegalStateException().isThrownBy(() -> Answers.check(35, 36));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "combs",
        "unions",
        "countedUnions",
        "unionLookups",
        "forwardedLine",
        "tallRuns",
        "room",
        "smallLast",
        "smallFirst",
        "spiralSteps",
        "walkSteps",
        "boardKeys",
        "keyLookups",
        "linkKeys",
        "branchKeys"
      })
  void eachWorkThatMustGrowSlowlyIsRight(String work) {
    GrowthBenchmark benchmark = new GrowthBenchmark();
    benchmark.work = work;
    assertThatNoException().isThrownBy(benchmark::checkAnswer);
  }

  @Test
  void theLibraryAgreesWithPlainSteppingOnEachShapeOfWorkload() {
    for (Moves moves :
        List.of(
            Workloads.large(20_000),
            Workloads.uniform(300, 3_000),
            Workloads.lattice(30),
            Workloads.spiral(500, Direction.RIGHT),
            Workloads.spiral(500, Direction.UP_RIGHT),
            Workloads.between(2_000, 65, 200))) {
      assertThat(Answers.of(Answers.bridge(), moves))
          .isEqualTo(PlainRope.solve(moves, FastutilTracker::new));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "LongOpenHashSet",
        "Roaring64Bitmap",
        "Roaring64NavigableMap",
        "io.github.ropebridge.benchmarks.baselines.HashSetTracker"
      })
  void everyAdapterKeepsTheContract(String name) {
    assertThatNoException().isThrownBy(() -> TrackerContract.verify(Contenders.named(name)));
  }

  @ParameterizedTest
  @CsvSource({
    "com.example.Missing, not on the class path",
    "java.lang.String, does not implement",
    "io.github.ropebridge.tracker.VisitTracker, needs a constructor"
  })
  void aBadClassIsExplained(String name, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Contenders.named(name))
        .withMessageContainingAll(name, cause);
  }
}
