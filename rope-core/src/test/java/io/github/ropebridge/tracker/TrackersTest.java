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

import io.github.ropebridge.Crossing;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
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
import org.junit.jupiter.params.provider.ValueSource;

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
  void bitsGiveWayToRunsOnlyOnAPathThatNeverComesBack() {
    AdaptiveTracker away = new AdaptiveTracker();
    AdaptiveTracker near = new AdaptiveTracker();
    for (int i = 0; i < 100_000; i++) {
      away.visitRun(50 * i, i % 2, RIGHT, 50);
      near.visitRun(50 * (i % 20), i % 997, RIGHT, 50);
    }
    assertThat(away.count()).isEqualTo(5_000_000);
    assertThat(away.size()).as("pieces stored").isLessThan(away.count() / 10);
    assertThat(near.size()).as("pieces stored").isEqualTo(near.count());
  }

  @Test
  void scatteredCellsDoNotUseUpTheRoomForShortRuns() {
    AdaptiveTracker tracker = new AdaptiveTracker();
    for (int x = 0; x < 200_000; x++) {
      tracker.visit(2 * x, 0);
    }
    for (int y = 1; y <= 1_000; y++) {
      tracker.visitRun(0, y, RIGHT, 9);
    }
    assertThat(tracker.size()).as("pieces stored").isEqualTo(209_000);
  }

  /** A run for each single step would make a count after each leg of a long walk very slow. */
  @Test
  void aSingleStepIsABitEvenOverBudget() {
    Crossing live = RopeBridge.ofKnots(1).tracker(() -> new AdaptiveTracker(0)).start();
    for (int i = 0; i < 1_000; i++) {
      live.step(RIGHT);
    }
    assertThat(live.tracker(0, AdaptiveTracker.class).halves().runs()).isNull();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 50})
  void aStraightLineTakesLittleMemoryEvenInShortMoves(int steps) {
    Crossing live = RopeBridge.ofKnots(1).start();
    for (int made = 0; made < 1_000_000; made += steps) {
      live.move(Move.right(steps));
    }
    AdaptiveTracker tracker = live.tracker(0, AdaptiveTracker.class);
    assertThat(tracker.bytes()).isLessThan(600_000);
    assertThat(tracker.count()).isEqualTo(1_000_001);
  }

  @ParameterizedTest
  @MethodSource("thoseWithRuns")
  void diagonalsThatPassBillionsOfTimesAreNeverPaired(VisitTracker tracker) {
    int lines = 60_000;
    long length = 4L * lines;
    for (int i = 0; i < lines; i++) {
      tracker.visitRun(-i - lines, i - lines, DOWN_RIGHT, length);
    }
    for (int i = 0; i < lines; i++) {
      tracker.visitRun(i - 2 * lines + 1, i + 2 * lines, UP_RIGHT, length);
      // First one by one through the index, and then all at once.
      if (i < lines / 2 || i == lines - 1) {
        assertThat(tracker.count()).isEqualTo((lines + i + 1) * length);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("all")
  void aVisitWhileCellsAreListedIsNoticed(VisitTracker tracker) {
    tracker.visitRun(0, 0, RIGHT, 10);
    for (Runnable visit :
        List.<Runnable>of(
            () -> tracker.visit(0, 5),
            () -> tracker.visitRun(0, 0, RIGHT, 500),
            () -> tracker.visitSteps(0, 0, new byte[3], 3))) {
      Iterator<Point> cells = tracker.stream().iterator();
      assertThat(tracker.contains(cells.next())).isTrue();
      visit.run();
      assertThatThrownBy(cells::next).isInstanceOf(ConcurrentModificationException.class);
      assertThatThrownBy(() -> tracker.forEach((x, y) -> visit.run()))
          .isInstanceOf(ConcurrentModificationException.class);
    }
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
