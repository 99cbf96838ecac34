package io.github.ropebridge.check;

import static io.github.ropebridge.testing.Fixtures.LARGE;
import static io.github.ropebridge.testing.Fixtures.SMALL;
import static java.lang.Integer.signum;
import static java.lang.Math.abs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverCheckTest {
  private static final RopeBridge TEN = RopeBridge.ofKnots(10);
  private static final Moves CORNER = Moves.parse("R 2, U 10");

  /** A user's own point, whose y grows upwards. */
  record Pos(int x, int y) {
    Point toPoint() {
      return new Point(x, -y);
    }
  }

  enum Solver {
    RIGHT,
    TAKES_PREVIOUS_CELL,
    SNAPS_INTO_LINE,
    IGNORES_DOUBLE_GAP,
    MANHATTAN_TOUCHING;

    Pos follow(Pos knot, Pos leader, Pos leaderBefore) {
      int dx = leader.x - knot.x;
      int dy = leader.y - knot.y;
      boolean doubleGap = abs(dx) == 2 && abs(dy) == 2;
      boolean touching =
          this == MANHATTAN_TOUCHING ? abs(dx) + abs(dy) <= 2 : abs(dx) <= 1 && abs(dy) <= 1;
      if (touching || (doubleGap && this == IGNORES_DOUBLE_GAP)) {
        return knot;
      }
      if (doubleGap && this == SNAPS_INTO_LINE) {
        return new Pos(leader.x - signum(dx), leader.y);
      }
      return this == TAKES_PREVIOUS_CELL
          ? leaderBefore
          : new Pos(knot.x + signum(dx), knot.y + signum(dy));
    }

    List<List<Pos>> ropes(int length, Moves moves) {
      List<List<Pos>> ropes = new ArrayList<>();
      List<Pos> rope = Collections.nCopies(length, new Pos(0, 0));
      for (Move move : moves) {
        for (int i = 0; i < move.steps(); i++) {
          List<Pos> next = new ArrayList<>();
          next.add(
              new Pos(
                  rope.get(0).x + move.direction().dx(), rope.get(0).y - move.direction().dy()));
          for (int k = 1; k < length; k++) {
            next.add(follow(rope.get(k), next.get(k - 1), rope.get(k - 1)));
          }
          ropes.add(next);
          rope = next;
        }
      }
      return ropes;
    }

    List<Pos> tails(int length, Moves moves) {
      return ropes(length, moves).stream().map(rope -> rope.get(length - 1)).toList();
    }
  }

  @Test
  void aResumedRopeIsComparedFromWhereEachKnotStands() {
    Rope apart = new Rope(List.of(Point.ORIGIN, new Point(-4, 0)));
    SolverCheck check = SolverCheck.of(RopeBridge.of(apart), Moves.parse("R 2"));
    assertThat(check.compareTails(List.of(new Point(-3, 0), new Point(-2, 0)), p -> p)).isEmpty();
    assertThat(check.compareTails(List.of(apart.tail()), p -> p).orElseThrow().toString())
        .contains("should be at (-3, 0)", "begins with the start");
  }

  @Test
  void aRightSolverHasNoDifference() {
    SolverCheck check = SolverCheck.of(TEN, LARGE);
    assertThat(check.compareRopes(Solver.RIGHT.ropes(10, LARGE), Pos::toPoint)).isEmpty();
    assertThat(check.compareTails(Solver.RIGHT.tails(10, LARGE), Pos::toPoint)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "TAKES_PREVIOUS_CELL, 1, 6, 2",
    "SNAPS_INTO_LINE, 1, 8, 5",
    "IGNORES_DOUBLE_GAP, 1, 8, 5",
    "MANHATTAN_TOUCHING, 0, 2, 1"
  })
  void eachKnownMistakeIsLocated(Solver solver, int moveIndex, long step, int knot) {
    Difference difference =
        SolverCheck.of(TEN, SMALL)
            .compareRopes(solver.ropes(10, SMALL), Pos::toPoint)
            .orElseThrow();
    assertThat(difference.moveIndex()).isEqualTo(moveIndex);
    assertThat(difference.step()).isEqualTo(step);
    assertThat(difference.knot()).isEqualTo(knot);
    assertThat(SolverCheck.of(TEN, CORNER).compareTails(solver.tails(10, CORNER), Pos::toPoint))
        .isPresent();
  }

  @Test
  void aMistakeCanPassBothExamplesAndStillBeFound() {
    Solver solver = Solver.SNAPS_INTO_LINE;
    assertThat(solver.tails(10, SMALL).stream().distinct()).hasSize(1);
    assertThat(solver.tails(10, LARGE).stream().distinct()).hasSize(36);
    assertThat(SolverCheck.of(TEN, LARGE).compareRopes(solver.ropes(10, LARGE), Pos::toPoint))
        .isPresent();
  }

  @Test
  void theReportDrawsTheRopesCloseUp() {
    Difference difference =
        SolverCheck.of(TEN, SMALL)
            .compareRopes(Solver.TAKES_PREVIOUS_CELL.ropes(10, SMALL), Pos::toPoint)
            .orElseThrow();
    assertThat(difference.before().knot(2)).isEqualTo(new Point(2, 0));
    assertThat(difference.expected().orElseThrow().knot(2)).isEqualTo(new Point(3, -1));
    assertThat(difference.actual().orElseThrow().knot(2)).isEqualTo(new Point(3, 0));
    assertThat(difference)
        .hasToString(
            """
            Move 2 (U 4), step 2 (6 overall): knot 2 should be at (3, -1), but is at (3, 0).
            It was at (2, 0), and its leader goes from (3, 0) to (4, -1).

            before      expected    actual
            .........   .........   .........
            .........   .........   .........
            .........   ......H..   ......H..
            ......H..   ...4321..   ......1..
            ..4321...   ..5......   ..5432...
            .........   .........   .........
            .........   .........   .........
            .........   .........   .........
            .........   .........   .........\
            """);
  }

  @Test
  void aTraceThatEndsEarlyOrRunsOnDiffers() {
    List<Pos> tails = new ArrayList<>(Solver.RIGHT.tails(10, SMALL));
    SolverCheck check = SolverCheck.of(TEN, SMALL);
    Difference early = check.compareTails(tails.subList(0, 23), Pos::toPoint).orElseThrow();
    assertThat(early.toString())
        .startsWith("Move 8 (R 2), step 2 (24 overall): the solver's trace ends early");
    assertThat(early.actual()).isEmpty();
    tails.add(new Pos(0, 0));
    Difference late = check.compareTails(tails, Pos::toPoint).orElseThrow();
    assertThat(late.toString()).startsWith("Step 25: the solver's trace runs on");
    assertThat(late.expected()).isEmpty();
  }

  @Test
  void slipsInHandingOverAreNamed() {
    SolverCheck check = SolverCheck.of(TEN, LARGE);
    List<List<Pos>> ropes = new ArrayList<>(Solver.RIGHT.ropes(10, LARGE));
    assertThat(check.compareRopes(ropes, pos -> new Point(pos.x, pos.y)).orElseThrow().toString())
        .contains("negate y");
    ropes.add(0, Collections.nCopies(10, new Pos(0, 0)));
    assertThat(check.compareRopes(ropes, Pos::toPoint).orElseThrow().toString())
        .contains("begins with the start");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> check.compareRopes(Solver.RIGHT.ropes(9, LARGE), Pos::toPoint))
        .withMessage("the rope after step 1 has 9 knots, but the bridge has 10");
  }
}
