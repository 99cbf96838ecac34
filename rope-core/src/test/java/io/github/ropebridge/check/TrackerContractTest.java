package io.github.ropebridge.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.testing.PathTracker;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackerContractTest {
  static List<Supplier<VisitTracker>> sound() {
    return List.of(Trackers::adaptive, Trackers::bitmap, Trackers::runs, PathTracker::new);
  }

  @ParameterizedTest
  @MethodSource("sound")
  void aSoundTrackerPasses(Supplier<VisitTracker> supplier) {
    assertThatNoException().isThrownBy(() -> TrackerContract.verify(supplier));
  }

  static List<Arguments> broken() {
    PathTracker shared = new PathTracker();
    return List.of(
        broken("counts repeats", CountsRepeats::new, "count() was 2 instead of 1"),
        broken(
            "sign-extends y", () -> new Keyed((x, y) -> x << 32 | y), "count() was 1 instead of 2"),
        broken(
            "keeps 16 bits",
            () -> new Keyed((x, y) -> (x & 0xffff) << 16 | (y & 0xffff)),
            "count() was 1"),
        broken(
            "multiplies by a million",
            () -> new Keyed((x, y) -> x * 1_000_000 + y),
            "count() was 1"),
        broken("is a flat grid", FlatGrid::new, "threw java.lang.ArrayIndexOutOfBoundsException"),
        broken("drops the end of diagonals", ShortDiagonals::new, "tracker.visitRun("),
        broken("overflows at the edge", OverflowingRuns::new, "2147483647"),
        broken("reads the whole array", WholeArray::new, "tracker.visitSteps("),
        broken("caches its count", StaleCount::new, "\n  tracker.count();\n"),
        broken("lists repeats", ListsRepeats::new, "forEach gave (0, 0) twice"),
        broken("swaps its axes", SwappedContains::new, "contains("),
        broken("starts bounds at the origin", OriginInBounds::new, "bounds() was"),
        broken("keeps the array", KeepsArray::new, "// the array was overwritten afterwards"),
        broken("clears a static set", StaticCells::new, "share state such as a static field"),
        broken("is shared", () -> shared, "share state"));
  }

  private static Arguments broken(String name, Supplier<VisitTracker> supplier, String report) {
    return arguments(name, supplier, report);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("broken")
  void aBrokenTrackerGetsASmallFailingSequence(
      String name, Supplier<VisitTracker> supplier, String report) {
    AssertionError failure =
        catchThrowableOfType(AssertionError.class, () -> TrackerContract.verify(supplier));
    assertThat(failure).as(name).hasMessageContaining(report);
    assertThat(failure.getMessage().lines())
        .hasSizeLessThanOrEqualTo(3)
        .allMatch(line -> line.length() < 160);
  }

  @ParameterizedTest
  @ValueSource(
      longs = {31, 92_821, 1_000_003, 10_000_000, 1 << 21, 1_000_000_007, 1L << 31, 4_000_000_000L})
  void aKeyThatMultipliesEitherAxisIsCaught(long multiplier) {
    for (LongBinaryOperator key :
        List.<LongBinaryOperator>of((x, y) -> x * multiplier + y, (x, y) -> y * multiplier + x)) {
      assertThat(
              catchThrowableOfType(
                  AssertionError.class, () -> TrackerContract.verify(() -> new Keyed(key))))
          .hasMessageContaining("count() was 1 instead of 2");
    }
  }

  @Test
  void stateThatOnlyShowsByTurnsIsCaught() {
    assertThat(failureOf(StaticLastCell::new))
        .hasMessage(
            """
            other.count() was 0 instead of 1, probably because the trackers share state such as a \
            static field, after:
              VisitTracker other = supplier.get();
              tracker.visit(0, 0);
              other.visit(0, 0);""");
  }

  @Test
  void aReportDoesNotBlameCountForCellsLeftInAFullStaticBuffer() {
    StaticBuffer.waiting.clear();
    assertThat(failureOf(ListsWithoutFlushing::new)).hasMessageNotContaining("count() was");
  }

  @Test
  void aReportDoesNotRestOnCellsThatAnEarlierTrialLeftInAStaticBuffer() {
    StaticBuffer.waiting.clear();
    assertThat(failureOf(StaticBuffer::new).getMessage())
        .startsWith("tracker.count() was 1 instead of 0")
        .containsPattern("after:\n  VisitTracker other = .*\n  other.visit\\(.*\\);$");
    assertThat(failureOf(LooksUpWithoutFlushing::new).getMessage())
        .matches(
            "tracker.contains(\\(.*\\)) was false instead of true after:\n  tracker.visit\\1;");
  }

  @Test
  void theArrayIsOverwrittenInAReportOnlyIfThatMatters() {
    assertThat(failureOf(KeepsArray::new).getMessage())
        .containsPattern("tracker.visitSteps\\(.*, a, 1\\); java.util.Arrays.fill\\(a, ");
    assertThat(failureOf(WholeArray::new)).hasMessageNotContaining("overwritten");
  }

  private static AssertionError failureOf(Supplier<VisitTracker> supplier) {
    return catchThrowableOfType(AssertionError.class, () -> TrackerContract.verify(supplier));
  }

  @Test
  void aMultiplierThatLeavesRoomForEveryRowPasses() {
    assertThatNoException()
        .isThrownBy(() -> TrackerContract.verify(() -> new Keyed((x, y) -> (x << 32) + y)));
  }

  /** Puts off some of its work until it is read. */
  abstract static class Deferring extends PathTracker {
    abstract void flush();

    @Override
    public long count() {
      flush();
      return super.count();
    }

    @Override
    public boolean contains(int x, int y) {
      flush();
      return super.contains(x, y);
    }

    @Override
    public void forEach(CellConsumer action) {
      flush();
      super.forEach(action);
    }
  }

  /** Its visits wait in a list that all trackers share, until the next read of any of them. */
  static class StaticBuffer extends Deferring {
    private static final List<Point> waiting = new ArrayList<>();

    @Override
    public void visit(int x, int y) {
      waiting.add(new Point(x, y));
    }

    @Override
    void flush() {
      cells.addAll(waiting);
      waiting.clear();
    }
  }

  static class LooksUpWithoutFlushing extends StaticBuffer {
    @Override
    public boolean contains(int x, int y) {
      return cells.contains(new Point(x, y));
    }
  }

  /** It also flushes whenever eight cells are waiting. */
  static class ListsWithoutFlushing extends StaticBuffer {
    @Override
    public void visit(int x, int y) {
      super.visit(x, y);
      if (StaticBuffer.waiting.size() == 8) {
        flush();
      }
    }

    @Override
    public void forEach(CellConsumer action) {
      cells.forEach(cell -> action.accept(cell.x(), cell.y()));
    }
  }

  static class CountsRepeats extends PathTracker {
    @Override
    public long count() {
      return path.size();
    }
  }

  static class Keyed extends PathTracker {
    private final Set<Long> keys = new HashSet<>();
    private final LongBinaryOperator key;

    Keyed(LongBinaryOperator key) {
      this.key = key;
    }

    @Override
    public void visit(int x, int y) {
      if (keys.add(key.applyAsLong(x, y))) {
        super.visit(x, y);
      }
    }
  }

  static class FlatGrid extends PathTracker {
    private final boolean[][] grid = new boolean[1000][1000];

    @Override
    public void visit(int x, int y) {
      if (!grid[y + 500][x + 500]) {
        grid[y + 500][x + 500] = true;
        super.visit(x, y);
      }
    }
  }

  static class ShortDiagonals extends PathTracker {
    @Override
    public void visitRun(int x, int y, Direction direction, long length) {
      super.visitRun(x, y, direction, direction == Direction.UP_LEFT ? length - 1 : length);
    }
  }

  static class OverflowingRuns extends PathTracker {
    @Override
    public void visitRun(int x, int y, Direction direction, long length) {
      if (direction != Direction.RIGHT || x + (int) length > x) {
        super.visitRun(x, y, direction, length);
      }
    }
  }

  static class WholeArray extends PathTracker {
    @Override
    public void visitSteps(int x, int y, byte[] directions, int count) {
      super.visitSteps(x, y, directions, directions.length);
    }
  }

  /** Puts off each batch until it is read, without copying the array. */
  static class KeepsArray extends Deferring {
    private final List<Runnable> batches = new ArrayList<>();

    @Override
    public void visitSteps(int x, int y, byte[] directions, int count) {
      batches.add(() -> super.visitSteps(x, y, directions, count));
    }

    @Override
    void flush() {
      batches.forEach(Runnable::run);
      batches.clear();
    }
  }

  static class StaticCells implements VisitTracker {
    private static final Set<Point> CELLS = new HashSet<>();

    StaticCells() {
      CELLS.clear();
    }

    @Override
    public void visit(int x, int y) {
      CELLS.add(new Point(x, y));
    }

    @Override
    public long count() {
      return CELLS.size();
    }

    @Override
    public boolean contains(int x, int y) {
      return CELLS.contains(new Point(x, y));
    }

    @Override
    public void forEach(CellConsumer action) {
      CELLS.forEach(cell -> action.accept(cell.x(), cell.y()));
    }
  }

  /** Skips a cell that was the last to be visited, by whichever tracker. */
  static class StaticLastCell extends PathTracker {
    private static final AtomicReference<Point> LAST = new AtomicReference<>();

    StaticLastCell() {
      LAST.set(null);
    }

    @Override
    public void visit(int x, int y) {
      Point cell = new Point(x, y);
      if (!cell.equals(LAST.getAndSet(cell))) {
        super.visit(x, y);
      }
    }
  }

  static class StaleCount extends PathTracker {
    private long cached = -1;

    @Override
    public long count() {
      cached = cached < 0 ? super.count() : cached;
      return cached;
    }
  }

  static class ListsRepeats extends PathTracker {
    @Override
    public void forEach(CellConsumer action) {
      path.forEach(cell -> action.accept(cell.x(), cell.y()));
    }
  }

  static class SwappedContains extends PathTracker {
    @Override
    public boolean contains(int x, int y) {
      return cells.contains(new Point(y, x));
    }
  }

  static class OriginInBounds extends PathTracker {
    @Override
    public Bounds bounds() {
      return super.bounds().including(0, 0);
    }
  }
}
