package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.judging.Judge;
import io.github.ropebridge.solver.judging.Verdict;
import io.github.ropebridge.solver.output.Printout;
import io.github.ropebridge.solver.wording.Quotes;
import io.github.ropebridge.testing.Fixtures;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers as people print them, in the templates of {@link Printer}. */
class AnswersTest extends UsersProject {
  private static final List<Integer> BOTH = List.of(2, 10);
  private static final List<Moves> INPUTS =
      List.of(Fixtures.puzzle(1), Fixtures.puzzle(2), Fixtures.LARGE);

  @ParameterizedTest
  @CsvFileSource(resources = "/inputs/printouts.tsv", delimiter = '\t', numLinesToSkip = 1)
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          10|Part 1: {a}/Part 2: {b}|right
          2|Part 1: {a}/Part 2: {3*b}|right
          2|{a}/{3*b}|none
          2|Part 1: {a}/Part 2: 0|right
          10|Part 1: {3*a}/Part 2: {b}|right
          10|{3*a}/{b}|none
          2,10|{a}/{b}/{steps}|right right
          2,10|{a}/{b}/{head}|right right
          2,10|{a}/{b}/({2*a}, -3)|none none
          2,10|Part 1: {a}/Part 2: {b}/Part 2 grid width: {2*a}|right none
          10|{steps}/the tail visited {b} positions|right
          10|Count: {b}/Bytes: {9*moves}|none
          2,10|2>{a}/{b}|right right
          2,10|{log}/{a}/{log}/{b}/{log}|none right
          2,10|Part 1: {a} Part 2: {3*b}|right none
          2,10|Part 2: {3*b}|none wrong
          2,10|Teil 1: {a}/Teil 2: {3*b}|right wrong
          2,10|{a} Felder/{3*b} Felder|right none
          2,10|{log}/Part 1: {3*a}/Part 2: {b+1}|wrong none
          2,10|{3*a}/{3*b}/took_5ms|wrong wrong
          2,10|Part 1: {head}/Part 2: {head}|wrong wrong
          2,10|Part 1: {a}/Part 2: 1|right wrong
          10|Part 1: {3*a}/Part 2: {3*b}|wrong
          10|Answer: {3*a}/Answer: {3*b}|none
          10|{3*b} positions|none
          10|Ergebnis: {3*b}|none
          10|{3*b} Felder|none
          10|{log}/Ergebnis: {3*b}|none
          10|{steps}/Count: {b}|right
          10|set size {b}/Part 2: {b+1}|none
          10|{b}/{b+1}|none
          10|{b}/{3*b}|none
          10|{3*b}/set size {b}|none
          10|Part 2: {3*b}/set size {b}|none
          10|Part 2 set size: {b}/Part 2: {3*b}|none
          10|set size {b}/the tail visited {3*b} cells|none
          10|set size {b}/Part 2: 0|none
          10|Part 2: {b}/Answer: {3*b}|right
          2,10|set size {b}/Part 2: {3*b}|none none
          10|{moves}|none
          2,10|Part 1: {a}/Part 2: {moves}|right wrong
          10|Read {4*moves} bytes|none
          10|Simulated {steps} ticks|none
          10|Part 1: {a}/width: {2*a}|none
          2,10|Part 1: {a}/{steps}|right none
          2,10|Part 1/{a}/Part 2/{a}|right none
          2,10|--- Part One ---/{a}/--- Part Two ---/{b+1}|right wrong
          2,10|Part 1 (2 knots): {a}/Part 2 (10 knots): {a}|right wrong
          2,10|Part 1 and part 2: {a} {b}|right right
          2,10|Part 1: {a}, long rope: {b}|none none
          2,10|Answer 2 knots: {a}/Answer 10 knots: {b}|right right
          2,10|Part 1: {a}/Part 1: {b}|none none
          2|Part 2: {a}|none
          5|Part 2: {k5}|right
          5|Part 2: {3*b}|none
          2,10|Answer: {a}/Answer{slow}: {b}|right-or-none right-or-none
          2,10|Part 1: {a}/Part 2{slow}: {b+1}|right wrong-or-none
          2,10|{a}/{seconds}/{b+1}/{seconds}|right wrong
          10|example: 13/{3*b}|wrong
          10|{b}/Total: {b+1} tiles|none
          10|{b}/{b+1} checks|none
          2,10|{a}/({2*b}, -4)/{b}|none none
          2,10|Total: {a}/set size {b}/Total: {3*b}|none none
          10|{b}/Advent of Code 2022/read {moves}/{progress}|right-or-none
          2|{a}/head {head}/long rope {b}|right
          10|Total: {b+1}/set size {b}|none
          2,10|Total: {b+1}/set size {b}|none none
          2,10|{a}/Total: {3*b}/set size {b}|none none
          10|Part 2 has 10 knots/{b}|right
          2,10|2022 day 9, part 1/{a}/2022 day 9, part 2/{b+1}|right wrong
          2,10|Day 9 part 1: {a}/Day 9 part 2: None|right none
          10|Part 2 reads {moves} moves/{b+1}|none
          10|{a+1}/{a+1}|none
          10|{b+1}/{progress}/{b+3} checks|none
          2,10|{3*b}|none none
          2,10|{echo}/{b}|none right
          10|set size {b}/Total: {b}|right
          10|Answer: {a}/{log}/Answer: {3*b}|none
          10|{echo}/debug {2*a} cells/{3*b}|none
          10|Part 1: {b}, Part 2: {a}|none
          2,10|Running part2/Part 1/{b}/Part 2/{a}|none none
          2,10|Part 1/{b+1}/Part 2/{a}|none none
          2,10|{b}/Part 1: {a}/Part 2 is above|right none
          2|Part 1: {b}|wrong
          5,10|Part 2: {k5}|right none
          2,10|{a-5}|none none
          2,10|Answer: {b+1}|none none
          2,5,10|{a}/{b+1}|right none none
          2,10|Part 1: {a-5}|wrong none
          2|{a-5}|wrong
          """)
  void eachPrintoutGetsItsVerdicts(String knots, String printout, String verdicts) {
    for (Moves moves : INPUTS) {
      assertThat(new Printer(printout).verdicts(lengthsIn(knots), moves))
          .as(knots + "|" + printout)
          .matches(verdicts.replaceAll("(\\w+)-or-(\\w+)", "($1|$2)"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Part 1:/{a}/Part 2:/{b}",
        "Day 9/Part 1: {a}//Part 2: flag{{b}}",
        "{a} {b}",
        "{b}/{a}",
        "{a}/{b}/took 1.{ms} ms",
        "{a}/{b}/{ms}",
        "Part 1: {a} ({ms} ms)/Part 2: {b} ({ms} ms)",
        "{a}/..#/13/{b}/###",
        "{a}/read {moves} moves/{b}/example: 13",
        "{a} positions with 2 knots/{b} positions with 10 knots",
        "{a}.0/{b}.000",
        "\033[32mpart1-{a}\033[0m\r/part2-{b}\r",
        "{log}/Part 1: {a}/Part 2: {b}",
        "Part 1: {,a}/Part 2: {,b}"
      })
  void eachHabitIsReadAndAWrongSolverWithItShrinks(String habit) throws IOException {
    for (Moves moves : INPUTS) {
      assertThat(new Printer(habit).verdicts(BOTH, moves)).isEqualTo("right right");
    }
    save(Fixtures.LARGE.toString());
    assertShrunk(
        judge(new Printer(habit, AnswersTest::firstDigits), project, FILE), "wrong wrong", 10);
  }

  @Test
  void onlyALabelMakesTheSolverRightAndEachVerdictQuotesItsLine() throws IOException {
    save("R 5683\n");
    assertThat(textOf(ask("2,5,10", "Part 1: {,a}/five: {k5}/Part 2: {k11}", "")))
        .startsWith(
            """
            2 knots: the solver is right on your input, with 5683. It printed "Part 1: 5,683"
            5 knots: it printed the right answer, 5680, in "five: 5680"
            10 knots: the solver is wrong on your input. The answer is 5675, but it gave 5674. \
            It printed "Part 2: 5674", which is the answer for 11 knots
            """);
  }

  /** The small example's answer for ten knots is 1. */
  @Test
  void aLabelsDigitIsNotTheRightAnswerPrinted() {
    assertThat(new Printer("Part 1: {a}/Part 2: {b+4}").verdicts(BOTH, Fixtures.SMALL))
        .isEqualTo("right wrong");
  }

  @Test
  void aPartThatIsNotWrittenIsNotRightByChance() {
    assertThat(new Printer("Part 1: {a}/Part 2: 1").verdicts(BOTH, Fixtures.SMALL))
        .isEqualTo("right none");
    assertThat(new Printer("Part 1: {a}/Part 2: {b}").verdicts(BOTH, Fixtures.SMALL))
        .isEqualTo("right right");
  }

  @Test
  void shrinkingFollowsTheNamedNumberAndNotAConstantOfItsValue() throws IOException {
    save(Fixtures.LARGE.toString());
    Report report = ask("10", "Part 2: {b+1} (expected 37)", "37");
    assertThat(textOf(report)).contains("The answer is 1, but it gave 2.");
  }

  @Test
  void shrinkingFollowsTheNamedNumberAndNotItsRival() throws IOException {
    save(LONG_LINE);
    Report report = ask("10", "Total: {b+1}/set size {b}", "4993");
    assertShrunk(report, "wrong", 1);
    assertThat(textOf(report)).contains("The answer is 1, but it gave 2. It printed \"Total: 2\"");
  }

  @Test
  void aNamedAnswerThatWasNotPrintedGivesNoVerdict() throws IOException {
    Report report = ask("2,10", "{a+1}/{b}", "26,1234");
    assertNoVerdict(report, "--answer names 1234, but the solver printed no such number");
    assertThat(report.findings()).isEmpty();
  }

  @Test
  void aSmallerInputIsNoCounterexampleIfItsRightAnswerHasOnlyMoved() {
    Judge judge = new Printer("{b+1}/{progress}").judge(List.of(10), Moves.parse(LONG_LINE));
    Verdict wrong = judge.verdictOnNamed(10, 4993).orElseThrow();
    Moves longer = Moves.parse(LONG_LINE + "R 1");
    assertThat(judge.repeat(wrong, new Printer("{b}/{progress}").sample(longer))).isEmpty();
    assertThat(judge.repeat(wrong, new Printer("{b+1}/{progress}").sample(longer))).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1/2", "Tail positions: 1", "Part 1: 13/Part 2: 1", "13 {ms}", "88/36"})
  void numbersThatNeverChangeIgnoreTheInput(String printout) {
    assertThat(new Printer(printout).judge(BOTH, Fixtures.LARGE).ignoresInput()).isTrue();
  }

  @Test
  void theEndOfAPrintoutIsShownAsText() {
    assertThat(Quotes.endOf(new Printout("", ""))).isEqualTo("It printed nothing.");
    assertThat(Quotes.endOf(new Printout("a\n\n\tb\007", "c")))
        .isEqualTo("Its output ends:\n  a\n   b?");
  }

  private static Moves firstDigits(Moves moves) {
    return Moves.parse(moves.toString().replaceAll("(\\d)\\d+", "$1"));
  }
}
