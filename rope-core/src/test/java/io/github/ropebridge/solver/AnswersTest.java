package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers as people print them. */
class AnswersTest extends UsersProject {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Part 1:/@A/Part 2:/@B",
        "@A @B",
        "(@A,@B)",
        "@B/@A",
        "@A/@B/took 1.$$ ms",
        "@A/@B/$(($$ % 9 + 50))",
        "Part 1: @A ($(($$ % 50)) ms)/Part 2: @B ($(($$ % 70)) ms)",
        "@A/..#/13/@B/###",
        "@A/read @N moves/@B/example: 36",
        "@A positions with 2 knots/@B positions with 10 knots",
        "@A.0/@B.000",
        "\033[32mpart1-@A\033[0m\r/part2-@B\r"
      })
  void eachHabitIsReadAndAWrongSolverWithItShrinks(String format) throws Exception {
    String printing = " -v \"format=" + format + "\" -f day9.awk";
    assertRight(judge("awk" + printing));
    assertRight(judge("awk" + printing + " " + FILE));
    assertShrunk(judge("awk -v firstDigit=1" + printing), 10);
    assertShrunk(judge("awk -v plus=1" + printing), 1);
  }

  @Test
  void answersAreFoundAmongDebuggingLinesAndOnStandardError() throws Exception {
    assertRight(judge("awk -v debug=1 -v format=@A/@B -f day9.awk | sort"));
    assertRight(judge(RIGHT + " >&2"));
    assertShrunk(judge("awk -v debug=1 -v plus=1 -f day9.awk"), 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ".", "_", "'"})
  void groupedDigitsAreOneNumber(String separator) throws Exception {
    save("R 5683\n");
    String grouped = " | sed \"s/\\([0-9]\\)\\([0-9][0-9][0-9]\\)/\\1" + separator + "\\2/\"";
    assertThat(judge(RIGHT + grouped).out())
        .contains(
            "right on your input, with 5683. It printed \"Part 1: 5" + separator + "683\"",
            "with 5675.");
    assertShrunk(judge(FIRST_DIGIT + grouped), 10);
  }

  @Test
  void twoAnswersWithACommaBetweenStayTwo() throws Exception {
    save("R 120\n");
    assertThat(judge("awk -v format=@A,@B -f day9.awk").status()).isZero();
  }

  @Test
  void eachVerdictQuotesItsLine() throws Exception {
    assertThat(judge(RIGHT))
        .isEqualTo(
            new Outcome(
                0,
                """
                # 2 knots: the solver is right on your input, with 88. It printed "Part 1: 88".
                # 10 knots: the solver is right on your input, with 36. It printed "Part 2: flag{36}".
                """,
                ""));
    assertThat(judge(FIRST_DIGIT).out())
        .contains("below, for 2 knots. The answer is 10, but it gave 1. It printed \"Part 1: 1\".");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-v times=3",
        "-v times=3 -v debug=1",
        "-v times=3 -v format=@A/@B/took_5ms",
        "-v 'format=Part 1: @A/Part 2: 0'"
      })
  void anAnswerThatIsFarOffIsStillWrong(String options) throws Exception {
    assertShrunk(judge("awk " + options + " -f day9.awk"), 1);
  }

  @Test
  void aSolverThatIsRightOnlyOnTheUsersInputIsRightThere() throws Exception {
    assertRight(judge("cmp -s {} " + FILE + " && " + RIGHT));
  }

  @Test
  void aSolverForAnotherLengthIsToldSoAndNotShrunk() throws Exception {
    for (String options :
        List.of(
            "-v format=@A", "-v debug=1 -v format=@A/13", "-v 'format=Part 1: @A/Part 2: None'")) {
      String partOne = "awk " + options + " -f day9.awk";
      assertNoVerdict(
          Java.run(rope("--solver", partOne, FILE)), "answers for 2 knots", "--knots 2");
      Outcome both = judge(partOne);
      assertNoVerdict(both, "no answer for 10 knots");
      assertThat(both.out()).contains("2 knots: the solver is right");
    }
    assertNoVerdict(
        Java.run(rope("--solver", "awk -v tail=4 -v format=@B -f day9.awk", FILE)),
        "answers for 5 knots");
  }

  @Test
  void oneKnotTooManyIsAFaultAndNoOtherLength() throws Exception {
    Outcome outcome = judge("awk -v tail=10 -f day9.awk");
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.out()).contains("which is the answer for 11 knots", "also wrong");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "true|cannot tell which number|It printed nothing.",
        "echo done|cannot tell which number|  done",
        "echo read $(wc -l) moves|cannot tell which number|  read 8 moves",
        "wc -l; wc -w <{}; echo $(($(wc -c <{}) * 99))|cannot tell which number|Its output ends:",
        "echo 1; echo 2|ignore its input|  2",
        "echo 13 $$|ignore its input|  13 ",
        "echo 88; echo 36|ignore its input|  36"
      })
  void outputThatCannotBeJudgedIsShown(String solver, String cause, String end) throws Exception {
    assertNoVerdict(judge(solver), cause, end);
  }
}
