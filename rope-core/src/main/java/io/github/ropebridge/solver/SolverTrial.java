package io.github.ropebridge.solver;

import io.github.ropebridge.internal.Wording;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges the user's solver, and prints the verdicts as comments in a file of moves.
 *
 * <p>The command first runs in the working folder, with each input on standard input and in the
 * file {@code {}}. If its output does not follow them, it runs in a {@link ProjectCopy} instead.
 */
public final class SolverTrial implements AutoCloseable {
  private static final Moves ONE_STEP = Moves.of(Move.right(1));
  private static final String TOP_FOLDER =
      "if it needs files from above that folder, start from the project's top folder";

  private final String line;
  private final SolverInput input;
  private final FollowRule rule;
  private final List<Integer> lengths;
  private final Duration timeout;
  private final SolverCommand command;

  /** Set if the command copies its input over the user's file. It must then run in a copy. */
  private boolean wroteInput;

  /** Prepares to try a command line, which must then be closed. It reports each run's progress. */
  public SolverTrial(
      String line,
      SolverInput input,
      FollowRule rule,
      int[] lengths,
      Duration timeout,
      Consumer<String> progress) {
    this.line = line;
    this.input = input;
    this.rule = rule;
    this.lengths = IntStream.of(lengths).distinct().boxed().toList();
    this.timeout = timeout;
    this.command = new SolverCommand(line, input, progress);
  }

  /**
   * Prints the verdicts and then a small failing input, and tells whether the solver has a fault.
   *
   * @throws NoVerdict if no fault was found, but some rope length could not be judged
   */
  public boolean judge(Consumer<String> out) {
    Sample whole = sample(input.moves, null);
    if (whole.run.couldNotStart()) {
      checkLocale(whole.run);
      throw new NoVerdict("the solver cannot start: the shell " + whole.run.failure());
    }
    ProjectCopy place = null;
    if (input.file != null && wroteInput) {
      place = command.copyProject(input.file);
    }
    if (whole.run.hasFailed()) {
      reportFailure(whole.run, place, out);
      return true;
    }
    AnswerFinder answers = survey(whole, place);
    NoVerdict noCopy = null;
    if (!answers.hasAnswers() && place == null && input.file != null) {
      try {
        ProjectCopy copy = command.copyProject(input.file);
        AnswerFinder there = survey(wholeIn(copy), copy);
        if (there.hasAnswers() || answers.ignoresInput()) {
          answers = there;
          place = copy;
        }
      } catch (NoVerdict e) {
        noCopy = e;
      }
    }
    answers.takeWhatIsLeft();
    if (!answers.hasAnswers() && noCopy != null && answers.ignoresInput()) {
      throw noCopy;
    }
    return report(answers, place, out);
  }

  private AnswerFinder survey(Sample whole, @Nullable ProjectCopy place) {
    List<Moves> probes = Probes.forRope(rule, Collections.max(lengths));
    return new AnswerFinder(
        lengths, whole, probes.stream().map(probe -> sample(probe, place)).toList());
  }

  private Sample wholeIn(ProjectCopy copy) {
    Sample whole = sample(input.moves, copy);
    if (whole.run.hasFailed()) {
      throw new NoVerdict(
          "the solver runs in place, but not in a scratch copy of " + copy.top + "; " + TOP_FOLDER,
          "In the copy it " + whole.run.failure() + ".");
    }
    return whole;
  }

  private boolean report(AnswerFinder answers, @Nullable ProjectCopy place, Consumer<String> out) {
    if (!answers.hasAnswers() && answers.ignoresInput()) {
      throw new NoVerdict(
          "the solver seems to ignore its input, as it prints the same numbers for other moves; it may open the example or an absolute path, so have it read standard input, {} or a relative path to "
              + (input.file == null ? "a file that you name here" : input.file),
          answers.whole.run.printout().end());
    }
    Verdicts verdicts = new Verdicts(answers, lengths);
    NoVerdict doubt = verdicts.doubt();
    Optional<Integer> wrong = verdicts.firstWrong();
    out.accept(verdicts.text());
    if (wrong.isEmpty()) {
      if (doubt != null) {
        throw doubt;
      }
      return false;
    }
    out.accept(doubt == null ? "" : "# Note: " + doubt.getMessage() + ".\n");
    out.accept(
        search(answers.whole.run)
            .shrink(
                (moves, limit) ->
                    verdicts.faultIn(
                        new Sample(moves, rule, small -> run(small, limit, place)), wrong.get())));
    return true;
  }

  /** A crash or a time-out needs no answer to be found, only a place where a small input works. */
  private void reportFailure(Run whole, @Nullable ProjectCopy given, Consumer<String> out) {
    ProjectCopy place = given;
    Run step = sample(ONE_STEP, place).run;
    String note = "";
    if (step.hasFailed() && place == null && input.file != null) {
      try {
        place = command.copyProject(input.file);
        Run there = sample(ONE_STEP, place).run;
        if (!there.hasFailed()) {
          step = there;
        } else if (!there.isTimeOut() && !there.failure().equals(step.failure())) {
          note = "In a scratch copy of " + place.top + " it " + there.failure() + "; " + TOP_FOLDER;
        }
      } catch (NoVerdict noCopy) {
        note = "Note: " + noCopy.getMessage();
      }
    }
    if (step.hasFailed()) {
      checkLocale(step);
    }
    out.accept("# The solver gives no answer on your input: it " + whole.failure() + ".\n");
    if (step.hasFailed()) {
      out.accept(
          "# The solver fails on even one step: it "
              + step.failure()
              + ".\n"
              + (note.isEmpty() ? "" : "# " + Wording.harmless(note) + ".\n")
              + input.show(ONE_STEP));
      return;
    }
    ProjectCopy chosen = place;
    out.accept(
        search(whole.isTimeOut() ? step : whole)
            .shrink(
                (moves, limit) -> {
                  Run small = run(moves, limit, chosen);
                  return small.hasFailed() && small.isTimeOut() == whole.isTimeOut()
                      ? "It also gives no answer on the moves below: it " + small.failure()
                      : null;
                }));
  }

  private Search search(Run usual) {
    return new Search(input, timeout, usual.took(), Search.PATIENCE);
  }

  private void checkLocale(Run failed) {
    if (Wording.isGarbled(line)) {
      throw new NoVerdict(
          Wording.cannotSpell("the solver's command"), "It " + failed.failure() + ".");
    }
  }

  /** A time-out is tried once more, since a first run may compile, or be suspended by Ctrl-Z. */
  private Sample sample(Moves moves, @Nullable ProjectCopy place) {
    return new Sample(
        moves,
        rule,
        same -> {
          Run first = run(same, timeout, place);
          return first.isTimeOut() ? run(same, timeout, place) : first;
        });
  }

  private Run run(Moves moves, Duration limit, @Nullable ProjectCopy place) {
    Run run = command.run(moves, limit, place);
    if (input.restoreAfter(moves)) {
      if (!moves.equals(input.moves)) {
        throw new NoVerdict(
            "the command overwrites "
                + input.file
                + ", which has been put back; run the solver without copying {} to that file");
      }
      wroteInput = true;
    }
    return run;
  }

  @Override
  public void close() {
    command.close();
  }
}
