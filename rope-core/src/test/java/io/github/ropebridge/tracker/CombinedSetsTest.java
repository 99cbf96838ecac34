package io.github.ropebridge.tracker;

import static io.github.ropebridge.model.Direction.DOWN;
import static io.github.ropebridge.model.Direction.DOWN_RIGHT;
import static io.github.ropebridge.model.Direction.RIGHT;
import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.Trail;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.PathTracker;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A union or an intersection is a value, whose cost follows its runs. */
class CombinedSetsTest {
  /**
   * One link of a chain of unions, and what must be true of it.
   *
   * @param start the first cell of the walk that this link added
   * @param isStartNew whether no earlier walk had that cell
   */
  private record Link(
      Visits before, Visits union, long count, long hashSum, Point start, boolean isStartNew) {
    void check(boolean byListing) {
      assertThat(byListing ? union.stream().count() : union.count()).isEqualTo(count);
      assertThat(union.hashCode()).isEqualTo(Long.hashCode(hashSum));
      assertThat(union.contains(start)).isTrue();
      assertThat(before.contains(start)).isEqualTo(!isStartNew);
    }
  }

  /** The links share layers, and a count, a listing or many questions may merge them. */
  @Test
  void everyLinkOfAChainKeepsItsCellsWhileThreadsReadTheOthers() {
    BitmapTracker allCells = new BitmapTracker();
    List<Link> chain = chainOfRandomWalks(600, allCells);

    // Each link is read three times, in no order. Now and then one is listed, which merges it.
    List<Link> reads = new ArrayList<>();
    Collections.nCopies(3, chain).forEach(reads::addAll);
    Collections.shuffle(reads, new Random(2));
    IntStream.range(0, reads.size())
        .parallel()
        .forEach(i -> reads.get(i).check(/* byListing= */ i % 11 == 0));

    Visits lastWithFirst = chain.get(chain.size() - 1).union.union(chain.get(0).union);
    assertThat(allCells.stream().allMatch(lastWithFirst::contains)).isTrue();
    assertThat(lastWithFirst.bounds()).isEqualTo(allCells.bounds());
  }

  /** Every third walk may be long enough to be kept by its ends. Each also goes into a model. */
  private static List<Link> chainOfRandomWalks(int length, BitmapTracker model) {
    Random random = new Random(1);
    List<Link> chain = new ArrayList<>();
    Visits before = Trackers.adaptive();
    for (int i = 0; i < length; i++) {
      Point start = new Point(random.nextInt(1_500), random.nextInt(1_500));
      Direction direction = Direction.values()[random.nextInt(8)];
      int cells = 1 + random.nextInt(i % 3 == 0 ? 600 : 60);
      boolean isStartNew = !model.contains(start);
      model.visitRun(start.x(), start.y(), direction, cells);

      VisitTracker walk = Trackers.adaptive();
      walk.visitRun(start.x(), start.y(), direction, cells);
      Visits union = before.union(walk);
      walk.visitRun(0, -5_000, RIGHT, 100); // The union has made its copy, and must not see this.

      chain.add(new Link(before, union, model.count(), model.hashSum(), start, isStartNew));
      before = union;
    }
    return chain;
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
    for (Visits all :
        List.of(
            lattice.intersection(small),
            small.intersection(lattice),
            small.intersection(rows).intersection(columns))) {
      assertCount(all, lines);
    }
    // Here the first two sets are the rows and the columns, so only another pair can be replaced.
    assertCount(lattice.intersection(lattice).intersection(rows), (long) lines * lines);
  }

  /** Three sets would be counted crossing by crossing, so the test would hang rather than fail. */
  private static void assertCount(Visits intersection, long cells) {
    assertThat(((Intersection) intersection).sets.size()).as("sets kept").isLessThanOrEqualTo(2);
    assertThat(intersection.count()).isEqualTo(cells);
  }

  @Test
  void aFewCellsAreLookedUpInALargeSetWithoutCopyingIt() {
    Visits large = Trail.of(Moves.parse("R 100, D 100\n".repeat(10_000))).visits();
    Visits few = Trail.of(new Point(99, -1), Moves.parse("D 2, R 2")).visits();
    for (Visits both : List.of(large.intersection(few), few.intersection(large))) {
      assertThat(((Intersection) both).bytes()).isLessThan(1_000);
      assertThat(both.toSet()).containsOnly(new Point(99, 0), new Point(100, 1));
    }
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

  @Test
  void plainPointsAreCopiedIntoASetThatCombinesWithOthers() {
    Point corner = new Point(MIN_VALUE, MAX_VALUE);
    List<Point> points = new ArrayList<>(List.of(new Point(2, 0), corner, new Point(2, 0)));
    Visits walls = Visits.copyOf(points);
    points.clear();
    Visits walk = Trail.of(Moves.parse("R 3")).visits();

    assertThat(walls.count()).isEqualTo(2);
    assertThat(walls).isNotInstanceOf(VisitTracker.class);
    assertThat(walls.stream()).containsExactlyInAnyOrder(new Point(2, 0), corner);
    assertThat(walls.bounds()).isEqualTo(new Bounds(MIN_VALUE, 0, 2, MAX_VALUE));
    assertThat(walk.intersection(walls).toSet()).containsOnly(new Point(2, 0));
    assertThat(walls.union(walk).count()).isEqualTo(5);
  }

  @Test
  void scatteredPointsStaySmallWhenCombined() {
    Random random = new Random(1);
    List<Point> points =
        Stream.generate(() -> new Point(random.nextInt(), 1 + random.nextInt(MAX_VALUE)))
            .limit(20_000)
            .toList();
    Visits all = Visits.copyOf(points);
    Visits few = Visits.copyOf(points.subList(0, 500));
    Visits line = Trail.of(Moves.parse("R 2000000000")).visits();

    assertSmall(all.union(line), 2_000_020_001L, 20_000);
    assertSmall(all.intersection(line), 0, 20_000);
    assertSmall(all.intersection(all).union(few), 20_000, 20_000);
    assertSmall(all.union(line).intersection(few), 500, 500);
  }

  private static void assertSmall(Visits set, long cells, int points) {
    assertThat(set.count()).isEqualTo(cells);
    assertThat(((BuiltInVisits) set).bytes()).isLessThan(20L * points + 1_000);
  }

  /** As runs, they would make a running total of such batches many times slower. */
  @Test
  void aFewPointsOnAGridStayBits() {
    Random random = new Random(1);
    List<Point> batch =
        Stream.generate(() -> new Point(random.nextInt(5_000), random.nextInt(5_000)))
            .limit(50)
            .toList();
    assertThat(AdaptiveTracker.copyOf(Visits.copyOf(batch)).halves().runs()).isNull();
  }

  /** In the order of a hash table, each cell is far from the one before it. */
  @Test
  void neighbouringCellsStayBitsInWhateverOrderTheyAreListed() {
    PathTracker path = new PathTracker();
    Trail.of(Moves.parse("R 40, D 40\n".repeat(500))).visits().forEach(path::visit);
    Collections.shuffle(path.path, new Random(1));
    for (Visits cells : List.of(new InOrder(path), Visits.copyOf(path.path))) {
      assertThat(AdaptiveTracker.copyOf(cells).halves().runs()).isNull();
    }
  }
}
