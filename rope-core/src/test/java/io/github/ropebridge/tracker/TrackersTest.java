package io.github.ropebridge.tracker;

import static io.github.ropebridge.model.Direction.DOWN;
import static io.github.ropebridge.model.Direction.DOWN_RIGHT;
import static io.github.ropebridge.model.Direction.RIGHT;
import static io.github.ropebridge.model.Direction.UP_RIGHT;
import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TrackersTest {
  static List<VisitTracker> all() {
    // The last has no free room, so its bitmap is soon over budget.
    return List.of(Trackers.adaptive(), Trackers.runs(), Trackers.bitmap(), new AdaptiveTracker(0));
  }

  static List<VisitTracker> thoseWithRuns() {
    return all().subList(0, 2);
  }

  @ParameterizedTest
  @MethodSource("thoseWithRuns")
  void runsSpanTheWholePlane(VisitTracker tracker) {
    long side = 1L << 32;
    tracker.visit(0, 0);
    tracker.visitRun(MIN_VALUE, 0, RIGHT, side);
    tracker.visitRun(0, MIN_VALUE, DOWN, side);
    tracker.visitRun(MIN_VALUE, MIN_VALUE, DOWN_RIGHT, side);
    assertThat(tracker.count()).isEqualTo(3 * side - 2);
    // This diagonal meets the row and the column, and passes the other diagonal between cells.
    tracker.visitRun(MIN_VALUE, MAX_VALUE, UP_RIGHT, side);
    assertThat(tracker.count()).isEqualTo(4 * side - 4);
    assertThat(tracker.contains(MAX_VALUE, MIN_VALUE)).isTrue();
    assertThat(tracker.contains(MAX_VALUE, 1)).isFalse();
    assertThat(tracker.bounds()).isEqualTo(new Bounds(MIN_VALUE, MIN_VALUE, MAX_VALUE, MAX_VALUE));
    assertThatIllegalStateException()
        .isThrownBy(tracker::toSet)
        .withMessageContaining("17179869180 cells cannot fit");
  }

  @ParameterizedTest
  @MethodSource("thoseWithRuns")
  void aLatticeOfTwentyBillionCrossingsIsCounted(VisitTracker tracker) {
    long lines = 150_000;
    for (int i = 0; i < lines; i++) {
      tracker.visitRun(0, 3 * i, RIGHT, 3 * lines);
      tracker.visitRun(3 * i, 0, DOWN, 3 * lines);
    }
    assertThat(tracker.count()).isEqualTo(2 * lines * 3 * lines - lines * lines);
  }

  @ParameterizedTest
  @MethodSource("thoseWithRuns")
  void aLatticeIsCountedInBatchesOfAnySize(VisitTracker tracker) {
    long side = 3 * 2_000;
    for (int lines = 1; lines <= 2_000; lines++) {
      tracker.visitRun(0, 3 * (lines - 1), RIGHT, side);
      tracker.visitRun(3 * (lines - 1), 0, DOWN, side);
      if (lines < 100 || lines % 100 == 0) {
        assertThat(tracker.count()).isEqualTo(2L * lines * side - (long) lines * lines);
      }
    }
  }

  @Test
  void setOperationsOnBillionsOfCellsMeetNoneOfThem() {
    long lines = 50_000;
    VisitTracker rows = Trackers.adaptive();
    VisitTracker columns = Trackers.runs();
    for (int i = 0; i < lines; i++) {
      rows.visitRun(0, 3 * i, RIGHT, MAX_VALUE);
      columns.visitRun(3 * i, 0, DOWN, MAX_VALUE);
    }
    assertThat(rows.union(columns).count()).isEqualTo(2 * lines * MAX_VALUE - lines * lines);
    assertThat(rows.intersection(columns))
        .hasToString("Visits[2500000000 cells]")
        .isNotInstanceOf(VisitTracker.class);
    assertThat(rows.intersection(columns).stream().limit(3).toList())
        .hasSize(3)
        .allMatch(cell -> cell.x() % 3 == 0 && cell.y() % 3 == 0);
    assertThat(columns.contains(columns.stream().iterator().next())).isTrue();
    assertThat(rows.stream().parallel().findFirst()).isPresent();
  }

  @Test
  void theBitmapSpansManySlabs() {
    VisitTracker tracker = Trackers.bitmap();
    tracker.visitRun(-1_000_000, -1_000_000, DOWN_RIGHT, 3_000_000);
    tracker.visitRun(-1_000_000, -1_000_000, DOWN_RIGHT, 3_000_001);
    assertThat(tracker.count()).isEqualTo(3_000_001);
    assertThat(tracker.bounds())
        .isEqualTo(new Bounds(-1_000_000, -1_000_000, 2_000_000, 2_000_000));
  }

  @ParameterizedTest
  @MethodSource("all")
  void badCallsAreRefused(VisitTracker tracker) {
    assertThatIllegalArgumentException().isThrownBy(() -> tracker.visitRun(0, 0, RIGHT, -1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tracker.visitRun(MAX_VALUE - 99, 0, RIGHT, 101))
        .withMessageContaining("0 to 100 cells");
    assertThatThrownBy(() -> tracker.visitSteps(0, MIN_VALUE, new byte[] {0}, 1))
        .isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> tracker.visitSteps(0, 0, new byte[] {8}, 1))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> tracker.visitSteps(0, 0, new byte[1], 2))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThatIllegalStateException().isThrownBy(tracker::bounds);
    assertThat(tracker.count()).isZero();
  }

  @ParameterizedTest
  @MethodSource("all")
  void severalThreadsMayMakeTheFirstRead(VisitTracker tracker) throws Exception {
    VisitTracker expected = Trackers.bitmap();
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      int x = random.nextInt(5000);
      int y = random.nextInt(5000);
      Direction direction = Direction.values()[random.nextInt(8)];
      tracker.visitRun(x, y, direction, i % 128);
      expected.visitRun(x, y, direction, i % 128);
    }
    CyclicBarrier together = new CyclicBarrier(4);
    Callable<Long> read =
        () -> {
          together.await();
          return tracker.count();
        };
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      for (Future<Long> count : threads.invokeAll(Collections.nCopies(4, read))) {
        assertThat(count.get()).isEqualTo(expected.count());
      }
    } finally {
      threads.shutdown();
    }
  }
}
