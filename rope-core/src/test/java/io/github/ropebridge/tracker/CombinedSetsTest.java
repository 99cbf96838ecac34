package io.github.ropebridge.tracker;

import static io.github.ropebridge.model.Direction.DOWN;
import static io.github.ropebridge.model.Direction.DOWN_RIGHT;
import static io.github.ropebridge.model.Direction.RIGHT;
import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.testing.PathTracker;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A union or an intersection is a value, whose cost follows its runs. */
class CombinedSetsTest {
  /** The links share layers, and a count, a listing or many questions may merge them. */
  @Test
  void everyLinkOfAChainKeepsItsCellsWhileThreadsReadTheOthers() {
    Random random = new Random(1);
    VisitTracker model = Trackers.bitmap();
    List<Visits> links = new ArrayList<>(List.of(Trackers.adaptive()));
    List<Long> counts = new ArrayList<>(List.of(0L));
    List<Point> firstCells = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      Point from = new Point(random.nextInt(1_500), random.nextInt(1_500));
      Direction direction = Direction.values()[random.nextInt(8)];
      int cells = 1 + random.nextInt(i % 3 == 0 ? 600 : 60);
      VisitTracker walk = Trackers.adaptive();
      walk.visitRun(from.x(), from.y(), direction, cells);
      firstCells.add(model.contains(from) ? null : from);
      model.visitRun(from.x(), from.y(), direction, cells);
      links.add(links.get(i).union(walk));
      counts.add(model.count());
      walk.visitRun(0, -5_000, RIGHT, 100);
    }
    IntStream.range(0, 3 * 600)
        .parallel()
        .forEach(
            turn -> {
              int i = turn * 7 % 600;
              Visits link = links.get(i + 1);
              assertThat(turn % 11 == 0 ? link.stream().count() : link.count())
                  .isEqualTo(counts.get(i + 1));
              if (firstCells.get(i) != null) {
                assertThat(link.contains(firstCells.get(i))).isTrue();
                assertThat(links.get(i).contains(firstCells.get(i))).isFalse();
              }
            });
    Visits all = links.get(600).union(links.get(1));
    assertThat(model.stream().allMatch(all::contains)).isTrue();
    assertThat(all.bounds()).isEqualTo(model.bounds());
  }

  @Test
  void aCombinedSetKeepsNoneOfTheSetsThatItWasMadeFrom() {
    List<WeakReference<Visits>> sources = new ArrayList<>();
    Visits all = Trackers.adaptive();
    for (int i = 0; i < 20; i++) {
      sources.add(new WeakReference<>(all));
      all = i % 5 == 4 ? all.intersection(all) : all.union(row(i, sources));
    }
    System.gc();
    assertThat(sources).allMatch(source -> source.refersTo(null));
    assertThat(all.count()).isEqualTo(1_600);
  }

  private static Visits row(int y, List<WeakReference<Visits>> sources) {
    VisitTracker row = Trackers.adaptive();
    row.visitRun(0, y, RIGHT, 100);
    sources.add(new WeakReference<>(row));
    return row;
  }

  @ParameterizedTest
  @EnumSource
  void aUsersCellsThatArriveInLineAreCopiedAsOneRun(Direction direction) {
    PathTracker path = new PathTracker();
    path.visitRun(0, 0, direction, 1_000);
    path.visit(MAX_VALUE, 7);
    path.visit(MIN_VALUE, 7);
    AdaptiveTracker copy = AdaptiveTracker.copyOf(new InOrder(path));
    assertThat(copy.size()).as("pieces stored").isEqualTo(3);
    assertThat(copy.toSet()).isEqualTo(Set.copyOf(path.path));
  }

  private record InOrder(PathTracker cells) implements Visits {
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
      cells.path.forEach(cell -> action.accept(cell.x(), cell.y()));
    }
  }

  @Test
  void aSetIntersectedWithItselfStaysAsItIs() {
    VisitTracker lattice = Trackers.adaptive();
    for (int i = 0; i < 1_000; i++) {
      lattice.visitRun(0, 3 * i, RIGHT, 3_000);
      lattice.visitRun(3 * i, 0, DOWN, 3_000);
    }
    Visits set = lattice;
    for (int i = 0; i < 100; i++) {
      set = set.intersection(set);
    }
    assertThat(set.count()).isEqualTo(5_000_000);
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
  void manyUnionsCostNoMoreThanTheirSets() {
    Visits counted = Trackers.adaptive();
    Visits early = counted;
    Visits uncounted = counted;
    for (int i = 1; i <= 100_000; i++) {
      VisitTracker walk = Trackers.adaptive();
      walk.visitRun(0, i, RIGHT, i % 2 == 0 ? 10 : 100);
      uncounted = walk.union(uncounted);
      counted = counted.union(walk);
      assertThat(counted.count()).isEqualTo(55L * i + 45L * (i % 2));
      early = i == 10 ? counted : early;
    }
    assertThat(uncounted.count()).isEqualTo(counted.count());
    assertThat(early.toSet()).hasSize(550);
  }

  @Test
  void aChainOfIntersectionsIsCheapInAnyOrder() {
    int lines = 50_000;
    VisitTracker rows = Trackers.adaptive();
    VisitTracker columns = Trackers.adaptive();
    VisitTracker small = Trackers.adaptive();
    for (int i = 0; i < lines; i++) {
      rows.visitRun(0, 3 * i, RIGHT, 3L * lines);
      columns.visitRun(3 * i, 0, DOWN, 3L * lines);
    }
    small.visitRun(0, 0, DOWN_RIGHT, 3L * lines);
    Visits lattice = rows.intersection(columns);
    assertThat(
            List.of(
                lattice.intersection(small),
                small.intersection(lattice),
                small.intersection(rows).intersection(columns)))
        .extracting(Visits::count)
        .containsOnly((long) lines);
    assertThat(lattice.intersection(lattice).intersection(rows).count())
        .isEqualTo((long) lines * lines);
  }

  @Test
  void threeSetsOfWhichEveryTwoCrossOftenAreExact() {
    List<VisitTracker> sets = List.of(Trackers.runs(), Trackers.adaptive(), Trackers.runs());
    for (int i = 0; i < 100; i++) {
      sets.get(0).visitRun(0, 2 * i, RIGHT, 300);
      sets.get(1).visitRun(3 * i, 0, DOWN, 300);
      sets.get(2).visitRun(5 * i - 250, 0, DOWN_RIGHT, 300);
    }
    Set<Point> expected = sets.get(0).toSet();
    expected.removeIf(cell -> !sets.get(1).contains(cell) || !sets.get(2).contains(cell));
    Visits all = sets.get(0).intersection(sets.get(1)).intersection(sets.get(2));
    assertThat(all.count()).isEqualTo(expected.size()).isPositive();
    assertThat(all.toSet()).isEqualTo(expected);
  }
}
