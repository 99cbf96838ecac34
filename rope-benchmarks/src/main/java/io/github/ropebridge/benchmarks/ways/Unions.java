package io.github.ropebridge.benchmarks.ways;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** The ways that make and read unions. */
final class Unions {
  private static final int BOARD = 10_000;

  private Unions() {}

  static long listedAfterEach() {
    Walks walks = new Walks();
    return chain(3_000, () -> walks.shortWalk(BOARD), Walks::listed);
  }

  static long copiedAfterEach() {
    Walks walks = new Walks();
    return chain(12_000, () -> walks.walk(10, 6, 3), all -> all.toSet().size());
  }

  static long countedAfterEach() {
    Walks walks = new Walks();
    return chain(50_000, () -> walks.shortWalk(BOARD), Visits::count);
  }

  static long boundedAfterEach() {
    Walks walks = new Walks();
    return chain(50_000, () -> walks.shortWalk(BOARD), all -> all.bounds().width());
  }

  static long ofLongRuns(int board, int moves) {
    Walks walks = new Walks();
    return chain(10_000 / moves, () -> walks.walk(board, moves, 100_000), Visits::count);
  }

  static long withHugeSet() {
    Walks walks = new Walks();
    Visits all = Walks.stairs(1_500_000);
    long sum = 0;
    for (int i = 0; i < 10; i++) {
      all = all.union(walks.walk(BOARD, 20, 200));
      sum += all.count();
    }
    return sum;
  }

  private static long chain(int unions, Supplier<Visits> next, ToLongFunction<Visits> read) {
    Visits all = next.get();
    long sum = 0;
    for (int i = 0; i < unions; i++) {
      all = all.union(next.get());
      sum += read.applyAsLong(all);
    }
    return sum;
  }

  static long manyRunning() {
    Visits small = new Walks().shortWalk(100);
    Visits[] running = new Visits[400];
    Arrays.fill(running, small);
    for (int round = 0; round < 5_000; round++) {
      Arrays.setAll(running, i -> running[i].union(small));
    }
    return Arrays.stream(running).mapToLong(Visits::count).sum();
  }

  static long baseAskedBetween() {
    Walks walks = new Walks();
    Visits base = base(walks, 1_000);
    long sum = 0;
    for (int i = 0; i < 2_000; i++) {
      sum += walks.hits(base, BOARD, 10) + base.union(walks.shortWalk(BOARD)).count();
    }
    return sum;
  }

  static long askedOften() {
    Walks walks = new Walks();
    return walks.hits(base(walks, 500), BOARD, 30_000_000);
  }

  /** Just too large for a flat copy to be safe, so every question asks fourteen layers. */
  static long hugeAskedOften() {
    Visits all = rows(0, 1_800_000);
    for (int i = 1; i <= 13; i++) {
      all = all.union(rows(700 * i, 110_000));
    }
    return new Walks().hits(all, BOARD, 3_000_000);
  }

  private static Visits rows(int x, int count) {
    VisitTracker rows = Trackers.runs();
    for (int y = 0; y < count; y++) {
      rows.visitRun(x, y, Direction.RIGHT, 100);
    }
    return rows;
  }

  static long ofOneBase() {
    Walks walks = new Walks();
    Visits base = base(walks, 1_023);
    List<Visits> kept = new ArrayList<>();
    for (int i = 0; i < 20_000; i++) {
      kept.add(base.union(walks.shortWalk(BOARD)));
    }
    return kept.stream().mapToLong(Visits::count).sum();
  }

  private static Visits base(Walks walks, int unions) {
    Visits all = walks.shortWalk(BOARD);
    for (int i = 0; i < unions; i++) {
      all = all.union(walks.shortWalk(BOARD));
    }
    return all;
  }

  static long keptAndThenCounted() {
    return links(new Walks(), 50_000).stream().mapToLong(Visits::count).sum();
  }

  static long keptAndThenAsked() {
    Walks walks = new Walks();
    return links(walks, 2_000).stream().mapToLong(link -> walks.hits(link, BOARD, 10_000)).sum();
  }

  private static List<Visits> links(Walks walks, int unions) {
    List<Visits> kept = new ArrayList<>(List.of(walks.shortWalk(BOARD)));
    for (int i = 0; i < unions; i++) {
      kept.add(kept.get(i).union(walks.shortWalk(BOARD)));
    }
    return kept;
  }

  static long ofUsersTracker(int steps, boolean wrapsAction) {
    Visits own =
        Walks.WALKER
            .tracker(() -> new Forwarding(Trackers.runs(), wrapsAction))
            .simulate(List.of(new Move(Direction.RIGHT, steps)))
            .tailVisits();
    return own.union(new Walks().shortWalk(1)).count();
  }

  /** A user's tracker, which hands on the action of {@code forEach} or else each cell. */
  private record Forwarding(VisitTracker cells, boolean wrapsAction) implements VisitTracker {
    @Override
    public void visit(int x, int y) {
      cells.visit(x, y);
    }

    @Override
    public void visitRun(int x, int y, Direction direction, long length) {
      cells.visitRun(x, y, direction, length);
    }

    @Override
    public long count() {
      return cells.count();
    }

    @Override
    public boolean contains(int x, int y) {
      return cells.contains(x, y);
    }

    @Override
    public void forEach(CellConsumer action) {
      cells.forEach(wrapsAction ? (x, y) -> action.accept(x, y) : action);
    }
  }
}
