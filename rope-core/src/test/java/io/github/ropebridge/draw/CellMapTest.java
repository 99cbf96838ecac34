package io.github.ropebridge.draw;

import static io.github.ropebridge.model.Direction.DOWN;
import static io.github.ropebridge.model.Direction.RIGHT;
import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Trail;
import io.github.ropebridge.draw.pixels.Palette;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellMapTest {
  private static final Visits A = walk(Point.ORIGIN, "R 3, U 1");
  private static final Visits B = walk(new Point(1, -2), "D 2");
  private static final CellMap WIRES =
      CellMap.of(A).with(B, 'o').with(A.intersection(B), 'X').with(List.of(Point.ORIGIN), 's');

  @TempDir Path folder;

  @Test
  void laterLayersLieOnTopAndLeaveTheEarlierMapAsItWas() {
    assertThat(WIRES.text()).isEqualTo(".o..\n.o.#\nsX##\n");
    assertThat(WIRES.with(A, '\u2588').text())
        .isEqualTo(".o..\n.o.\u2588\n" + "\u2588".repeat(4) + "\n");
    assertThat(WIRES.text()).endsWith("sX##\n");
    assertThat(WIRES).hasToString("CellMap[4 layers]");
  }

  @Test
  void aWindowReplacesTheFrameAndAnyEarlierWindow() {
    CellMap cut = WIRES.window(new Bounds(0, 0, 0, 0)).window(new Bounds(1, -1, 4, 1));
    assertThat(cut.with(List.of(new Point(4, 1), new Point(9, 9)), '+').text())
        .isEqualTo("o.#.\nX##.\n...+\n");
  }

  @Test
  void emptySetsTakeNoRoom() throws IOException {
    CellMap empty = CellMap.of(Trackers.adaptive()).with(List.of(), 'o');
    assertThat(empty.text()).isEmpty();
    assertThat(empty.window(new Bounds(5, 5, 6, 5)).text()).isEqualTo("..\n");
    assertThat(empty.with(List.of(new Point(70, -9)), 'x').text()).isEqualTo("x\n");
    assertThat(pixelsOf(0, png(empty))).isZero();
  }

  @Test
  void aSetIsReadWhenDrawnButACollectionIsCopied() {
    Crossing live = RopeBridge.ofKnots(1).start();
    List<Point> marks = new ArrayList<>(List.of(Point.ORIGIN, Point.ORIGIN));
    CellMap map = CellMap.of(live.tailVisits()).with(marks, 's');
    assertThat(map.text()).isEqualTo("s\n");
    live.step(RIGHT);
    marks.add(new Point(0, 1));
    assertThat(map.text()).isEqualTo("s#\n");
  }

  @ParameterizedTest
  @CsvSource({
    "10, U+000A is a control character",
    "27, U+001B is a control character",
    "155, U+009B is a control character",
    "8238, U+202E is a control character",
    "8232, U+2028 is a line separator",
    "55357, U+D83D is half a surrogate pair"
  })
  void aSymbolThatIsNoTextIsRefusedAtOnce(int symbol, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WIRES.with(A, (char) symbol))
        .withMessageContaining(cause);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WIRES.with(List.of(), (char) symbol))
        .withMessageContaining(cause);
  }

  @Test
  void aNullCellIsNamed() {
    assertThatNullPointerException()
        .isThrownBy(() -> WIRES.with(Arrays.asList(Point.ORIGIN, null), 'x'))
        .withMessage("a cell must not be null");
  }

  @Test
  void aSmallWindowNeverListsAHugeSet() {
    Bounds window = new Bounds(1_999_999_999, 0, 2_000_000_001, 0);
    assertThat(CellMap.of(walk(Point.ORIGIN, "R 2000000000")).window(window).text())
        .isEqualTo("##.\n");
    UsersRow row = new UsersRow(2_000_000_001);
    assertThat(CellMap.of(row).window(window).text()).isEqualTo("##.\n");
    assertThat(row.listed).isZero();
  }

  @Test
  void aHugeWindowNeverAsksAboutEachOfItsCells() throws IOException {
    Bounds plane = new Bounds(MIN_VALUE, MIN_VALUE, MAX_VALUE, MAX_VALUE);
    assertThat(pixelsOf(0, png(CellMap.of(new UsersRow(5)).window(plane)))).isPositive();
  }

  @Test
  void theLongMovesOfEveryBuiltInSetAreDrawnWithoutBeingWalked() throws IOException {
    Visits across = walk(Point.ORIGIN, "R 2000000000");
    Visits corner = walk(Point.ORIGIN, "R 2000000000, D 2000000000");
    assertThat(pixelsOf(0, png(CellMap.of(corner)))).isEqualTo(2 * 1024 - 1);
    assertThat(pixelsOf(0, png(CellMap.of(across.union(corner))))).isEqualTo(2 * 1024 - 1);
    assertThat(pixelsOf(0, png(CellMap.of(across.intersection(corner))))).isEqualTo(1024);
  }

  @Test
  void workPastALimitIsRefusedAtOnce() {
    UsersRow row = new UsersRow(2_000_000_000);
    assertThatIllegalStateException()
        .isThrownBy(CellMap.of(row)::text)
        .withMessageContaining("at least 2000000000 cells is past the limit of 10 million");
    assertThatIllegalStateException()
        .isThrownBy(
            WIRES.with(List.of(new Point(9_999, 997)), 'x').with(List.of(new Point(0, 998)), 'x')
                ::text)
        .withMessageContaining("10000 by 1001 cells is past the limit of 10 million");
    assertThatIllegalStateException()
        .isThrownBy(() -> png(CellMap.of(row)))
        .withMessageContaining("past the limit of 100 million; draw a window");
    assertThat(row.listed).isLessThan(1_000_000);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void billionsOfCrossingsAreRefusedButAWindowShowsSome(int thickness) {
    VisitTracker rows = Trackers.adaptive();
    VisitTracker columns = Trackers.adaptive();
    for (int line = 0; line < 150_000; line++) {
      if (line % 3 < thickness) {
        rows.visitRun(0, line, RIGHT, 150_000);
        columns.visitRun(line, 0, DOWN, 150_000);
      }
    }
    CellMap crossings = CellMap.of(rows.intersection(columns));
    assertThatIllegalStateException()
        .isThrownBy(() -> png(crossings))
        .withMessageContaining("crossings one by one is past the limit of 100 million");
    assertThat(crossings.window(new Bounds(2, 0, 3, 0)).text()).isEqualTo(".#\n");
  }

  /** Counting this set would test each of its 100 million crossings. */
  @Test
  void anIntersectionOfThreeLargeSetsIsNeverCounted() {
    VisitTracker rows = Trackers.adaptive();
    VisitTracker columns = Trackers.adaptive();
    VisitTracker diagonals = Trackers.adaptive();
    for (int i = 0; i < 10_000; i++) {
      rows.visitRun(0, 2 * i, RIGHT, 20_000);
      columns.visitRun(2 * i, 0, DOWN, 20_000);
      diagonals.visitRun(4 * i - 20_000, 0, Direction.DOWN_RIGHT, 20_000);
    }
    CellMap all = CellMap.of(rows.intersection(columns).intersection(diagonals));
    assertThat(all.window(new Bounds(0, 0, 4, 2)).text()).isEqualTo("#...#\n.....\n..#..\n");
    assertThatIllegalStateException().isThrownBy(all::text);
    assertThatIllegalStateException().isThrownBy(() -> png(all));
  }

  @Test
  void aPngShowsTheSameCellsAsTheText() throws IOException {
    BufferedImage image = png(WIRES);
    List<String> rows = WIRES.text().lines().toList();
    Palette palette = Palette.distinct(4);
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).length(); column++) {
        int layer = "#oXs".indexOf(rows.get(row).charAt(column));
        int index = layer < 0 ? Palette.EMPTY_CELL : palette.ofLayer(layer);
        assertThat(image.getRGB(26 + 20 * column, 26 + 20 * row) & 0xffffff)
            .isEqualTo(palette.rgb()[index]);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {300, 20_000, 2_000_000_000})
  void aCrossingStaysVisibleWhenScaledDown(int length) throws IOException {
    Visits across = walk(new Point(0, length / 2), "R " + length);
    Visits down = walk(new Point(length / 2, 0), "D " + length);
    CellMap map = CellMap.of(across).with(down, 'o').with(across.intersection(down), 'X');
    assertThat(pixelsOf(2, png(map))).isEqualTo(7 * 7);
  }

  @Test
  void anEnlargedCellHidesNoHigherLayer() throws IOException {
    Visits line = walk(Point.ORIGIN, "R 999");
    assertThat(pixelsOf(1, png(CellMap.of(walk(new Point(500, 1), "")).with(line, 'o'))))
        .isEqualTo(1_000);
  }

  @Test
  void manyScatteredCellsAreNotEnlarged() throws IOException {
    List<Point> lattice =
        IntStream.range(0, 10_000).mapToObj(i -> new Point(i % 100 * 10, i / 100 * 10)).toList();
    assertThat(pixelsOf(1, png(CellMap.of(Trackers.bitmap()).with(lattice, 'o'))))
        .isEqualTo(10_000);
  }

  @Test
  void everyLayerHasAColourOfItsOwnAsFarAsThePaletteGoes() throws IOException {
    CellMap map = CellMap.of(walk(Point.ORIGIN, ""));
    for (int layer = 1; layer < 300; layer++) {
      map = map.with(List.of(new Point(layer % 20, layer / 20)), 'x');
    }
    BufferedImage image = png(map);
    assertThat(
            IntStream.range(0, 300)
                .map(layer -> image.getRGB(26 + 20 * (layer % 20), 26 + 20 * (layer / 20)))
                .distinct())
        .hasSize(251);
  }

  @Test
  void aMissingFolderIsNamed() {
    assertThatIOException()
        .isThrownBy(() -> WIRES.writePng(folder.resolve("no/a.png")))
        .withMessageContaining("its folder does not exist");
  }

  private static Visits walk(Point start, String moves) {
    return Trail.of(start, Moves.parse(moves)).visits();
  }

  private BufferedImage png(CellMap map) throws IOException {
    Path file = folder.resolve("map.png");
    map.writePng(file);
    return ImageIO.read(file.toFile());
  }

  private static long pixelsOf(int layer, BufferedImage image) {
    Palette palette = Palette.distinct(layer + 1);
    int colour = palette.rgb()[palette.ofLayer(layer)];
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    return Arrays.stream(pixels).filter(pixel -> (pixel & 0xffffff) == colour).count();
  }

  /** A user's set, which counts the cells that it has had to list. */
  private static final class UsersRow implements Visits {
    private final int length;
    private long listed;

    UsersRow(int length) {
      this.length = length;
    }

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
        listed++;
        action.accept(x, 0);
      }
    }
  }
}
