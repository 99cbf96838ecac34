package io.github.ropebridge.solver;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.internal.Wording;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Says why some rope lengths have no verdict, and what the user can do to get one. */
final class Advice {
  private static final int MAX_QUOTED_LINES = 4;

  private final List<Integer> lengths;
  private final Answers answers;
  private final Sample whole;
  private final Set<Integer> unjudged;

  /** The lengths without a verdict whose right answer is somewhere in the output. */
  private final List<Integer> rightButUnjudged;

  /** The lines that may hold the missing answers. */
  private final Set<String> candidates;

  Advice(List<Integer> lengths, Answers answers, Samples samples) {
    this.lengths = lengths;
    this.answers = answers;
    whole = samples.whole();
    unjudged = answers.doubts.keySet();
    rightButUnjudged =
        unjudged.stream().filter(new SecondLook(samples)::printsRightAnswer).toList();
    candidates = new LinkedHashSet<>();
    answers.doubts.values().forEach(rivals -> candidates.addAll(linesOf(rivals)));
  }

  String text() {
    if (candidates.size() > 1) {
      return cannotChoose();
    }
    if (!rightButUnjudged.isEmpty()) {
      return rightAnswerIsOutOfPlace(rightButUnjudged.get(0));
    }
    Set<Integer> answered = answeredLengths();
    return answered.isEmpty() ? cannotChoose() : answersOnly(answered);
  }

  /** For "set size 2487" and then "2488". */
  private String cannotChoose() {
    String places =
        candidates.stream().limit(MAX_QUOTED_LINES).map(Printout::quoted).collect(joining(" or "));
    return cannotTell()
        + (places.isEmpty() ? "" : ": it may be in " + places)
        + "; have the command print only its answers"
        + (wouldTailHelp() ? ", as by adding | tail -n " + lengths.size() : "");
  }

  /** It must cut something off, and each line that it keeps must be able to hold an answer. */
  private boolean wouldTailHelp() {
    List<String> out = whole.printout().out;
    if (out.size() <= lengths.size()) {
      return false;
    }
    Set<String> mayHoldAnswer = new LinkedHashSet<>(candidates);
    mayHoldAnswer.addAll(linesOf(answers.chosen.values()));
    return mayHoldAnswer.containsAll(Printout.last(lengths.size(), out));
  }

  /** For "Part 1: 6 081", or for "Part 2: 6081" where 6081 is the answer for two knots. */
  private String rightAnswerIsOutOfPlace(int length) {
    long right = whole.answer(length);
    for (Figure figure : answers.underOtherLabels(length)) {
      Reading reading = whole.read(figure.slot);
      if (figure.part != null && reading != null && reading.value() == right) {
        return "the right answer for "
            + knots(Set.of(length))
            + " is in "
            + Printout.quoted(reading.line())
            + ", but "
            + figure.part.reminder
            + "; correct the label, or the length of that part's rope";
      }
    }
    return cannotTell()
        + ": the right one, "
        + right
        + ", is in "
        + Printout.quoted(whole.printout().lastLineWith(new Digits(right)))
        + "; have the command print only its answers, in plain digits and in the same words for"
        + " every input";
  }

  /** For a solver of one part, such as one that prints only "Part 2: 2487". */
  private String answersOnly(Set<Integer> answered) {
    String reminders =
        labelledParts().stream().map(part -> part.reminder).collect(joining(" and "));
    return "the solver answers for "
        + knots(answered)
        + ", but no answer for "
        + knots(unjudged)
        + " was found; to check only what it answers, add --knots "
        + answered.stream().map(String::valueOf).collect(joining(","))
        + (reminders.isEmpty() ? "" : ", since " + reminders);
  }

  /** The lengths for which the solver does print an answer, whether asked about or not. */
  private Set<Integer> answeredLengths() {
    Set<Integer> answered = new TreeSet<>(answers.chosen.keySet());
    answers.forOtherLengths().stream()
        .filter(figure -> figure.part == null)
        .forEach(figure -> answered.add(figure.ownLength()));
    labelledParts().forEach(part -> answered.add(part.length));
    return answered;
  }

  /** The parts that the solver answers under their labels, and that --knots left out. */
  private Set<Part> labelledParts() {
    Set<Part> parts = new TreeSet<>();
    for (int length : unjudged) {
      for (Figure figure : answers.underOtherLabels(length)) {
        if (figure.part != null && !lengths.contains(figure.part.length)) {
          parts.add(figure.part);
        }
      }
    }
    return parts;
  }

  private String cannotTell() {
    return "cannot tell which number in the solver's output is the answer for " + knots(unjudged);
  }

  private List<String> linesOf(Collection<Figure> figures) {
    return figures.stream().flatMap(figure -> figure.linesIn(whole).stream()).toList();
  }

  private static String knots(Set<Integer> lengths) {
    return lengths.stream().map(length -> Wording.count(length, "knot")).collect(joining(" and "));
  }
}
