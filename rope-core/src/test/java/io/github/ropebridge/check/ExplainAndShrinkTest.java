package io.github.ropebridge.check;

import static io.github.ropebridge.testing.Fixtures.LARGE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainAndShrinkTest {
  private static final RopeBridge TEN = RopeBridge.ofKnots(10);
  private static final Moves PUZZLE = Fixtures.puzzle(1);

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/inputs/mistakes.tsv", delimiter = '\t', numLinesToSkip = 1)
  void eachMistakeSeenInPublicSolversIsNamed(
      String name, String fault, int knots, String moves, long right, long wrong) {
    SolverCheck check = SolverCheck.of(RopeBridge.ofKnots(knots), Moves.parse(moves));
    assertThat(check.explain(wrong)).extracting(Mistake::name).as(fault).contains(name);
    assertThat(check.explain(right)).isEmpty();
  }

  /** The first rows mirror those of mistakes.tsv. The rest are small enough to follow by eye. */
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "copy-row, 10, R8 D3 L12 U10, 1, 2",
    "joined-key-y-down, 2, R12 L11 D12 R10 U12, 43, 41",
    "joined-key-row-first, 2, D12 U11 R12 D10 L12, 43, 41",
    "joined-key-row-first-y-up, 2, U12 D11 R12 U10 L12, 43, 41",
    "snap-y-first, 10, L8 D3 L5, 5, 3",
    "snap-y-first-exact, 10, U2 L9 U2, 2, 1",
    "corner-y-first, 2, L1 U2 R2, 3, 5",
    "half-rounded-up-y-down, 2, L1 D2 L1, 2, 3",
    "other-corner-counted, 2, U1 R2, 2, 3",
    "manhattan-touching, 2, R2, 2, 1",
    "diagonal-not-touching, 2, R1 U1, 1, 2",
    "double-gap-ignored, 3, UR4, 3, 1",
    "one-knot-too-few, 3, R5, 4, 5",
    "last-digit, 2, R13, 13, 3",
    "one-step-too-few, 2, R3 R3, 6, 4",
    "one-step-too-many, 2, R3 R3, 6, 8",
    "first-line-lost, 2, R3 R4, 7, 4",
    "last-line-lost, 2, R3 R4, 7, 3",
    "start-forgotten, 2, R3, 3, 2",
    "records-once-a-move, 2, R3 R4, 7, 3",
    "records-once-a-move-no-start, 2, R3 R4, 7, 2",
    "counts-every-step-and-start, 2, R2 L4, 3, 7",
    "counts-every-tail-step, 2, R2 L4, 3, 4"
  })
  void eachFurtherMistakeIsNamed(String name, int knots, String moves, long right, long wrong) {
    SolverCheck check = SolverCheck.of(RopeBridge.ofKnots(knots), Moves.parse(moves));
    assertThat(check.explain(wrong)).extracting(Mistake::name).contains(name);
    assertThat(check.explain(right)).isEmpty();
  }

  /** Only where the tail never moves does it matter whether such a solver records its start. */
  @ParameterizedTest
  @CsvSource({"2, L 3, 2", "2, U 8, 7", "10, R 20, 11"})
  void theExampleForRecordingTheCellLeftMovesTheTail(int knots, String moves, long wrong) {
    assertThat(SolverCheck.of(RopeBridge.ofKnots(knots), Moves.parse(moves)).explain(wrong))
        .filteredOn(mistake -> mistake.name().equals("records-cell-left"))
        .singleElement()
        .satisfies(mistake -> assertThat(mistake.example().expected()).isGreaterThan(1));
  }

  /** On one step, a solver that records the cell left into an empty set would give 0 as well. */
  @ParameterizedTest
  @CsvSource({"2, 87", "10, 35"})
  void theExampleForAForgottenStartDoesNotFitRecordingTheCellLeft(int knots, long wrong) {
    assertThat(SolverCheck.of(RopeBridge.ofKnots(knots), LARGE).explain(wrong))
        .filteredOn(mistake -> mistake.name().equals("start-forgotten"))
        .singleElement()
        .satisfies(mistake -> assertThat(mistake.example().expected()).isGreaterThan(1));
  }

  @Test
  void aCountOfZeroMayComeFromRecordingTheCellLeftIntoAnEmptySet() {
    assertThat(SolverCheck.of(TEN, Fixtures.SMALL).explain(0))
        .extracting(Mistake::name)
        .containsExactly("start-forgotten", "records-cell-left");
  }

  @Test
  void theModelWithoutAMistakeIsRightAndEachNameIsForOneFault() {
    assertThat(SolverModel.RIGHT.count(Rope.of(10), PUZZLE)).isEqualTo(solve(PUZZLE));
    assertThat(KnownMistakes.ALL)
        .allSatisfy(
            entry ->
                assertThat(KnownMistakes.ALL)
                    .filteredOn(other -> other.name().equals(entry.name()))
                    .allMatch(other -> other.fault().equals(entry.fault())));
  }

  @ParameterizedTest
  @CsvSource({"2, 1", "10, 1", "2, 2", "10, 3"})
  void everyMistakeThatShowsOnAPuzzleShrinksToAFewMoves(int knots, int seed) {
    RopeBridge bridge = RopeBridge.ofKnots(knots);
    SolverCheck check = SolverCheck.of(bridge, Fixtures.puzzle(seed));
    int shown = 0;
    for (KnownMistakes.Entry entry : KnownMistakes.ALL) {
      Optional<Counterexample> found = check.shrink(m -> entry.solver().count(Rope.of(knots), m));
      if (found.isPresent()) {
        Moves small = found.get().moves();
        assertThat(small).as(entry.name()).hasSizeBetween(1, 8);
        assertThat(found.get().expected()).isEqualTo(bridge.simulate(small).tailVisits().count());
        assertThat(found.get().actual())
            .hasValue(entry.solver().count(Rope.of(knots), small))
            .isNotEqualTo(OptionalLong.of(found.get().expected()));
        shown++;
      }
    }
    assertThat(shown).isGreaterThan(15);
  }

  @Test
  void aSuspectPrintsItsFaultItsCureAndItsExample() {
    List<Mistake> suspects = SolverCheck.of(TEN, Moves.parse("R 20")).explain(11);
    assertThat(suspects).extracting(Mistake::name).contains("one-knot-too-many", "start-forgotten");
    assertThat(suspects)
        .filteredOn(mistake -> mistake.name().equals("one-knot-too-many"))
        .singleElement()
        .hasToString(
            """
            one-knot-too-many: The rope has a head and then that many more knots.
              To mend: Count the head as a knot, and record the last one.
              To confirm: R 10, L 15, D 7 should give 3, not 1.\
            """);
    assertThat(SolverCheck.of(TEN, LARGE).explain(123_456)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2, R 5, 4", "10, R 20, 11", "10, D 1, 2", "10, R8 U2 R3, 2", "10, U8 R3 U5, 3"})
  void anExampleTellsItsSuspectFromEachOtherThatAPuzzleCan(int knots, String moves, long wrong) {
    List<Mistake> suspects =
        SolverCheck.of(RopeBridge.ofKnots(knots), Moves.parse(moves)).explain(wrong);
    assertThat(suspects).hasSizeGreaterThan(1);
    for (Mistake suspect : suspects) {
      for (Mistake other : suspects) {
        if (count(suspect, knots, PUZZLE) != count(other, knots, PUZZLE)) {
          assertThat(suspect.example().actual())
              .as(suspect + " against " + other.name())
              .isNotEqualTo(OptionalLong.of(count(other, knots, suspect.example().moves())));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aTornRopeIsToldFromATailThatNeverMoves(int seed) {
    List<Mistake> suspects = SolverCheck.of(TEN, Fixtures.puzzle(seed)).explain(1);
    assertThat(suspects)
        .extracting(Mistake::name)
        .containsExactly("tail-never-moves", "rope-tears");
    Counterexample ofStillTail = suspects.get(0).example();
    Mistake torn = suspects.get(1);
    assertThat(count(torn, 10, ofStillTail.moves())).isEqualTo(ofStillTail.expected());
    assertThat(torn.example().actual().orElseThrow()).isGreaterThan(1);
  }

  @Test
  void suspectsThatNoInputTellsApartSaySo() {
    assertThat(SolverCheck.of(RopeBridge.ofKnots(2), LARGE).explain(96))
        .filteredOn(mistake -> mistake.name().equals("one-knot-too-few"))
        .singleElement()
        .asString()
        .contains("does not tell it from shared-knot");
  }

  private static long count(Mistake mistake, int knots, Moves moves) {
    return KnownMistakes.ALL.stream()
        .filter(entry -> entry.name().equals(mistake.name()))
        .findFirst()
        .orElseThrow()
        .solver()
        .count(Rope.of(knots), moves);
  }

  @Test
  void explainRefusesOtherRulesAndLongRuns() {
    assertThatIllegalStateException()
        .isThrownBy(() -> SolverCheck.of(TEN.rule(FollowRule.snake()), LARGE).explain(1))
        .withMessageContaining("standard rule");
    assertThatIllegalStateException()
        .isThrownBy(() -> SolverCheck.of(TEN, Moves.parse("R 250001")).explain(1))
        .withMessageContaining("at most 250000 steps");
    assertThatIllegalStateException()
        .isThrownBy(() -> SolverCheck.of(RopeBridge.ofKnots(100_000), PUZZLE).explain(1))
        .withMessageContaining("at most 25 steps");
  }

  @Test
  void aRightSolverHasNoCounterexampleAndNoneIsEmpty() {
    assertThat(SolverCheck.of(TEN.track(), PUZZLE).shrink(ExplainAndShrinkTest::solve)).isEmpty();
    assertThat(SolverCheck.of(TEN, List.of()).shrink(moves -> -1)).isEmpty();
    Counterexample always = SolverCheck.of(TEN, PUZZLE).shrink(moves -> -1).orElseThrow();
    assertThat(always.moves()).singleElement().extracting(Move::steps).isEqualTo(1);
  }

  @Test
  void aSolverThatThrowsIsWrong() {
    boolean[] grid = new boolean[1000];
    Counterexample found =
        SolverCheck.of(TEN, Moves.parse("U 3, R 2000000000, D 4"))
            .shrink(moves -> grid[(int) moves.totalSteps()] ? 0 : solve(moves))
            .orElseThrow();
    assertThat(found.actual()).isEmpty();
    assertThat(found.failure()).containsInstanceOf(ArrayIndexOutOfBoundsException.class);
    assertThat(found)
        .hasToString(
            "R 1000 should give 992, but the solver fails with " + found.failure().orElseThrow());
    assertThat(SolverCheck.of(TEN, LARGE).shrink(moves -> 0).orElseThrow().failure()).isEmpty();
  }

  @Test
  void runsAreBoundedForASolverThatIsWrongOnlyOnTheWhole() {
    List<Moves> inputs = new ArrayList<>();
    Optional<Counterexample> found =
        SolverCheck.of(TEN, PUZZLE)
            .shrink(moves -> inputs.add(moves) && moves.equals(PUZZLE) ? 0 : solve(moves));
    assertThat(found.orElseThrow().moves()).isEqualTo(PUZZLE);
    assertThat(inputs).hasSizeLessThan(300).noneMatch(List::isEmpty);
  }

  @Test
  void aResumedRopeAtTheEdgeIsShrunkWithinThePlane() {
    Point edge = new Point(Integer.MAX_VALUE, 0);
    RopeBridge resumed = RopeBridge.of(new Rope(List.of(edge, edge.plus(new Point(-5, 0)))));
    Counterexample found =
        SolverCheck.of(resumed, Moves.parse("L 9, R 9"))
            .shrink(m -> m.toString().contains("R") ? 0 : resumed.simulate(m).tailVisits().count())
            .orElseThrow();
    assertThat(found.moves()).isEqualTo(Moves.parse("L 1, R 1"));
    assertThat(SolverCheck.of(resumed, Moves.parse("U 1")).explain(3))
        .extracting(Mistake::name)
        .contains("corner-counted");
  }

  private static long solve(Moves moves) {
    return TEN.simulate(moves).tailVisits().count();
  }
}
