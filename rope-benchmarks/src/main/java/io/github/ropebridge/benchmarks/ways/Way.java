package io.github.ropebridge.benchmarks.ways;

import java.util.Locale;
import java.util.function.LongSupplier;

/** A way of calling the library, which must run in 256 MB of heap and gives a number to check. */
public enum Way {
  LISTED_AFTER_EACH_UNION(Unions::listedAfterEach),
  COPIED_AFTER_EACH_UNION(Unions::copiedAfterEach),
  COUNTED_AFTER_EACH_UNION(Unions::countedAfterEach),
  BOUNDED_AFTER_EACH_UNION(Unions::boundedAfterEach),
  COUNTED_AFTER_EACH_UNION_OF_LONG_RUNS(() -> Unions.ofLongRuns(1_000_000, 2)),
  COUNTED_AFTER_EACH_UNION_OF_CROSSING_RUNS(() -> Unions.ofLongRuns(1, 4)),
  MANY_RUNNING_UNIONS(Unions::manyRunning),
  BASE_ASKED_BETWEEN_ITS_UNIONS(Unions::baseAskedBetween),
  ONE_UNION_ASKED_OFTEN(Unions::askedOften),
  HUGE_UNION_OF_RUNS_ASKED_OFTEN(Unions::hugeAskedOften),
  MANY_UNIONS_OF_ONE_BASE(Unions::ofOneBase),
  EVERY_UNION_KEPT_AND_THEN_COUNTED(Unions::keptAndThenCounted),
  EVERY_UNION_KEPT_AND_THEN_ASKED(Unions::keptAndThenAsked),
  SMALL_UNIONS_WITH_A_HUGE_SET(Unions::withHugeSet),
  UNION_OF_A_FORWARDING_TRACKER(() -> Unions.ofUsersTracker(100_000_000, false)),
  UNION_OF_A_TRACKER_THAT_PASSES_ON_CELLS(() -> Unions.ofUsersTracker(100_000_000, true)),
  INTERSECTION_OF_SIXTY_KNOTS(Intersections::ofSixtyKnots),
  INTERSECTION_OF_UNRELATED_WALKS(Intersections::ofUnrelatedWalks),
  INTERSECTION_WITH_ITSELF(Intersections::withItself),
  INTERSECTION_ASKED_OFTEN(Intersections::askedOften),
  UNIONS_AND_INTERSECTIONS_BY_TURNS(Intersections::byTurnsWithUnions),
  SHORT_MOVES_AFTER_SINGLE_STEPS(() -> Runs.shortMovesAfter("R 1", 200_000)),
  SHORT_MOVES_AFTER_SCATTERED_STEPS(() -> Runs.shortMovesAfter("R 1000, D 1", 20_000)),
  SHORT_MOVES_AMONG_LONG_ONES(Runs::shortAmongLong),
  SHORT_RUNS_ALL_OVER_A_BOARD(Runs::allOverABoard),
  HUGE_SET_COUNTED_A_FEW_TIMES(Runs::hugeSetCountedAFewTimes),
  HUGE_SET_COUNTED_AFTER_EACH_TALL_RUN(Runs::tallRunsAcrossRows),
  HUGE_SET_LISTED(Runs::hugeSetListed),
  EARLY_CELLS_OF_A_HUGE_TRAIL(() -> Runs.firstSteps(50, 1_000)),
  ANY_CELLS_OF_A_HUGE_TRAIL(() -> Runs.firstSteps(10_000, Integer.MAX_VALUE)),
  EVERY_CORNER_OF_A_HUGE_SPIRAL(Runs::everyCornerOfASpiral),
  DOUBLE_SPACED_TEXT(Runs::doubleSpaced);

  @SuppressWarnings("ImmutableEnumChecker") // None has state.
  private final LongSupplier program;

  Way(LongSupplier program) {
    this.program = program;
  }

  /** Runs the named ways, and prints for each its answer and its milliseconds. */
  public static void main(String[] names) {
    for (String name : names) {
      long began = System.nanoTime();
      long answer = valueOf(name).program.getAsLong();
      System.out.println(answer + " " + (System.nanoTime() - began) / 1_000_000);
    }
  }

  public String title() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
