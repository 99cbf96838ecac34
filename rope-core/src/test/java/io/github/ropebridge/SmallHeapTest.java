package io.github.ropebridge;

import static io.github.ropebridge.model.Direction.DOWN;
import static io.github.ropebridge.model.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.engine.CompiledRule;
import io.github.ropebridge.engine.PathRecorder;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Programs that fit in 32 MB only as long as nothing piles up behind their values. */
class SmallHeapTest {
  /** They take turns in one JVM. If one overflows, the stack trace names it. */
  @Test
  void eachProgramFits() throws Exception {
    String classes = Java.CLASSES + File.pathSeparator + Java.TEST_CLASSES;
    String answers =
        """
        listedAfterEachUnion 2502500
        manyRunningUnions 2000
        manyUnionsOfOneBase 20010000
        everyUnionKept 999950000
        everyUnionKeptAndAsked 499500
        unionOfAUsersLine 20000005
        hugeUnionAskedOften 100000
        rowsCrossedByColumns 90000000
        firstRevisitOfASpiral 0
        hugeSetCountedAFewTimes 76801000
        lastCellsOfAHugeTrail 100000
        trailPastItsLimit the path has more than 100 million moves
        """;
    assertThat(
            Java.run(Java.command("-Xms32m", "-Xmx32m", "-cp", classes, Programs.class.getName())))
        .isEqualTo(new Java.Outcome(0, answers, ""));
  }

  static final class Programs {
    public static void main(String[] args) {
      print("listedAfterEachUnion", listedAfterEachUnion());
      print("manyRunningUnions", manyRunningUnions());
      print("manyUnionsOfOneBase", manyUnionsOfOneBase());
      print("everyUnionKept", everyUnionKept());
      print("everyUnionKeptAndAsked", everyUnionKeptAndAsked());
      print("unionOfAUsersLine", new UsersLine(20_000_000).union(dash(1)).count());
      print("hugeUnionAskedOften", hugeUnionAskedOften());
      print("rowsCrossedByColumns", rowsCrossedByColumns());
      print("firstRevisitOfASpiral", spiral(300_000).firstRevisit().stream().count());
      print("hugeSetCountedAFewTimes", hugeSetCountedAFewTimes());
      print("lastCellsOfAHugeTrail", lastCellsOfAHugeTrail());
      print("trailPastItsLimit", trailPastItsLimit());
    }

    private static void print(String program, Object answer) {
      System.out.println(program + " " + answer);
    }

    /** Five cells, far from those of any other number. */
    private static Visits dash(int number) {
      VisitTracker dash = Trackers.adaptive();
      dash.visitRun(0, 300 * number, RIGHT, 5);
      return dash;
    }

    private static long listedAfterEachUnion() {
      long[] cells = {0};
      Visits all = Trackers.adaptive();
      for (int i = 0; i < 1_000; i++) {
        all = all.union(dash(i));
        all.forEach((x, y) -> cells[0]++);
      }
      return cells[0];
    }

    private static long manyRunningUnions() {
      Visits small = dash(0);
      Visits[] running = new Visits[400];
      Arrays.fill(running, small);
      for (int round = 0; round < 1_000; round++) {
        Arrays.setAll(running, i -> running[i].union(small));
      }
      return Arrays.stream(running).mapToLong(Visits::count).sum();
    }

    private static long manyUnionsOfOneBase() {
      Visits base =
          IntStream.range(0, 2_000).mapToObj(Programs::dash).reduce(Visits::union).orElseThrow();
      Visits[] kept = new Visits[2_000];
      Arrays.setAll(kept, i -> base.union(dash(-1 - i)));
      return Arrays.stream(kept).mapToLong(Visits::count).sum();
    }

    /** The layers' trackers do not all fit, so some are collected and made again. */
    private static long everyUnionKept() {
      Visits[] links = new Visits[20_000];
      Arrays.setAll(links, i -> i == 0 ? Trackers.adaptive() : links[i - 1].union(dash(i)));
      return Arrays.stream(links).mapToLong(Visits::count).sum();
    }

    /** The queries pay for a merged copy of each link, and those copies do not all fit. */
    private static long everyUnionKeptAndAsked() {
      Visits[] links = new Visits[1_000];
      Arrays.setAll(links, i -> i == 0 ? Trackers.adaptive() : links[i - 1].union(dash(i)));
      return Arrays.stream(links)
          .mapToLong(
              link -> IntStream.range(0, 2_000).filter(i -> link.contains(0, 300 * i)).count())
          .sum();
    }

    private static long hugeSetCountedAFewTimes() {
      VisitTracker stairs = Trackers.adaptive();
      for (int i = 0; i < 150_000; i++) {
        stairs.visitRun(64 * i, 64 * i, RIGHT, 64);
        stairs.visitRun(64 * i + 64, 64 * i, DOWN, 64);
      }
      long sum = 0;
      for (int i = 1; i <= 4; i++) {
        stairs.visitRun(0, -i, RIGHT, 100);
        sum += stairs.count();
      }
      return sum;
    }

    private static long hugeUnionAskedOften() {
      Visits all = rows(0, 280_000);
      for (int i = 1; i <= 13; i++) {
        all = all.union(rows(1_000 * i, 17_000));
      }
      Visits union = all;
      return IntStream.range(0, 100_000).filter(y -> union.contains(0, y)).count();
    }

    private static VisitTracker rows(int x, int count) {
      VisitTracker rows = Trackers.runs();
      for (int y = 0; y < count; y++) {
        rows.visitRun(x, y, RIGHT, 100);
      }
      return rows;
    }

    /** Each column passes every row, which soon pays for a tree. */
    private static long rowsCrossedByColumns() {
      VisitTracker cells = rows(0, 300_000);
      long count = cells.count();
      for (int x = 1_000; x < 1_200; x++) {
        cells.visitRun(x, 0, DOWN, 300_000);
        count = cells.count();
      }
      return count;
    }

    private static Trail spiral(int turns) {
      List<Direction> ways = List.of(RIGHT, DOWN, Direction.LEFT, Direction.UP);
      return Trail.of(
          IntStream.range(0, turns).mapToObj(i -> new Move(ways.get(i % 4), i / 2 + 1)).toList());
    }

    /**
     * The follower turns on each step, and its moves would not fit, so it must be refused first.
     */
    private static String trailPastItsLimit() {
      int limit = 7_000_000;
      FollowRule zigzag =
          (leader, before) -> new Point(Integer.signum(leader.x()), leader.y() > 0 ? 1 : -1);
      Moves moves = Moves.of(Move.right(limit + 1));
      try {
        return "size "
            + PathRecorder.pathOf(1, Rope.of(2), CompiledRule.of(zigzag), moves, limit).size();
      } catch (IllegalArgumentException refusal) {
        return refusal.getMessage();
      }
    }

    /** The searches soon pay for an index, which must fit beside the trail. */
    private static long lastCellsOfAHugeTrail() {
      int pairs = 400_000;
      Moves stairs = Moves.parse("R 1\nD 1\n".repeat(pairs));
      Trail trail = RopeBridge.ofKnots(1).track().simulate(stairs).trail(0);
      return IntStream.range(pairs - 100_000, pairs)
          .filter(i -> trail.firstStepAt(new Point(i, i)).orElseThrow() == 2L * i)
          .count();
    }
  }

  private record UsersLine(int length) implements Visits {
    @Override
    public long count() {
      return length;
    }

    @Override
    public boolean contains(int x, int y) {
      return y == 0 && 0 <= x && x < length;
    }

    @Override
    public void forEach(CellConsumer action) {
      for (int x = 0; x < length; x++) {
        action.accept(x, 0);
      }
    }
  }
}
