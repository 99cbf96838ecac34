package io.github.ropebridge.solver;

import static io.github.ropebridge.solver.Answers.those;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.ropebridge.internal.Wording;
import io.github.ropebridge.solver.Printout.Reading;
import io.github.ropebridge.solver.Printout.Slot;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says for each rope length whether the answer that a solver printed is right. */
final class Verdicts {
  /** Whether every length has an exact answer, which no second run could change. */
  final boolean isSettled;

  final boolean followsInput;
  final boolean ignoresInput;
  final boolean printsOne;

  /** The lengths with a wrong answer. */
  final List<Integer> wrong;

  private final List<Integer> lengths;
  private final Sample whole;
  private final Answers answers;
  private final SecondLook secondLook;

  /** Takes the probes that ran to their end, and last the user's input. */
  Verdicts(List<Integer> lengths, List<Sample> samples) {
    this.lengths = lengths;
    whole = samples.get(samples.size() - 1);
    List<Figure> figures = Figure.allIn(samples, lengths);
    answers = new Answers(lengths, figures);
    secondLook = new SecondLook(samples);
    takeSecondLook();
    wrong = wrongIn(whole.printout());
    isSettled = answers.doubts.isEmpty() && lengths.stream().allMatch(n -> answer(n).isExact(n));
    followsInput = figures.stream().anyMatch(f -> f.showsInput(lengths));
    printsOne = mayAnswerOne(figures);
    // A right answer that never changes outweighs a timing that changed by chance.
    long right = whole.answer(lengths.get(0));
    boolean isStuck = right > 10 && figures.stream().anyMatch(f -> f.isAlways(moves -> right));
    boolean varies = figures.stream().anyMatch(f -> f.distinctValues() > 1);
    ignoresInput = !followsInput && !figures.isEmpty() && (isStuck || !varies);
  }

  /** Withdraws each verdict that does not fit the printout of the user's own input. */
  private void takeSecondLook() {
    List<Figure> taken = List.copyOf(answers.chosen.values());
    for (int length : List.copyOf(answers.chosen.keySet())) {
      Figure answer = answer(length);
      if (whole.isRight(answer.slot, length)) {
        List<Figure> nearMisses = secondLook.nearMisses(answer, length, taken);
        if (!nearMisses.isEmpty()) {
          answers.doubt(length, Stream.concat(Stream.of(answer), nearMisses.stream()).toList());
        }
      } else if (secondLook.mayBeRight(answer, length)) {
        answers.doubt(length, List.of());
      }
    }
  }

  /**
   * Tells whether the solver's answer may be 1 for every input, as if its tail never moved. That
   * fits "Part 2: 1". It does not fit "reading example 1", nor the example's answers, 13 and 1.
   */
  private static boolean mayAnswerOne(List<Figure> figures) {
    Claim best = figures.stream().map(f -> f.claim).max(Claim::compareTo).orElse(Claim.NONE);
    List<Figure> likeliest = those(figures, f -> f.claim == best && best != Claim.NONE);
    boolean hasRealCount = likeliest.stream().anyMatch(f -> f.first.value() > 10);
    return !hasRealCount
        && likeliest.stream().anyMatch(f -> f.isAlways(moves -> 1) && !Claim.isPartOfName(f.first));
  }

  /** Lists the lengths whose answer is wrong in a run on the user's moves. */
  List<Integer> wrongIn(Printout printout) {
    return those(answers.chosen.keySet(), n -> printout.valueAt(answer(n).slot) != whole.answer(n));
  }

  /** Returns a comment for each length that has a verdict. */
  String text(String input) {
    StringBuilder text = new StringBuilder();
    for (int length : those(lengths, answers.chosen::containsKey)) {
      int own = answer(length).ownLength();
      text.append("# " + knots(length) + ": the solver is ");
      if (wrong.contains(length)) {
        boolean isOthers = own > 0 && whole.isRight(answer(length).slot, own);
        text.append("wrong on " + input + ". " + contrast(whole, length));
        text.append(isOthers ? ", which is the answer for " + knots(own) + ".\n" : ".\n");
      } else {
        text.append("right on " + input + ", with " + whole.answer(length));
        text.append(". It printed " + quoted(answer(length)) + ".\n");
      }
    }
    return text.toString();
  }

  /** Describes the first fault in a run on other moves, or returns null if it is not there. */
  @Nullable String faultIn(Sample small) {
    int length = wrong.get(0);
    Slot slot = answer(length).slot;
    boolean isOtherKind =
        small.printout().read(slot) == null && whole.printout().read(slot) != null;
    boolean mayHaveMoved =
        answer(length).hasShiftedIn(small)
            && new Digits(small.answer(length)).countIn(small.printout().uncutLines) > 0;
    String lead = "It is also wrong on the moves below, for " + knots(length) + ". ";
    return small.isRight(slot, length) || isOtherKind || mayHaveMoved
        ? null
        : lead + contrast(small, length);
  }

  /** Throws if some length has no verdict, and says how to get one. */
  void checkComplete() {
    if (!answers.doubts.isEmpty()) {
      String advice = new Advice(lengths, answers, whole, secondLook).text();
      throw new NoVerdict(advice, whole.printout().end());
    }
  }

  private Figure answer(int length) {
    return requireNonNull(answers.chosen.get(length));
  }

  private String quoted(Figure figure) {
    return Printout.quoted(
        requireNonNullElse(whole.printout().read(figure.slot), figure.first).line());
  }

  private String contrast(Sample sample, int length) {
    Reading reading = sample.printout().read(answer(length).slot);
    String lead = "The answer is " + sample.answer(length) + ", but it ";
    boolean hasShifted = answer(length).hasShiftedIn(sample);
    if (reading != null && (!hasShifted || answer(length).error(length) <= Figure.CLOSE)) {
      return lead + "gave " + reading.value() + ". It printed " + Printout.quoted(reading.line());
    }
    List<String> lines = sample.printout().out;
    String last =
        lines.isEmpty() ? "" : ". Its last line is " + Printout.quoted(lines.get(lines.size() - 1));
    // After a shift, the number in the answer's place may be any other.
    return lead
        + (reading == null ? "printed no number in its usual place" : "did not give that")
        + last;
  }

  private static String knots(int length) {
    return Wording.count(length, "knot");
  }
}
