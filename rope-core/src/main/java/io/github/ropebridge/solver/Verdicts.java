package io.github.ropebridge.solver;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.internal.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says for each rope length whether the answer that a solver printed is right. */
final class Verdicts {
  /** Whether every length has an exact answer, which no second run could change. */
  final boolean isSettled;

  // These three are explained in Response.
  final boolean followsInput;
  final boolean ignoresInput;
  final boolean printsOne;

  /** The lengths with a wrong answer. */
  final List<Integer> wrong;

  private final List<Integer> lengths;
  private final Samples samples;
  private final Sample whole;
  private final Answers answers;

  /** Takes the probes that ran to their end, and last the user's input. */
  Verdicts(List<Integer> lengths, List<Sample> probesAndWhole) {
    this.lengths = lengths;
    samples = new Samples(probesAndWhole);
    whole = samples.whole();
    List<Figure> figures = Sieve.dependable(samples, lengths);

    answers = Answers.choose(lengths, figures, samples);
    wrong = wrongIn(whole.printout());
    isSettled =
        answers.doubts.isEmpty()
            && lengths.stream().allMatch(length -> answer(length).isExact(length));

    Response response = new Response(figures, lengths, samples);
    followsInput = response.followsInput();
    ignoresInput = response.ignoresInput();
    printsOne = response.mayAlwaysAnswerOne();
  }

  /** Lists the lengths whose answer is wrong in a run on the user's moves. */
  List<Integer> wrongIn(Printout printout) {
    return answers.chosen.keySet().stream()
        .filter(length -> printout.valueAt(answer(length).slot) != whole.answer(length))
        .toList();
  }

  /** Returns a comment for each length that has a verdict, on an input of that description. */
  String text(String input) {
    StringBuilder text = new StringBuilder();
    for (int length : lengths) {
      if (answers.chosen.containsKey(length)) {
        String verdict = wrong.contains(length) ? wrongOn(input, length) : rightOn(input, length);
        text.append("# " + knots(length) + ": the solver is " + verdict + ".\n");
      }
    }
    return text.toString();
  }

  private String rightOn(String input, int length) {
    Reading right = requireNonNull(whole.read(answer(length).slot));
    String line = Printout.quoted(right.line());
    return "right on " + input + ", with " + right.value() + ". It printed " + line;
  }

  private String wrongOn(String input, int length) {
    Figure answer = answer(length);
    int own = answer.ownLength();
    boolean isRightForAnother = own > 0 && whole.isRight(answer.slot, own);
    String mixUp = isRightForAnother ? ", which is the answer for " + knots(own) : "";
    return "wrong on " + input + ". " + contrast(whole, length) + mixUp;
  }

  /** Describes the first fault in a run on other moves, or returns null if it is not there. */
  @Nullable String faultIn(Sample small) {
    int length = wrong.get(0);
    Figure answer = answer(length);
    if (small.isRight(answer.slot, length)) {
      return null;
    }
    // No answer at all, where the user's input got a wrong one, is not the fault that is sought.
    boolean isAnotherFault = small.read(answer.slot) == null && whole.read(answer.slot) != null;
    Digits right = new Digits(small.answer(length));
    boolean mayHaveOnlyMoved =
        answer.hasShiftedIn(small) && right.countIn(small.printout().uncutLines) > 0;
    if (isAnotherFault || mayHaveOnlyMoved) {
      return null;
    }
    String lead = "It is also wrong on the moves below, for " + knots(length) + ". ";
    return lead + contrast(small, length);
  }

  /** Throws if some length has no verdict, and says how to get one. */
  void checkComplete() {
    if (!answers.doubts.isEmpty()) {
      throw new NoVerdict(new Advice(lengths, answers, samples).text(), whole.printout().end());
    }
  }

  /** Sets the right answer beside what the solver gave. */
  private String contrast(Sample sample, int length) {
    Figure answer = answer(length);
    Reading given = sample.read(answer.slot);
    String lead = "The answer is " + sample.answer(length) + ", but it ";
    if (given == null) {
      return lead + "printed no number in its usual place" + lastLineOf(sample);
    }
    // In "Part 2 (slow): 2488", what is now in the answer's place is the 2 of the label.
    boolean mayBeAnotherNumber = answer.hasShiftedIn(sample) && answer.error(length) > Figure.CLOSE;
    if (mayBeAnotherNumber) {
      return lead + "did not give that" + lastLineOf(sample);
    }
    return lead + "gave " + given.value() + ". It printed " + Printout.quoted(given.line());
  }

  private static String lastLineOf(Sample sample) {
    List<String> lines = sample.printout().out;
    return lines.isEmpty()
        ? ""
        : ". Its last line is " + Printout.quoted(lines.get(lines.size() - 1));
  }

  private Figure answer(int length) {
    return requireNonNull(answers.chosen.get(length));
  }

  private static String knots(int length) {
    return Wording.count(length, "knot");
  }
}
