package io.github.ropebridge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.benchmarks.comparison.ScoreTable;
import io.github.ropebridge.benchmarks.comparison.TrackerScore;
import io.github.ropebridge.tracker.VisitTracker;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareTrackersTest {
  private static final String OWN = CompareTrackersTest.class.getName() + "$";
  private static final String SAMPLE = "../rope-core/examples/sample.txt";

  /** The first tracker that anyone writes. */
  static class Grid implements VisitTracker {
    final boolean[][] cells = new boolean[100][100];
    long count;

    @Override
    public void visit(int x, int y) {
      count += cells[y + 50][x + 50] ? 0 : 1;
      cells[y + 50][x + 50] = true;
    }

    @Override
    public long count() {
      return count;
    }

    @Override
    public boolean contains(int x, int y) {
      return cells[y + 50][x + 50];
    }

    @Override
    public void forEach(CellConsumer action) {
      for (int i = 0; i < 100 * 100; i++) {
        if (cells[i / 100][i % 100]) {
          action.accept(i % 100 - 50, i / 100 - 50);
        }
      }
    }
  }

  static class OffByOne extends Grid {
    @Override
    public long count() {
      return count + 1;
    }
  }

  static class AlwaysYes extends Grid {
    @Override
    public boolean contains(int x, int y) {
      return true;
    }
  }

  static class ListsNothing extends Grid {
    @Override
    public void forEach(CellConsumer action) {}
  }

  static class Throws extends Grid {
    @Override
    public void visit(int x, int y) {
      throw new IllegalStateException("two\nlines");
    }
  }

  static class Greedy extends Grid {
    @Override
    public void visit(int x, int y) {
      count += new long[Integer.MAX_VALUE - 8].length;
    }
  }

  private record Outcome(int status, String out, String err) {}

  @Test
  void aFixedGridCompetesOnTheUsersOwnMoves() {
    Outcome outcome = run("--input " + SAMPLE + " --knots 2 --quick --csv --against bitmap @Grid");
    assertThat(outcome.status).as(outcome.err).isZero();
    assertThat(outcome.out.lines().toList())
        .hasSize(3)
        .startsWith("path,tracker,ns_per_cell,error_ns,ratio,bytes_per_cell,too_close_to")
        .anyMatch(line -> line.matches("input,bitmap,[0-9.]+,,[0-9.]+,[1-9][0-9.]*,.*"))
        .anyMatch(line -> line.startsWith("input," + OWN + "Grid,"));
    assertThat(outcome.err.lines())
        .allMatch(line -> line.matches("[01]/2 done, about \\d+ s left: .+"));
  }

  @Test
  void helpListsTheOptionsAndTheRivals() {
    Outcome outcome = run("--help");
    assertThat(outcome.status).isZero();
    assertThat(outcome.out).contains("--input", "--knots", "--quick", "--csv", "LongOpenHashSet");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2|com.example.Missing|not on the class path",
        "2|--against nobody|nobody is not on the class path",
        "2|--against hashset|rivals adaptive, bitmap, runs, HashSet, LongOpenHashSet,"
            + " Roaring64NavigableMap and Roaring64Bitmap;",
        "2|--fast|Unknown option",
        "2|--knots 0|1 to 100000",
        "1|--input missing.txt|missing.txt: no such file",
        "1|--input pom.xml|line 1, column 1",
        "1|@Grid|with --input FILE",
        "1|--input % @OffByOne|count() was 37 instead of 36",
        "1|--input % io.github.ropebridge.benchmarks.CompareTrackersTest.OffByOne|count() was 37",
        "1|--input % @OffByOne|TrackerContract.verify",
        "1|--input % @AlwaysYes|was true",
        "1|--input % @ListsNothing|forEach",
        "1|--input % @Throws|IllegalStateException: two lines",
        "1|--input % @Greedy|ran out of memory"
      })
  void aFailureIsOneLineAndNoResult(int status, String arguments, String cause) {
    Outcome outcome = run(arguments.replace("%", SAMPLE));
    assertThat(outcome.status).isEqualTo(status);
    assertThat(outcome.out).isEmpty();
    assertThat(outcome.err.lines().filter(line -> !line.contains(" s left: ")))
        .singleElement()
        .asString()
        .contains(cause);
  }

  @Test
  void aTableRunsFromFastestToSlowest() {
    List<TrackerScore> scores =
        List.of(
            new TrackerScore("slow", 250, OptionalDouble.of(12.34), 66.6),
            new TrackerScore("fast", 2.5, OptionalDouble.of(0.25), 1.9));
    assertThat(new ScoreTable("dense", 2, 12_345, scores).text())
        .isEqualTo(
            """
            dense: 12,345 cells, visited by knot 1
            Rows share ranks if their errors overlap.
            Rank   Tracker   ns/cell      error  ratio to fastest  bytes/cell  time (log scale)
            1      fast          2.5    +/-0.25                1x         1.9  #
            2      slow          250      +/-12              100x          67  #################
            """);
  }

  @Test
  void rowsWhoseErrorsOverlapShareTheirRanks() {
    List<TrackerScore> scores =
        List.of(
            new TrackerScore("a", 0.0407, OptionalDouble.of(0.088), 1),
            new TrackerScore("b", 0.129, OptionalDouble.of(0.16), 1),
            new TrackerScore("c", 4, OptionalDouble.of(1), 1));
    ScoreTable table = new ScoreTable("dense", 2, 1, scores);
    assertThat(table.text()).contains("1-2    a", "1-2    b", "3      c", "3.17x");
    assertThat(table.csv().lines())
        .extracting(row -> row.split(",", -1)[6])
        .containsExactly("b", "a", "");
  }

  /** Here c is close to both b and d, which are not close to each other. */
  @Test
  void aQuickTableClaimsNoErrorAndTiesRowsByTheirRatio() {
    List<TrackerScore> scores =
        List.of(quick("a", 3), quick("b", 24), quick("c", 36), quick("d", 60));
    ScoreTable table = new ScoreTable("input", 10, 36, scores);
    assertThat(table.text())
        .isEqualTo(
            """
            input: 36 cells, visited by knot 9
            Rows share ranks if they are within 2x, as these figures are rough.
            Rank   Tracker   ns/cell  ratio to fastest  bytes/cell  time (log scale)
            1      a               3                1x           1  #
            2-3    b              24                8x           1  ########
            2-4    c              36               12x           1  ##########
            3-4    d              60               20x           1  ###########
            """);
    assertThat(table.csv()).contains("input,c,36,,12,1,b d\n");
  }

  private static TrackerScore quick(String name, double nanos) {
    return new TrackerScore(name, nanos, OptionalDouble.empty(), 1);
  }

  private static Outcome run(String arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        CompareTrackers.run(
            arguments.replace("@", OWN).split(" ", -1),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
