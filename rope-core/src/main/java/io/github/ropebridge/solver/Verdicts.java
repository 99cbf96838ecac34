package io.github.ropebridge.solver;

import static io.github.ropebridge.solver.Answers.those;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.ropebridge.internal.Wording;
import io.github.ropebridge.solver.Printout.Reading;
import io.github.ropebridge.solver.Printout.Slot;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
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

  /** Takes the probes that ran to their end, and last the user's input. */
  Verdicts(List<Integer> lengths, List<Sample> samples) {
    this.lengths = lengths;
    whole = samples.get(samples.size() - 1);
    List<Figure> figures = Figure.allIn(samples, lengths);
    answers = new Answers(lengths, figures);
    wrong = wrongIn(whole.printout());
    isSettled = answers.doubts.isEmpty() && lengths.stream().allMatch(n -> answer(n).isExact(n));
    followsInput = figures.stream().anyMatch(f -> f.showsInput(lengths));
    printsOne = figures.stream().anyMatch(f -> f.claim != Claim.NONE && f.isAlways(moves -> 1));
    // A right answer that never changes outweighs a timing that changed by chance.
    long right = whole.answer(lengths.get(0));
    boolean isStuck = right > 10 && figures.stream().anyMatch(f -> f.isAlways(moves -> right));
    boolean varies = figures.stream().anyMatch(f -> f.distinctValues() > 1);
    ignoresInput = !followsInput && !figures.isEmpty() && (isStuck || !varies);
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
    String lead = "It is also wrong on the moves below, for " + knots(length) + ". ";
    return small.isRight(slot, length) || isOtherKind ? null : lead + contrast(small, length);
  }

  /** Throws if some length has no verdict, and says how to get one. */
  void checkComplete() {
    Set<Integer> known = new TreeSet<>(answers.chosen.keySet());
    answers.forOthers.forEach(figure -> known.add(figure.ownLength()));
    Set<String> lines = new LinkedHashSet<>();
    answers.doubts.values().forEach(rivals -> rivals.forEach(rival -> lines.add(quoted(rival))));
    String unknown = knots(answers.doubts.keySet());
    String cause = "cannot tell which number in the solver's output is the answer for " + unknown;
    cause +=
        lines.isEmpty()
            ? ""
            : lines.stream().limit(4).collect(joining(" or ", ": it may be in ", ""));
    cause += "; have the command print only its answers, as by adding | tail -n " + lengths.size();
    if (!known.isEmpty() && lines.size() < 2) {
      cause = "the solver answers for " + knots(known) + ", but no answer for " + unknown;
      cause += " was found; to check only what it answers, add --knots ";
      cause += known.stream().map(String::valueOf).collect(joining(","));
    }
    if (!answers.doubts.isEmpty()) {
      throw new NoVerdict(cause, whole.printout().end());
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
    if (reading != null) {
      return lead + "gave " + reading.value() + ". It printed " + Printout.quoted(reading.line());
    }
    List<String> lines = sample.printout().out;
    String last =
        lines.isEmpty() ? "" : ". Its last line is " + Printout.quoted(lines.get(lines.size() - 1));
    return lead + "printed no number in its usual place" + last;
  }

  private static String knots(int length) {
    return Wording.count(length, "knot");
  }

  private static String knots(Set<Integer> lengths) {
    return lengths.stream().map(Verdicts::knots).collect(joining(" and "));
  }
}
