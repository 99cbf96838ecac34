package io.github.ropebridge.draw;

import static io.github.ropebridge.testing.Fixtures.LARGE;
import static io.github.ropebridge.testing.Fixtures.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.draw.Drawing.Style;
import io.github.ropebridge.engine.CompiledRule;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class TextDrawingTest {
  private static final RopeBridge TWO = RopeBridge.ofKnots(2);

  static List<Path> drawings() throws IOException {
    return Fixtures.visibleFilesIn(Fixtures.path("drawings")).stream()
        .filter(file -> file.toString().contains("-knots."))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("drawings")
  void theExamplesMatchByteForByte(Path file) throws IOException {
    List<String> name = List.of(file.getFileName().toString().split("[.-]", -1));
    Drawing drawing =
        Drawing.of(
                RopeBridge.ofKnots(Integer.parseInt(name.get(1))),
                name.get(0).equals("small") ? SMALL : LARGE)
            .style(Style.valueOf(name.get(3).toUpperCase(Locale.ROOT)));
    assertThat(name.get(4).equals("map") ? drawing.map() : trace(drawing))
        .isEqualTo(Files.readString(file));
  }

  @ParameterizedTest
  @CsvSource({
    "1, .H.",
    "2, .TH.",
    "3, .21H.",
    "10, .987654321H.",
    "11, .T987654321H.",
    "13, .T**987654321H."
  })
  void labelsDependOnTheLength(int knots, String row) {
    assertThat(Drawing.sketch(Rope.of(knots).move(Move.right(20))).lines())
        .hasSize(3)
        .element(1)
        .isEqualTo(row);
  }

  @Test
  void aRangeFarIntoALongMoveIsReachedAtOnce() throws IOException {
    Drawing drawing =
        Drawing.of(TWO, Moves.parse("R 2000000000, L 0, U 1"))
            .followHead(3, 3)
            .steps(2_000_000_000, Long.MAX_VALUE);
    assertThat(trace(drawing))
        .isEqualTo("== R 2000000000 ==\n\n...\nTH.\n...\n\n== U 1 ==\n\n...\n.H.\nT..\n");
    assertThat(drawing.frames()).containsExactly("...\nTH.\n...\n", "...\n.H.\nT..\n");
    assertThat(drawing.map()).isEqualTo("...\n...\n#..\n");
  }

  @Test
  void aParallelStreamOfFramesStaysLazy() {
    Drawing drawing = Drawing.of(TWO, Moves.parse("R 2000000000")).followHead(3, 1);
    assertThat(drawing.frames().parallel().findFirst()).contains(".H.  (H covers T, s)\n");
    assertThat(drawing.frames().parallel().limit(2).toList()).hasSize(2);
  }

  @Test
  void aResumedRopeIsDrawnWholeWithTheStartUnderItsHead() {
    Rope apart = new Rope(List.of(Point.ORIGIN, new Point(-4, 1)));
    Drawing drawing = Drawing.of(RopeBridge.of(apart), Moves.parse("R 1"));
    assertThat(drawing.map()).isEqualTo(".#..s.\n#.....\n");
    assertThat(drawing.frames()).endsWith(".T..sH\n......\n");
  }

  @Test
  void framesOfSingleRopesMeasureTheRunOnce() {
    int[] calls = {0};
    RopeBridge untabled =
        TWO.rule(
            (leader, before) -> {
              calls[0]++;
              return FollowRule.slack(40).step(leader, before);
            });
    Drawing drawing = Drawing.of(untabled, SMALL);
    String first = drawing.frame(Rope.of(2));
    calls[0] = 0;
    assertThat(drawing.frame(Rope.of(2))).isEqualTo(first);
    assertThat(calls).containsExactly(0);
  }

  @Test
  void anAnimationShowsTheTrailTheMoveAndTheCount() {
    List<String> frames = new ArrayList<>();
    Drawing.of(TWO, Moves.parse("R 4, U 1")).followHead(9, 3).animate(frames::add);
    assertThat(frames)
        .hasSize(6)
        .startsWith("visited 1 | start | step 0 of 5\n.........\n....H....\n.........\n")
        .endsWith("visited 4 | U 1 (move 2 of 2) | step 5 of 5\n.........\n....H....\ns##T.....\n");
    frames.clear();
    Drawing.of(TWO, Moves.parse("R 2000000000")).followHead(5, 1).animate(frames::add);
    assertThat(frames).hasSize(600);
    assertThat(frames.get(599)).startsWith("visited 2000000000 |").endsWith("\n#TH..\n");
  }

  @Test
  void aFixedWindowClipsTheDrawing() {
    Drawing drawing =
        Drawing.of(TWO, Moves.parse("L 1000000000, R 2000000000")).window(new Bounds(-1, -1, 2, 0));
    assertThat(drawing.map()).isEqualTo("....\n#s##\n");
    assertThat(drawing.frame(new Rope(List.of(new Point(9, 9), Point.ORIGIN))))
        .isEqualTo("....\n.T..  (T covers s)\n");
  }

  @Test
  void theFrameHoldsAFollowerThatLeavesTheHeadsBox() {
    RopeBridge fleeing = TWO.rule((leader, before) -> new Point(0, 1));
    assertThat(Drawing.of(fleeing, Moves.parse("R 2")).frames().skip(2))
        .containsExactly("s.H\n...\nT..\n");
  }

  @Test
  void aRuleThatOnlyStepsTowardsItsLeaderNeedsNoReplayToBeMeasured() {
    RopeBridge bridge = RopeBridge.ofKnots(3);
    FollowRule eager = (leader, before) -> leader.signum();
    FollowRule stray =
        (leader, before) -> leader.touches(Point.ORIGIN) ? new Point(1, 0) : leader.signum();
    assertThat(List.of(FollowRule.standard(), FollowRule.snake(), FollowRule.slack(5), eager))
        .allMatch(rule -> CompiledRule.of(rule).staysWithinHeadsExtent(bridge.initialRope()));
    assertThat(CompiledRule.of(stray).staysWithinHeadsExtent(bridge.initialRope())).isFalse();
  }

  @Test
  void aMarginMayLieBeyondTheEdgeOfThePlane() {
    Point corner = new Point(Integer.MAX_VALUE, Integer.MIN_VALUE);
    Drawing drawing = Drawing.of(TWO.startingAt(corner), Moves.parse("L 2")).style(Style.PADDED);
    assertThat(drawing.map()).isEqualTo("....\n.##.\n....\n");
    assertThat(drawing.frames().skip(2)).containsExactly(".....\n.HTs.\n.....\n");
  }

  @ParameterizedTest
  @EnumSource
  void anOversizedDrawingIsRefusedBeforeAnyOutput(Style style) {
    Drawing drawing = Drawing.of(TWO, Moves.parse("DR 50000, UL 50000")).style(style);
    StringBuilder out = new StringBuilder();
    assertThatIllegalStateException()
        .isThrownBy(() -> drawing.trace(out))
        .withMessageContainingAll("10 million", "window", "image");
    assertThatIllegalStateException().isThrownBy(drawing::map);
    assertThatIllegalStateException().isThrownBy(drawing::frames);
    assertThat(out).isEmpty();
  }

  @Test
  void anOversizedFrameIsFoundAtATurnOrWithinAMove() {
    String idle = "R 1000000, L 1000000, ".repeat(5000);
    Drawing far = Drawing.of(TWO, Moves.parse(idle + "R 9000000, L 9000000")).style(Style.PADDED);
    assertThatIllegalStateException().isThrownBy(far::frames).withMessageContaining("9000003 by 3");
    Drawing wide = Drawing.of(TWO, Moves.parse("R 7000, UL 7000")).style(Style.PADDED);
    assertThatIllegalStateException().isThrownBy(wide::frames);
  }

  @Test
  void theLimitIsPerFrame() {
    Drawing drawing = Drawing.of(TWO, Moves.parse("R 5000, L 5000, U 5000")).style(Style.PADDED);
    assertThat(drawing.frames().findFirst()).contains("...\n.H.\n...\n");
    assertThat(drawing.followHead(10_000, 1_000).map()).hasSize(10_001_000);
    assertThatIllegalStateException().isThrownBy(drawing.followHead(10_001, 1_000)::map);
  }

  @Test
  void badSettingsFailAtOnce() {
    Drawing drawing = Drawing.of(TWO, SMALL);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> drawing.steps(25, 30))
        .withMessageContaining("0 to 24");
    assertThatIllegalArgumentException().isThrownBy(() -> drawing.steps(3, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> drawing.followHead(0, 5));
  }

  private static String trace(Drawing drawing) throws IOException {
    StringBuilder text = new StringBuilder();
    drawing.trace(text);
    return text.toString();
  }
}
