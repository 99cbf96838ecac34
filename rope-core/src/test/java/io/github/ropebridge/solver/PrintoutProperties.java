package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.judging.Verdict;
import io.github.ropebridge.testing.Fixtures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Generated printouts: both answers in some style, among lines that are no answers. */
class PrintoutProperties {
  private static final List<Moves> INPUTS =
      List.of(Fixtures.puzzle(1), Fixtures.puzzle(2), Fixtures.LARGE);

  /** The part's number replaces # and its answer replaces @. */
  private static final List<String> STYLES =
      List.of(
          // Without a label.
          "@",
          "Answer: @",
          "The answer is @ ({ms} ms)",
          "the tail visited @ positions",
          "Result # = @",
          "@/{seconds}",
          "Total: @",
          "Tail positions: @",
          "Lösung #: @",
          "rope # => @",
          // With the label before the number, and after it.
          "Part #: @",
          "part #: flag{@}",
          "Day 9, part #: @ positions",
          "@ (part #)",
          "@ cells in part #",
          // With the label above it, and below it.
          "Part #/@",
          "--- Day 9, part # ---/Answer: @",
          "@/Done with part #",
          "Total: @/End of day 9, part #");

  /** These change their words on a long input, so that only a decoy can be left to judge. */
  private static final List<String> CHANGING_STYLES = List.of("Part #{slow}: @", "Answer{slow}: @");

  /** Labels that are beside something other than their part's answer. */
  private static final List<String> MISLEADING =
      List.of(
          "Part 1: {b}",
          "Part 2: 0",
          "Part 2 width: {2*a}",
          "{steps} steps in part 1",
          "Part 1 and part 2");

  private static final List<String> NOISE =
      List.of(
          "Day 9",
          "{ms}",
          "took {ms} ms",
          "{moves}",
          "Processed {moves} commands",
          "simulated {steps} ticks",
          "{steps}",
          "head {head}",
          "example: 13",
          "36",
          "width {2*a}",
          "({2*b}, -4)",
          "..#..",
          "Read {4*moves} bytes",
          "{a+3} checks",
          "{progress}",
          "{seconds}",
          "done{slow}",
          "{log}");

  private static final List<String> SLIPS = List.of("{b+1}", "{b-1}", "{3*b}", "{k11}", "{b+500}");
  private static final List<String> SLIPS_IN_PART_ONE = List.of("{a}", "{a+1}", "{a-1}", "{3*a}");
  private static final List<List<Integer>> LENGTHS =
      List.of(List.of(2), List.of(10), List.of(2, 10));

  /** Each answer has a style of its own, and the two come in either order. */
  @Property(tries = 150)
  void aSolverThatPrintsTheRightAnswerIsNeverCalledWrong(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> styles = random.nextInt(8) == 0 ? CHANGING_STYLES : STYLES;
    List<String> lines = new ArrayList<>();
    lines.add(styled(pick(styles, random), 1, "{a}"));
    lines.add(styled(pick(styles, random), 2, "{b}"));
    lines.add(pick(MISLEADING, random));
    lines.add(styled(pick(STYLES, random), 2, pick(SLIPS, random)));
    Collections.shuffle(lines, random);
    String printout = withNoise(lines, random);
    assertThat(new Printer(printout).verdicts(pick(LENGTHS, random), pick(INPUTS, random)))
        .as(printout)
        .doesNotContain("wrong");
  }

  @Property(tries = 200)
  @StatisticsReport(onFailureOnly = true)
  void anAccusedNumberIsTheOneThatWasPutThereAsThatLengthsAnswer(@ForAll long seed) {
    Random random = new Random(seed);
    Map<Integer, String> answers =
        Map.of(2, pick(SLIPS_IN_PART_ONE, random), 10, pick(SLIPS, random));
    String style = pick(STYLES, random);
    String printout =
        withNoise(
            List.of(styled(style, 1, answers.get(2)), styled(style, 2, answers.get(10))), random);
    Moves moves = pick(INPUTS, random);
    List<Verdict> wrong =
        new Printer(printout)
            .judge(pick(LENGTHS, random), moves).verdicts().stream()
                .filter(verdict -> !verdict.isRight())
                .toList();

    for (Verdict verdict : wrong) {
      String answer = new Printer(answers.get(verdict.length())).sample(moves).printout.out.get(0);
      assertThat(verdict.given().value()).as(printout).isEqualTo(Long.parseLong(answer));
    }
    Statistics.label("accuses")
        .collect(!wrong.isEmpty())
        .coverage(tries -> tries.check(true).percentage(share -> share > 30));
  }

  /** Not even if the right number is printed on the way. */
  @Property(tries = 100)
  void aWrongFinalAnswerIsNeverCalledRight(@ForAll long seed) {
    Random random = new Random(seed);
    List<Integer> lengths = pick(List.of(List.of(10), List.of(2, 10)), random);
    String style = pick(STYLES, random);
    String decoy = pick(List.of("", "set size {b}", "{b} entries"), random);
    List<String> lines =
        new ArrayList<>(List.of(styled(style, 1, "{a}"), styled(style, 2, pick(SLIPS, random))));
    lines.add(random.nextInt(lines.size() + 1), decoy);
    String printout = withNoise(lines, random);
    // A bare answer among bare progress lines is part of a log, which leaves only the decoy.
    Assume.that(decoy.isEmpty() || !printout.contains("{progress}"));
    assertThat(new Printer(printout).verdicts(lengths, pick(INPUTS, random)))
        .as(printout)
        .doesNotEndWith("right");
  }

  private static String styled(String style, int part, String answer) {
    return style.replace("#", Integer.toString(part)).replace("@", answer);
  }

  private static String withNoise(List<String> answers, Random random) {
    List<String> lines = new ArrayList<>(answers);
    for (int more = random.nextInt(5); more > 0; more--) {
      lines.add(random.nextInt(lines.size() + 1), pick(NOISE, random));
    }
    return String.join("/", lines);
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
