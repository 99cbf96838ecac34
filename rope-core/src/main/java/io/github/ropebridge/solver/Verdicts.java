package io.github.ropebridge.solver;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.ropebridge.internal.Wording;
import io.github.ropebridge.solver.Printout.Reading;
import io.github.ropebridge.solver.Printout.Slot;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Says for each rope length whether the answer that a solver printed is right. */
final class Verdicts {
  private final AnswerFinder answers;
  private final Sample whole;
  private final List<Integer> lengths;

  Verdicts(AnswerFinder answers, List<Integer> lengths) {
    this.answers = answers;
    this.whole = answers.whole;
    this.lengths = lengths;
  }

  /** Returns a comment for each length that has a verdict. */
  String text() {
    StringBuilder text = new StringBuilder();
    for (int length : lengths) {
      Slot slot = slotOf(length);
      if (slot == null) {
        continue;
      }
      text.append("# " + knots(length) + ": the solver is ");
      if (whole.isRight(slot, length)) {
        text.append("right on your input, with " + whole.answer(length) + ". It printed ");
        text.append(Printout.quoted(requireNonNull(whole.read(slot)).line()));
      } else {
        text.append("wrong on your input. " + contrast(whole, slot, length));
        int own = answers.lengthOf(slot);
        text.append(
            own > 0 && whole.isRight(slot, own) ? ", which is the answer for " + knots(own) : "");
      }
      text.append(".\n");
    }
    return text.toString();
  }

  Optional<Integer> firstWrong() {
    return lengths.stream()
        .filter(
            length ->
                slotOf(length) != null && !whole.isRight(requireNonNull(slotOf(length)), length))
        .findFirst();
  }

  /** Describes the fault in a run on other moves, or returns null if it is not the same kind. */
  @Nullable String faultIn(Sample small, int length) {
    Slot slot = requireNonNull(slotOf(length));
    return small.run.hasFailed()
            || small.isRight(slot, length)
            || (small.read(slot) == null && whole.read(slot) != null)
        ? null
        : "It is also wrong on the moves below, for "
            + knots(length)
            + ". "
            + contrast(small, slot, length);
  }

  /** Says why some lengths have no verdict, or returns null if all have one. */
  @Nullable NoVerdict doubt() {
    List<Integer> unknown = lengths.stream().filter(length -> slotOf(length) == null).toList();
    if (unknown.isEmpty()) {
      return null;
    }
    Set<Integer> known = new TreeSet<>(answers.otherLengths());
    lengths.stream().filter(length -> slotOf(length) != null).forEach(known::add);
    String cause =
        "cannot tell which number in the solver's output is the answer for " + knots(unknown);
    if (!known.isEmpty()) {
      cause =
          "the solver answers for "
              + knots(known)
              + ", but no answer for "
              + knots(unknown)
              + " was found; to check only what it answers, add --knots "
              + known.stream().map(String::valueOf).collect(joining(","));
    }
    return new NoVerdict(cause, whole.run.printout().end());
  }

  /** An answer that is missing from its place is no fault if it may just have moved. */
  private @Nullable Slot slotOf(int length) {
    Slot slot = answers.slotOf(length);
    boolean mayHaveMoved =
        slot != null
            && whole.read(slot) == null
            && whole.run.printout().slots().stream()
                .anyMatch(other -> whole.isRight(other, length));
    return mayHaveMoved ? null : slot;
  }

  private static String contrast(Sample sample, Slot slot, int length) {
    Reading reading = sample.read(slot);
    List<String> lines = sample.run.printout().lines(slot.onErrors());
    return "The answer is "
        + sample.answer(length)
        + ", but it "
        + (reading != null
            ? "gave " + reading.value() + ". It printed " + Printout.quoted(reading.line())
            : "printed no number in its usual place"
                + (lines.isEmpty()
                    ? ""
                    : ". Its last line is " + Printout.quoted(lines.get(lines.size() - 1))));
  }

  private static String knots(int length) {
    return Wording.count(length, "knot");
  }

  private static String knots(Collection<Integer> lengths) {
    return lengths.stream().map(Verdicts::knots).collect(joining(" and "));
  }
}
