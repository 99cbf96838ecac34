package io.github.ropebridge.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Trail;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.PathTracker;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Sets compare, hash and print by their cells. */
class EqualityTest {
  private static final RopeBridge WALKER = RopeBridge.ofKnots(1);

  /** The last two paths have the same size and bounds. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "R 0|R 1",
        "R 3|L 3",
        "R 200, U 3, DL 90|R 200, U 3, DL 91",
        "UR 300, DR 300, L 700, U 400|UR 300, DR 300, L 700, U 401",
        "R 99, D 99|D 99, R 99"
      })
  void setsAreEqualIfTheirCellsAreWhateverStoresThem(String path, String otherPath) {
    for (Visits one : inEveryForm(path)) {
      for (Visits same : inEveryForm(path)) {
        assertThat(one).isEqualTo(same).hasSameHashCodeAs(same);
      }
      assertThat(one).isNotIn(inEveryForm(otherPath));
    }
  }

  private static List<Visits> inEveryForm(String path) {
    Moves moves = Moves.parse(path);
    Visits run = WALKER.simulate(moves).tailVisits();
    Crossing live = WALKER.start();
    live.moveAll(moves);
    List<Visits> forms = new ArrayList<>(List.of(run, live.tailVisits()));
    for (VisitTracker tracker : TrackersTest.all()) {
      run.forEach(tracker::visit);
      forms.add(tracker);
    }
    forms.add(WALKER.tracker(PathTracker::new).simulate(moves).tailVisits());
    forms.add(Visits.copyOf(run.toSet()));
    forms.add(run.union(Visits.copyOf(List.of(Point.ORIGIN))));
    forms.add(run.intersection(run.union(cellsOf("UL 500"))));
    return forms;
  }

  @Test
  void emptySetsAreEqual() {
    Visits none = cellsOf("R 3").intersection(Visits.copyOf(List.of(new Point(9, 9))));
    assertThat(none).isEqualTo(Trackers.runs()).hasSameHashCodeAs(Visits.copyOf(List.of()));
  }

  @Test
  void aUsersOwnTrackerEqualsNoneOfThemEitherWay() {
    PathTracker own = new PathTracker();
    own.visitRun(0, 0, Direction.RIGHT, 4);
    for (Visits ours : inEveryForm("R 3")) {
      assertThat(ours).isNotEqualTo(own);
      assertThat(own).isNotEqualTo(ours);
    }
  }

  @Test
  void aLiveViewComparesAsItIsNow() {
    Crossing live = WALKER.start();
    Visits view = live.tailVisits();
    live.step(Direction.RIGHT);
    assertThat(view).isEqualTo(cellsOf("R 1")).hasSameHashCodeAs(cellsOf("R 1"));
    live.step(Direction.RIGHT);
    assertThat(view).isEqualTo(cellsOf("R 2")).hasSameHashCodeAs(cellsOf("R 2"));
  }

  @Test
  void billionsOfCellsAreComparedWithoutListingThem() {
    Visits line = cellsOf("R 2000000000, D 2000000000");
    Visits inPieces = cellsOf("R 5, L 5, R 2000000000, D 1000000000, D 1000000000");
    assertThat(line).isEqualTo(inPieces).hasSameHashCodeAs(inPieces);
    assertThat(line).isNotEqualTo(cellsOf("D 2000000000, R 2000000000"));

    VisitTracker rows = Trackers.adaptive();
    VisitTracker columns = Trackers.adaptive();
    for (int i = 0; i < 50_000; i++) {
      rows.visitRun(0, 3 * i, Direction.RIGHT, 150_000);
      columns.visitRun(3 * i, 0, Direction.DOWN, 150_000);
    }
    assertThat(rows.intersection(columns)).isEqualTo(columns.intersection(rows));
  }

  @Test
  void setsOfOneSizeMostlyHashApart() {
    Visits walls = cellsOf("R 31, D 31, L 31, U 31");
    List<Visits> sets = new ArrayList<>();
    for (int i = 0; i < 900; i++) {
      Point place = new Point(1 + i % 30, 1 + i / 30);
      sets.add(Trail.of(place, Moves.parse("R 3, U 2")).visits());
      sets.add(Trail.of(place, Moves.parse("R 2000000")).visits());
      sets.add(walls.union(Visits.copyOf(List.of(place))));
    }
    assertThat(sets.stream().map(Visits::hashCode).distinct()).hasSizeGreaterThan(2_600);
  }

  @Test
  void largeSetsOfOneSizeAndBoundsHashApart() {
    Visits walls = cellsOf("R 100000, D 100000, L 100000, U 100000");
    assertThat(IntStream.rangeClosed(1, 100))
        .extracting(i -> walls.union(Visits.copyOf(List.of(new Point(i, 101 - i)))).hashCode())
        .doesNotHaveDuplicates();
  }

  /** Chance alone would give one collision in two tries. */
  @Test
  void theSubsetsOfASmallGridHashApart() {
    IntStream hashes = IntStream.range(0, 1 << 16).map(bits -> onSmallGrid(bits).hashCode());
    assertThat(hashes.distinct().count()).isGreaterThan(65_530);
  }

  private static Visits onSmallGrid(int bits) {
    IntStream cells = BitSet.valueOf(new long[] {bits}).stream();
    return Visits.copyOf(cells.mapToObj(i -> new Point(i % 4, i / 4)).toList());
  }

  @ParameterizedTest
  @EnumSource
  void aRunAcrossTheWholePlaneHashesAsItsPartsDo(Direction way) {
    int x = way.dx() < 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE;
    int y = way.dy() < 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE;
    RunTracker whole = new RunTracker(null);
    whole.visitRun(x, y, way, 1L << 32);
    RunTracker rest = new RunTracker(null);
    rest.visitRun(x + way.dx(), y + way.dy(), way, (1L << 32) - 1);
    assertThat(whole.hashSum()).isEqualTo(CellHash.of(x, y) + rest.hashSum());
  }

  @Test
  void upToAHundredCellsArePrintedInReadingOrder() {
    for (Visits cells : inEveryForm("R 1, U 1, L 2")) {
      assertThat(cells.toString())
          .endsWith("[5 cells: (-1, -1), (0, -1), (1, -1), (0, 0), (1, 0)]");
    }
    assertThat(cellsOf("R 99").toString()).startsWith("Visits[100 cells: (0, 0), ");
    assertThat(cellsOf("R 100")).hasToString("Visits[101 cells]");
  }

  private static Visits cellsOf(String path) {
    return Trail.of(Moves.parse(path)).visits();
  }
}
