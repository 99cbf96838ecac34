package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.solver.judging.Finding;
import io.github.ropebridge.solver.running.Command;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.testing.Fixtures;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Solvers that assert their answers, and so fail on other moves. The right ones are 88 and 36. */
class OwnChecksTest extends UsersProject {
  private static final String ADVICE = "If it checks its own answers, turn that off";

  @BeforeEach
  void useTheLargeExample() throws IOException {
    save(Fixtures.LARGE.toString());
  }

  @Test
  void theNoteShowsAFailureBeforeShrinkingBegins() throws IOException {
    assertThat(textOf(ask("2,10", asserting(new Printer("Part 1: {a}/Part 2: {b+1}")), "")))
        .isEqualTo(
            """
            2 knots: the solver is right on your input, with 88. It printed "Part 1: 88"
            10 knots: the solver is wrong on your input. The answer is 36, but it gave 37. \
            It printed "Part 2: 37"
            The solver gets through your moves, but fails on both of the easy inputs that it was \
            also given. If it checks its own answers, turn that off. On one of those inputs it \
            exited with status 1
            On standard error it printed:
              AssertionError
            No input smaller than yours was confirmed to fail
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2,10|Part 1: {a}/Part 2: {b}|''|right right|false
          2,10|{a}/{b}|''|right right|false
          2|Part 1: {a}/Part 2: {b+1}|''|right|false
          10|set size {b+1}/{b}|36|right|false
          2,10|Part 1: {a}/Part 2: {b+1}|''|right wrong|true
          2,10|Part 1: {a}|''|right|true
          2,10|13/{b}|''|right|true
          2,10|{a}/{b+1}|''|right|true
          10|Answer: {b+1}|''|''|true
          10|Answer: {b+1}|37|wrong|true
          2,10|{a}/{b}|36,88|wrong wrong|true
          10|done|''|''|true
          """)
  void onlyALabelledOrNamedNumberIsWrongAndOnlyARightSolverGetsNoNote(
      String knots, String printout, String answers, String verdicts, boolean hasNote)
      throws IOException {
    Report report = ask(knots, asserting(new Printer(printout)), answers);
    assertThat(verdictsIn(report)).as(textOf(report)).isEqualTo(verdicts);
    assertThat(report.hasFault()).isEqualTo(verdicts.contains("wrong"));
    assertThat(report.findings())
        .filteredOn(Finding.FailsOnBothProbes.class::isInstance)
        .hasSize(hasNote ? 1 : 0);
  }

  @Test
  void aNumberThatIsNotAccusedIsOfferedAsTheAnswer() throws IOException {
    assertNoVerdict(
        ask("2,10", asserting(new Printer("13/{b}")), ""),
        ADVICE,
        "  --answer 13,36",
        "  --knots 10");
  }

  @Test
  void aSolverThatOpensItsInputGetsTheNoteFromItsCopy() throws IOException {
    Report report = judge("times=2 asserts=88 in=" + FILE);
    assertThat(verdictsIn(report)).isEqualTo("wrong wrong");
    assertThat(textOf(report)).containsOnlyOnce(ADVICE);
  }

  @Test
  void aSolverThatNeedsPlainLinesGetsTheNoteToo() throws IOException {
    save("\n" + Fixtures.LARGE);
    assertThat(textOf(judge("times=2 asserts=88 strict"))).contains("a blank line", ADVICE);
  }

  /** The longest move of one probe has 11 steps, and that of the other 13. */
  @ParameterizedTest
  @CsvSource({"10, true", "12, false", "13, false"})
  void onlyASolverThatFailsOnBothProbesGetsTheNote(int longestMove, boolean hasNote)
      throws IOException {
    save("U 8\nR 10\n");
    Report report = judge("times=3 crashAbove=" + longestMove);
    assertThat(verdictsIn(report)).isEqualTo("wrong wrong");
    assertThat(textOf(report).contains(ADVICE)).isEqualTo(hasNote);
  }

  /** Makes a solver fail on any moves but the user's. */
  private static Command asserting(Command solver) {
    Outcome crash = Outcome.exited(1, "", "AssertionError", Duration.ZERO);
    return new FailingSolver(
        solver, (moves, limit) -> !moves.equals(Fixtures.LARGE), limit -> crash);
  }
}
