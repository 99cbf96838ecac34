package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Generated printouts: one or both answers in some style, among lines that are no answers. */
class PrintoutProperties {
  private static final List<Moves> INPUTS =
      List.of(Fixtures.puzzle(1), Fixtures.puzzle(2), Fixtures.LARGE);

  /** The part's number replaces # and its answer replaces @. */
  private static final List<String> STYLES =
      List.of(
          "@",
          "Part #: @",
          "Part #/@",
          "Answer: @",
          "The answer is @ ({ms} ms)",
          "part #: flag{@}",
          "the tail visited @ positions",
          "Part #: @ positions",
          "Result # = @",
          "@/{seconds}",
          "Total: @",
          "Tail positions: @",
          "Lösung #: @",
          "rope # => @");

  /** These change their words on a long input, so that only a decoy can be left to judge. */
  private static final List<String> CHANGING_STYLES = List.of("Part #{slow}: @", "Answer{slow}: @");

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

  @Property(tries = 100)
  void noiseNeverTurnsARightSolverWrong(@ForAll long seed) {
    Random random = new Random(seed);
    List<Integer> lengths = pick(List.of(List.of(2), List.of(10), List.of(2, 10)), random);
    String style = pick(random.nextInt(8) == 0 ? CHANGING_STYLES : STYLES, random);
    String printout = printout(style, "{b}", List.of(), random);
    assertThat(new Printer(printout).verdicts(lengths, pick(INPUTS, random)))
        .as(printout)
        .doesNotContain("wrong");
  }

  /** Not even if the right number is printed on the way. */
  @Property(tries = 100)
  void aWrongFinalAnswerIsNeverCalledRight(@ForAll long seed) {
    Random random = new Random(seed);
    List<Integer> lengths = pick(List.of(List.of(10), List.of(2, 10)), random);
    String decoy = pick(List.of("", "set size {b}", "{b} entries"), random);
    String printout = printout(pick(STYLES, random), pick(SLIPS, random), List.of(decoy), random);
    // A bare answer among bare progress lines is part of a log, which leaves only the decoy.
    Assume.that(decoy.isEmpty() || !printout.contains("{progress}"));
    assertThat(new Printer(printout).verdicts(lengths, pick(INPUTS, random)))
        .as(printout)
        .doesNotEndWith("right");
  }

  private static String printout(String style, String partTwo, List<String> decoys, Random random) {
    List<String> lines = new ArrayList<>();
    lines.add(style.replace("#", "1").replace("@", "{a}"));
    lines.add(style.replace("#", "2").replace("@", partTwo));
    decoys.forEach(decoy -> lines.add(random.nextInt(lines.size() + 1), decoy));
    for (int more = random.nextInt(5); more > 0; more--) {
      lines.add(random.nextInt(lines.size() + 1), pick(NOISE, random));
    }
    return String.join("/", lines);
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
