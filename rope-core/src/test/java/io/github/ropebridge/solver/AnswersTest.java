package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers as people print them, in the templates of {@link Printer}. */
class AnswersTest {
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
          2|{a}/{3*b}|right
          2|Part 1: {a}/Part 2: 0|right
          10|Part 1: {3*a}/Part 2: {b}|right
          10|{3*a}/{b}|right
          2,10|{a}/{b}/{steps}|right right
          2,10|{a}/{b}/{head}|right right
          2,10|{a}/{b}/({2*a}, -3)|right right
          2,10|Part 1: {a}/Part 2: {b}/Part 2 grid width: {2*a}|right right
          10|{steps}/the tail visited {b} positions|right
          10|Count: {b}/Bytes: {9*moves}|right
          2,10|2>{a}/{b}|right right
          2,10|{log}/{a}/{log}/{b}/{log}|right right
          2,10|Part 1: {a} Part 2: {3*b}|right wrong
          2,10|Part 2: {3*b}|none wrong
          2,10|Teil 1: {a}/Teil 2: {3*b}|right wrong
          2,10|{a} Felder/{3*b} Felder|right wrong
          2,10|{log}/Part 1: {3*a}/Part 2: {b+1}|wrong wrong
          2,10|{3*a}/{3*b}/took_5ms|wrong wrong
          2,10|Part 1: {head}/Part 2: {head}|wrong wrong
          2,10|Part 1: {a}/Part 2: 1|right wrong
          10|Part 1: {3*a}/Part 2: {3*b}|wrong
          10|Answer: {3*a}/Answer: {3*b}|wrong
          10|{3*b} positions|wrong
          10|Ergebnis: {3*b}|wrong
          10|{3*b} Felder|wrong
          10|{log}/Ergebnis: {3*b}|none
          10|{steps}/Count: {b}|right
          10|set size {b}/Part 2: {b+1}|wrong
          10|{b}/{b+1}|none
          10|{b}/{3*b}|none
          10|{3*b}/set size {b}|none
          10|Part 2: {3*b}/set size {b}|none
          10|Part 2 set size: {b}/Part 2: {3*b}|none
          10|set size {b}/the tail visited {3*b} cells|none
          10|set size {b}/Part 2: 0|none
          10|Part 2: {b}/Answer: {3*b}|none
          2,10|set size {b}/Part 2: {3*b}|none none
          10|{moves}|wrong
          2,10|Part 1: {a}/Part 2: {moves}|right wrong
          10|Read {4*moves} bytes|none
          10|Simulated {steps} ticks|none
          10|Part 1: {a}/width: {2*a}|none
          2,10|Part 1: {a}/{steps}|right none
          2,10|Part 1/{a}/Part 2/{a}|right wrong
          2,10|--- Part One ---/{b}/--- Part Two ---/{a}|none none
          2,10|Part 1 (2 knots): {a}/Part 2 (10 knots): {a}|right wrong
          2,10|Part 1 and part 2: {a} {b}|right right
          2,10|Part 1: {a}, long rope: {b}|right right
          2,10|Answer 2 knots: {a}/Answer 10 knots: {b}|right right
          2,10|Part 1: {a}/Part 1: {b}|right none
          2|Part 2: {a}|none
          5|Part 2: {k5}|right
          5|Part 2: {3*b}|none
          2,10|Answer: {a}/Answer{slow}: {b}|right right-or-none
          2,10|Part 1: {a}/Part 2{slow}: {b+1}|right wrong
          2,10|{a}/{seconds}/{b+1}/{seconds}|right wrong
          10|example: 36/{3*b}|wrong
          10|{b}/Total: {b+1} tiles|none
          10|{b}/{b+1} checks|right
          2,10|{a}/({2*b}, -4)/{b}|right right
          2,10|Total: {a}/set size {b}/Total: {3*b}|right none
          10|{b}/Advent of Code 2022/read {moves}/{progress}|right
          2|{a}/head {head}/long rope {b}|right
          """)
  void eachPrintoutGetsItsVerdicts(String knots, String printout, String verdicts) {
    List<Integer> lengths = Stream.of(knots.split(",")).map(Integer::valueOf).toList();
    for (Moves moves : INPUTS) {
      assertThat(new Printer(printout).verdicts(lengths, moves))
          .as(printout)
          .matches(verdicts.replaceAll("(\\w+)-or-(\\w+)", "($1|$2)"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Part 1:/{a}/Part 2:/{b}",
        "Day 9/Part 1: {a}//Part 2: flag{{b}}",
        "{a} {b}",
        "({a},{b})",
        "{b}/{a}",
        "{a}/{b}/took 1.{ms} ms",
        "{a}/{b}/{ms}",
        "Part 1: {a} ({ms} ms)/Part 2: {b} ({ms} ms)",
        "{a}/..#/13/{b}/###",
        "{a}/read {moves} moves/{b}/example: 36",
        "{a} positions with 2 knots/{b} positions with 10 knots",
        "{a}.0/{b}.000",
        "\033[32mpart1-{a}\033[0m\r/part2-{b}\r",
        "{log}/Part 1: {a}/Part 2: {b}",
        "Part 1: {,a}/Part 2: {.b}",
        "Part 1: {_a}/Part 2: {'b}"
      })
  void eachHabitIsReadAndAWrongSolverWithItShrinks(String habit) {
    for (Moves moves : INPUTS) {
      assertThat(new Printer(habit).verdicts(BOTH, moves)).isEqualTo("right right");
    }
    assertShrunk(new Printer(habit, AnswersTest::firstDigits), 10);
    assertShrunk(new Printer(habit.replace("a}", "a+1}").replace("b}", "b+1}")), 1);
  }

  @Test
  void twoAnswersWithACommaBetweenStayTwo() {
    assertThat(new Printer("{a},{b}").verdicts(BOTH, Moves.parse("R 120")))
        .isEqualTo("right right");
  }

  @Test
  void eachVerdictQuotesItsLine() {
    assertThat(
            new Printer("Part 1: {,a}/Part 2: {k11}")
                .judge(BOTH, Moves.parse("R 5683"))
                .text("your input"))
        .isEqualTo(
            """
            # 2 knots: the solver is right on your input, with 5683. It printed "Part 1: 5,683".
            # 10 knots: the solver is wrong on your input. The answer is 5675, but it gave 5674. \
            It printed "Part 2: 5674", which is the answer for 11 knots.
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          set size {b}/{b+1}|"set size 36" or "37"; have the command print only its answers, as by adding
          {a}|answers for 2 knots, but no answer for 10 knots was found; to check only what it answers, add --knots 2
          Part 1: {a}/Part 2: None|add --knots 2
          {k5}|answers for 5 knots
          done|cannot tell which number
          read {moves} moves|cannot tell which number
          {2*steps}/{5*moves}/{99*steps}|it may be in "192" or "40" or "9504"
          """)
  void aDoubtSaysHowToSettleIt(String printout, String cause) {
    assertThatThrownBy(new Printer(printout).judge(List.of(10), Fixtures.LARGE)::checkComplete)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2|Part 2: {b}|add --knots 10, since part 2 has ten knots
          2|Part 2: {3*b}|add --knots 10, since part 2 has ten knots
          10|Part 1: {3*a}|add --knots 2, since part 1 has two knots
          2|Part 2: {a}|the right answer for 2 knots is in "Part 2: 5000", but part 2 has ten knots
          2|Part 1: {spaced}|the right one, 5000, is in "Part 1: 5 000"; have the command print only its answers, in plain digits
          2,10|Part 1: {a}/Part 2{slow}: {b}|the right one, 4992, is in "Part 2 (slow): 4992"
          2,10|{progress}/{a}/{progress}/{b}|cannot tell which number
          10|{b} {b+1}|cannot tell which number
          10|{b}/{b+1}/done|it may be in "4992" or "4993"
          """)
  void aDoubtGivesNoAdviceThatWouldNotHelp(String knots, String printout, String cause) {
    List<Integer> lengths = Stream.of(knots.split(",")).map(Integer::valueOf).toList();
    Verdicts verdicts = new Printer(printout).judge(lengths, Moves.parse("R 25\n".repeat(200)));
    assertThatThrownBy(verdicts::checkComplete)
        .hasMessageContaining(cause)
        .hasMessageNotContaining("tail -n");
  }

  @Test
  void aNumberThatHasShiftedIntoTheAnswersPlaceIsNotQuotedAsTheAnswer() {
    Verdicts verdicts =
        new Printer("Part 2{slow}: {b+1}").judge(List.of(10), Moves.parse("R 25\n".repeat(200)));
    assertThat(verdicts.text("it"))
        .contains("The answer is 4992", "\"Part 2 (slow): 4993\"")
        .doesNotContain("gave 2");
  }

  @Test
  void aSmallerInputIsNoCounterexampleIfItsRightAnswerHasOnlyMoved() {
    Verdicts verdicts = new Printer("Part 2{slow}: {b+1}").judge(List.of(10), Fixtures.puzzle(1));
    Moves smaller = Moves.parse("R 25\n".repeat(200));
    assertThat(verdicts.faultIn(new Printer("Part 2{slow}: {b}").sample(smaller))).isNull();
    assertThat(verdicts.faultIn(new Printer("Part 2{slow}: {b+1}").sample(smaller))).isNotNull();
  }

  @ParameterizedTest
  @CsvSource({
    "1/2, true",
    "Tail positions: 1, true",
    "reading example 1, false",
    "reading example 1/88/36, false",
    "Part 1: 13/Part 2: 1, false",
    "13 {ms}, false",
    "88/36, false",
    "Part 1: 1/Part 2: 1, true",
    "Part 1: 88, false"
  })
  void numbersThatNeverChangeIgnoreTheInput(String printout, boolean printsOne) {
    Verdicts verdicts = new Printer(printout).judge(BOTH, Fixtures.LARGE);
    assertThat(verdicts.ignoresInput).isTrue();
    assertThat(verdicts.printsOne).isEqualTo(printsOne);
  }

  @Test
  void theEndOfAPrintoutIsShownAsText() {
    assertThat(new Printout("", "").end()).isEqualTo("It printed nothing.");
    assertThat(new Printout("a\n\n\tb\007", "c").end()).isEqualTo("Its output ends:\n  a\n   b?");
  }

  private static void assertShrunk(Printer solver, int steps) {
    Moves moves = Fixtures.LARGE;
    assertThat(solver.verdicts(BOTH, moves)).isEqualTo("wrong wrong");
    Verdicts verdicts = solver.judge(BOTH, moves);
    SolverInput input = new SolverInput(moves, moves.toString().getBytes(UTF_8), null);
    Search search = new Search(input, Duration.ZERO, Duration.ZERO, Search.PATIENCE);
    String text = search.shrink((small, limit) -> verdicts.faultIn(solver.sample(small)));
    assertThat(text)
        .startsWith("# It is also wrong on the moves below, for 2 knots. The answer is");
    assertThat(Moves.parse(text)).extracting(Move::steps).containsExactly(steps);
  }

  private static Moves firstDigits(Moves moves) {
    return Moves.parse(moves.toString().replaceAll("(\\d)\\d+", "$1"));
  }
}
