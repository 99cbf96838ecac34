package io.github.ropebridge.solver;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.testing.Fixtures;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a doubt says, and that its advice works. The right answers are 88 and 36. */
class DoubtsTest extends UsersProject {
  private static final Pattern OPTIONS =
      Pattern.compile("(?:--knots (\\S+))? ?(?:--answer (\\S+))?");
  private static final Pattern FIRST_OF_OFFER = Pattern.compile(":\n  (--.*)");

  @BeforeEach
  void useTheLargeExample() throws IOException {
    save(Fixtures.LARGE.toString());
  }

  @Test
  void eachRivalLineIsQuotedOnceAndTheOptionsComeLast() throws IOException {
    assertThat(textOf(ask("10", "set size {b} of {b+9}/Total: {b+1}", "")))
        .isEqualTo(
            """
            cannot tell which number is the solver's answer for 10 knots
            It may be in:
              "set size 36 of 45" (36 is right for 10 knots)
              "Total: 37"
            If it answers for 10 knots, add the option that names your answer, such as:
              --answer 36
              --answer 37
              --answer 45\
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          10|set size {b}/Total: {b+1}|--answer 37|wrong
          10|Total: {3*b}/set size {b}|--answer 108|wrong
          10|{b}/width {2*a}|--answer 36|right
          10|Count: {3*b}|--answer 108|wrong
          10|Count: {3*b}|--knots 2 --answer 108|wrong
          2|Part 2: {a}|--answer 88|right
          2,10|Part 1: {a}/Part 1: {b}|--answer 88,36|right right
          2,10|Part 1: {b}/Part 2: {a}|--answer 36,88|wrong wrong
          2,10|Part 1: {b}, Part 2: {a}|--answer 36,88|wrong wrong
          2,10|Part 1/{b}/Part 2/{a}|--answer 36,88|wrong wrong
          10,2|Part 1/{b}/Part 2/{a}|--answer 88,36|wrong wrong
          10|Part 1/{b}/Part 2/{a}|--answer 88|wrong
          2,10|Part 1 and part 2/{b}/{a}|--answer 88,36|right right
          2,10|Part 1: {b}|--knots 10 --answer 36|right
          2,10|Part 2: {a}|--knots 2 --answer 88|right
          10|Part 1: {b}|--answer 36|right
          2,10|Part 1: {a}, Part 2: 1|--answer 88,1|right wrong
          2,10|Part 1/{a}/Part 2/0|--answer 88,0|right wrong
          2,10|Part 1: {a}, Part 2: {a}|--answer 88,88|right wrong
          2,10|{a}/{head}|--answer 88,96|right wrong
          2,10|{head} {a} {k3} {k4} {k5} {k6} {k7} {k8} {k9} {b}|--answer 88,36|right right
          2,10|set size {b}/Total: {b+1}|--knots 10 --answer 37|wrong
          10|{a}|--knots 2|right
          10|width {2*a}/{a}|--knots 2 --answer 88|right
          2,10|{a}|--knots 2|right
          2,10|{echo}/{b}|--knots 10|right
          2,10|{b+1}|--knots 10 --answer 37|wrong
          2,10|{b+1}|--knots 2 --answer 37|wrong
          2,10|{a-5}|--knots 10 --answer 83|wrong
          2,10|{a-5}|--knots 2 --answer 83|wrong
          2,10|head {head}/{a-5}|--knots 10 --answer 83|wrong
          10|{a-5}|--answer 83|wrong
          10|{a-5}|--knots 2 --answer 83|wrong
          2|{b+1}|--answer 37|wrong
          2,10|{a+1}/0|--answer 89,0|wrong wrong
          2,10|Part 1: {a}/Part 2 failed, expected 36|--knots 2|right
          2,10|{3*b}|--knots 2 --answer 108|wrong
          2,10|{3*b}|--knots 10 --answer 108|wrong
          2,10|Part 1: {a}/Part 2: None|--knots 2|right
          2|Part 2: {3*b}|--knots 10|wrong
          10|Part 1: {3*a}|--knots 2|wrong
          """)
  void theOptionsThatFitAreOfferedAndSettleIt(
      String knots, String printout, String options, String verdicts) throws IOException {
    assertThat(textOf(ask(knots, printout, "")).lines()).contains("  " + options);

    Matcher values = OPTIONS.matcher(options);
    assertThat(values.matches()).isTrue();
    Report settled =
        ask(
            requireNonNullElse(values.group(1), knots),
            printout,
            requireNonNullElse(values.group(2), ""));
    assertThat(verdictsIn(settled)).isEqualTo(verdicts);
    assertThat(settled.obstacle()).isNull();
    assertThat(settled.smallInput() != null).isEqualTo(verdicts.contains("wrong"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2,10|--answer 36,88/--knots 2 --answer 36
          10,2|--answer 88,36/--knots 2 --answer 36
          2|--answer 36/--knots 10 --answer 88
          10|--answer 88/--knots 2 --answer 36
          2,5,10|--knots 2,10 --answer 36,88
          1,2,3,10|--knots 2,10 --answer 36,88
          """)
  void swappedAnswersAreNamedAndEveryOfferBeginsWithThemAsPrinted(String knots, String options)
      throws IOException {
    for (String printout :
        List.of(
            "Part 1: {b}, Part 2: {a}",
            "Part 1: {b}/Part 2: {a}",
            "Part 2: {a}/Part 1: {b}",
            "Day 9/Part 1/{b}/Part 2/{a}")) {
      Report report = ask(knots, printout, "");
      assertNoVerdict(report, "its parts may be swapped");
      assertThat(FIRST_OF_OFFER.matcher(textOf(report)).results().map(first -> first.group(1)))
          .as(textOf(report))
          .containsExactly(options.split("/"));
    }
  }

  @Test
  void swappedAnswersComeFirstBesideThatOfAnotherLength() throws IOException {
    assertNoVerdict(
        ask("5,10,2", "Part 1: {b}/Part 2: {a}/five knots: {k5}", ""),
        "such as:\n  --answer 64,88,36\n",
        "with:\n  --knots 2,10 --answer 36,88\n");
    assertNoVerdict(ask("20,2", "Part 1: {b}, Part 2: {a}", ""), "such as:\n  --answer 88,36\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2,10|Longest move: {b+3}/Part 1: {a}/Part 2: None
          2,10|Longest move: {b+3}/Part 1/{a}/Part 2/None
          2,10|Part 1: {b+1}, Part 2: {a}
          2,10|Part 1: {b}/Part 2: {a+1}
          2,10|Part 1: {b}
          2,10|{b}/Part 1: {a}/Part 2 is above
          2,5,10|Part 1: {a}, Part 2: {b}
          2,10|read {moves}/Part 1 failed, expected 88/Part 2 failed, expected 36
          2,5,10|Running part 1 and part 2/Part 2: {b}/Part 1: {a}
          """)
  void noOtherDoubtSpeaksOfSwappedParts(String knots, String printout) throws IOException {
    Report report = ask(knots, printout, "");
    assertThat(report.obstacle()).isNotNull();
    assertThat(textOf(report)).doesNotContain("swapped");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Part 1: {a}/Part 2 failed, expected 36",
        "Part 1: {a}/2>Traceback:/  line 12/    assert part2 == 36/AssertionError",
        "Part 1: {a}/Part 2: {b+9} (expected 36)",
        "{a}/{b+9} (expected 36)"
      })
  void aConstantIsNotCalledRightAndIsSaidToBeOne(String printout) throws IOException {
    Report report = ask("2,10", printout, "");
    assertThat(verdictsIn(report)).isEqualTo("right");
    assertNoVerdict(
        report, "(36 is right for 10 knots, but the solver prints it for other moves too)");
  }

  @Test
  void aConstantIsOfferedLast() throws IOException {
    assertNoVerdict(
        ask("2,10", "Part 1: {a}/Part 2: {b+9} (expected 36)", ""),
        "such as:\n  --answer 88,45\n  --answer 88,36\n");
  }

  @Test
  void aRightNumberBesideItsConstantStaysRight() throws IOException {
    assertRight(ask("2,10", "Part 1: {a} (expected 88)/Part 2: {b} (expected 36)", ""));
    assertRight(ask("2,10", "{a}/Part 1 should be 88/{b}/Part 2 should be 36", ""));
  }

  @Test
  void aLoneWrongNumberIsNeitherAccusedNorSaidToBeMissing() throws IOException {
    for (String knots : List.of("2,10", "10")) {
      Report report = ask(knots, "{a-5}", "");
      assertNoVerdict(report, "cannot tell which number", "10 knots\nIt may be in:\n  \"83\"");
      assertThat(textOf(report)).doesNotContain("no answer");
    }
  }

  @Test
  void theHeadsCountIsListedAsThat() throws IOException {
    assertNoVerdict(ask("2,10", "{a}/{head}", ""), "\"96\" (96 counts the head's cells)");
  }

  @Test
  void theRightAnswerIsListedHoweverManyLinesFollowIt() throws IOException {
    String noise =
        IntStream.rangeClosed(1, 20)
            .mapToObj(i -> "/" + "x".repeat(i) + " {3*a}")
            .collect(joining());
    assertNoVerdict(
        ask("10", "cells {b}" + noise, ""), "\"cells 36\" (36 is right", "9 other lines");
  }

  @Test
  void aMissingAnswerIsSaidToBeMissing() throws IOException {
    assertNoVerdict(
        ask("2,10", "Part 1: {a}", ""), "no answer for 10 knots was found", "--knots 2");
    assertNoVerdict(ask("10", "{moves}", ""), "no answer for 10 knots", "--answer N", "--knots");
  }

  @Test
  void anAnswerIsNotCalledMissingIfALineMayHoldIt() throws IOException {
    Report report = ask("2,10", "Part 1: {a}, Part 2: 1", "");
    assertNoVerdict(report, "cannot tell which number is the solver's answer for 10 knots");
    assertThat(textOf(report)).contains("It may be in").doesNotContain("no answer");
  }

  @Test
  void aRightAnswerThatCannotBeNamedIsListedWithTheCure() throws IOException {
    save(LONG_LINE);
    assertNoVerdict(
        ask("2", "Part 1: {spaced}", ""),
        "\"Part 1: 5 000\" (5000 is right for 2 knots)",
        "plain digits");
  }
}
