package io.github.ropebridge.solver;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.Hearing.Evidence;
import io.github.ropebridge.solver.judging.Doubt;
import io.github.ropebridge.solver.judging.Finding;
import io.github.ropebridge.solver.judging.Judge;
import io.github.ropebridge.solver.judging.Sample;
import io.github.ropebridge.solver.judging.Verdict;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.running.Ticker;
import io.github.ropebridge.solver.wording.Advice;
import io.github.ropebridge.solver.wording.DoubtText;
import io.github.ropebridge.solver.wording.Quotes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds out whether a solver is right on the user's input, and if not, shrinks its first fault. */
public final class SolverTrial {
  private static final Moves ONE_STEP = Moves.of(Move.right(1));

  private final Solver solver;
  private final SolverInput input;
  private final Question question;
  private final Hearing hearing;
  private final Ticker ticker;
  private final Consumer<Finding> listener;
  private final List<Finding> findings = new ArrayList<>();
  private @Nullable Moves smallInput;
  private @Nullable NoVerdict obstacle;

  /** The listener hears each finding at once, since shrinking can take a minute after a verdict. */
  public SolverTrial(Solver solver, Question question, Ticker ticker, Consumer<Finding> listener) {
    this.solver = solver;
    this.input = solver.input;
    this.question = question;
    this.hearing = new Hearing(solver, question);
    this.ticker = ticker;
    this.listener = listener;
  }

  /**
   * Makes every run of the trial.
   *
   * @throws NoVerdict if the first or last run cannot be made, or lacks an answer that was named
   */
  public Report run() {
    Outcome first = solver.run(input.bytes);
    if (first.couldNotStart()) {
      throw new NoVerdict(Advice.onFailureToStart(first));
    }
    if (input.isRewritten) {
      find(Finding.Remark.INPUT_WAS_REWRITTEN);
    }
    try {
      if (first.hasFailed()) {
        examineFailure(first);
      } else {
        examineAnswers(first);
      }
    } catch (NoVerdict e) {
      obstacle = e;
    }
    solver.endOnUsersInput();
    solver.fleetingCrash().map(Finding.CrashComesAndGoes::new).ifPresent(this::find);
    return new Report(List.copyOf(findings), smallInput, obstacle);
  }

  private void find(Finding finding) {
    findings.add(finding);
    listener.accept(finding);
  }

  // A solver that gets through the user's input.

  private void examineAnswers(Outcome outcome) {
    Evidence evidence = hearing.hear(input.bytes, outcome);
    Judge judge = evidence.judge();
    List<Verdict> wrong = giveVerdicts(evidence, outcome, /* isOnPlainLines= */ false);
    if (wrong.isEmpty()) {
      return;
    }
    if (input.hasUnseenDifferences() && isRightOnPlainLines(judge, wrong)) {
      find(new Finding.TripsOver(input.differences, /* hadFailed= */ false));
    } else {
      shrinkWrongAnswer(judge, wrong.get(0), outcome);
    }
  }

  /** Gives a verdict for each length that can have one, and returns the wrong ones. */
  private List<Verdict> giveVerdicts(Evidence evidence, Outcome outcome, boolean isOnPlainLines) {
    Judge judge = evidence.judge();
    List<Verdict> verdicts;
    if (question.namedAnswers().isEmpty()) {
      verdicts = judge.verdicts();
      Optional<Doubt> doubt = judge.doubt();
      if (doubt.isPresent()) {
        String detail = DoubtText.detail(doubt.get(), question.lengths(), outcome.readPrintout());
        obstacle = new NoVerdict(DoubtText.sentence(doubt.get()), detail);
      }
    } else {
      verdicts =
          question.lengths().stream().map(length -> onNamed(length, judge, outcome)).toList();
    }
    verdicts.forEach(verdict -> find(new Finding.Judged(verdict, isOnPlainLines)));
    noteFailedProbes(evidence, verdicts);
    return verdicts.stream().filter(verdict -> !verdict.isRight()).toList();
  }

  /**
   * A solver with "assert part1 == 6081" fails on all other moves. That explains a doubt or a long
   * counterexample, and is of no concern if every answer is right.
   */
  private void noteFailedProbes(Evidence evidence, List<Verdict> verdicts) {
    Outcome failedProbe = evidence.failedProbe();
    if (failedProbe != null && !question.isAnsweredRightBy(verdicts)) {
      find(new Finding.FailsOnBothProbes(failedProbe));
    }
  }

  private Verdict onNamed(int length, Judge judge, Outcome outcome) {
    long named = requireNonNull(question.namedAnswers().get(length));
    return judge
        .verdictOnNamed(length, named)
        .orElseThrow(
            () ->
                new NoVerdict(
                    Advice.onUnprintedAnswer(named), Quotes.endOf(outcome.readPrintout())));
  }

  private boolean isRightOnPlainLines(Judge judge, List<Verdict> wrong) {
    Outcome outcome = solver.run(input.plainLines(input.moves));
    Sample plain = hearing.sampleOf(input.moves, outcome);
    return !outcome.hasFailed()
        && wrong.stream()
            .allMatch(each -> judge.repeat(each, plain).filter(Verdict::isRight).isPresent());
  }

  /** A crash, or no number in the answer's place, is not the fault that is sought. */
  private void shrinkWrongAnswer(Judge judge, Verdict wrong, Outcome usual) {
    shrink(
        usual,
        (moves, outcome) ->
            outcome.hasFailed()
                ? Optional.empty()
                : judge
                    .repeat(wrong, hearing.sampleOf(moves, outcome))
                    .filter(again -> !again.isRight())
                    .map(Finding.AlsoWrong::new));
  }

  // A solver that crashes or hangs on it.

  /** The blame goes to the form of the file, or else to the smallest moves that fail too. */
  private void examineFailure(Outcome failure) {
    find(new Finding.Failed(failure));
    Outcome oneStep = runOnOneStep(failure);
    byte[] plainLines = input.plainLines(input.moves);
    Outcome plain = input.hasUnseenDifferences() ? solver.run(plainLines) : failure;
    if (!plain.hasFailed()) {
      find(new Finding.TripsOver(input.differences, /* hadFailed= */ true));
      Evidence evidence = hearing.hearHere(plainLines, plain);
      List<Verdict> wrong = giveVerdicts(evidence, plain, /* isOnPlainLines= */ true);
      if (!wrong.isEmpty()) {
        shrinkWrongAnswer(evidence.judge(), wrong.get(0), plain);
      }
    } else if (oneStep.hasFailed()) {
      find(new Finding.FailsOnOneStep(oneStep, failure));
      smallInput = ONE_STEP;
    } else {
      shrinkFailure(plain, oneStep, failure);
    }
  }

  /**
   * Also finds the place for all later runs. If one step fails in the working folder, the solver
   * may only have opened the user's file again, and so it is tried in a copy.
   */
  private Outcome runOnOneStep(Outcome onUsersInput) {
    byte[] text = input.plainLines(ONE_STEP);
    if (solver.writesToInput()) {
      return solver.moveToCopy(text, onUsersInput);
    }
    Outcome inPlace = solver.run(text);
    if (!inPlace.hasFailed() || !solver.mayOpenUsersFile()) {
      return inPlace;
    }
    try {
      return solver.moveToCopy(text, inPlace);
    } catch (NoVerdict noCopy) {
      obstacle = noCopy;
      return inPlace;
    }
  }

  /**
   * A crash is shrunk to a crash, and a hang to a hang.
   *
   * @param failure the run on the user's moves as plain lines
   * @param reported the failure that the user has been shown
   */
  private void shrinkFailure(Outcome failure, Outcome oneStep, Outcome reported) {
    // A run that timed out does not show how long one usually takes.
    Outcome usual = failure.isTimeOut() ? oneStep : failure;
    shrink(
        usual,
        (moves, outcome) -> {
          boolean failsAlike = outcome.hasFailed() && outcome.isTimeOut() == failure.isTimeOut();
          return failsAlike
              ? Optional.of(new Finding.AlsoFails(outcome, reported))
              : Optional.empty();
        });
  }

  private void shrink(Outcome usual, Shrinking.FaultTest test) {
    Shrinking shrinking = new Shrinking(solver, usual.took(), test, ticker);
    Optional<Shrinking.Counterexample> smallest = shrinking.shrink();
    if (shrinking.wasStopped()) {
      find(Finding.Remark.SHRINKING_WAS_STOPPED);
    }
    if (smallest.isPresent()) {
      find(smallest.get().fault());
      smallInput = smallest.get().moves();
    } else {
      find(Finding.Remark.NOTHING_SMALLER_FAILS);
    }
  }
}
