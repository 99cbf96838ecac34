package io.github.ropebridge.solver;

import io.github.ropebridge.internal.Wording;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.Solver.CopyAttempt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges the user's solver, and prints the verdicts as comments in a file of moves. */
public final class SolverTrial {
  private static final Moves ONE_STEP = Moves.of(Move.right(1));

  /**
   * How the solver fared on an input of one step.
   *
   * @param copyProblem why it could not be tried in a copy that it needed, or empty
   */
  private record OneStep(Run run, String copyProblem) {}

  private final Solver solver;
  private final SolverInput input;
  private final FollowRule rule;
  private final Survey survey;
  private final Consumer<String> out;
  private boolean hasFault;

  /** Printed last, since it may end without a newline. */
  private String counterexample = "";

  /** Takes the rope that the solver should simulate, and where the verdicts go. */
  public SolverTrial(Solver solver, FollowRule rule, int[] lengths, Consumer<String> out) {
    this.solver = solver;
    this.input = solver.input;
    this.rule = rule;
    this.survey = new Survey(solver, rule, IntStream.of(lengths).distinct().boxed().toList());
    this.out = out;
  }

  /**
   * Prints the verdicts and then a small failing input, and tells whether the solver has a fault.
   *
   * @throws NoVerdict if no fault was found, but some rope length could not be judged
   */
  public boolean judge() {
    Run whole = solver.run(input.whole);
    if (whole.hasFailed()) {
      checkItStarted(whole);
    }
    if (input.isRewritten) {
      say("Your input is not one plain move a line, so the solver was given it as plain lines");
    }
    NoVerdict doubt = null;
    try {
      if (whole.hasFailed()) {
        reportFailure(whole);
      } else {
        reportAnswers(whole);
      }
    } catch (NoVerdict e) {
      doubt = e;
    }
    solver.endOnUsersInput();
    reportAnyFleetingCrash();
    if (doubt != null) {
      if (!hasFault) {
        throw doubt;
      }
      say("Note: " + doubt.getMessage());
    }
    out.accept(counterexample);
    return hasFault;
  }

  private void checkItStarted(Run failed) {
    Printout printout = failed.printout();
    if (UnknownProgram.endsErrorsOf(printout)) {
      checkLocale(failed);
      throw new NoVerdict(
          "the solver cannot start: the shell says " + Printout.quoted(printout.lastErrors()));
    }
    if (failed.hasCannotStartStatus()) {
      checkLocale(failed);
      throw new NoVerdict("the solver cannot start: the shell " + failed.failure());
    }
  }

  // A solver that gets through the user's input.

  private void reportAnswers(Run whole) {
    Verdicts verdicts = judgeWhereItReadsItsInput(whole);
    out.accept(verdicts.text("your input"));
    if (!verdicts.wrong.isEmpty()) {
      hasFault = true;
      if (input.hasUnseenDifferences() && isRightOnPlainLines(verdicts)) {
        blameDifferences("is right");
      } else {
        shrinkWrongAnswer(verdicts, whole);
      }
    }
    verdicts.checkComplete();
  }

  /**
   * A solver that opens the user's file itself, or writes to it, can be given other moves only in a
   * copy of its folder.
   */
  private Verdicts judgeWhereItReadsItsInput(Run whole) {
    Verdicts inPlace = solver.writesToInput() ? null : survey.verdictsOn(input.whole, whole);
    if (inPlace != null && inPlace.followsInput) {
      return inPlace;
    }
    CopyAttempt copy = solver.moveToCopy(input.whole, "the solver runs in place, but not", whole);
    Run inCopy = copy.run();
    Verdicts verdicts = inCopy == null ? inPlace : survey.verdictsOn(input.whole, inCopy);
    if (verdicts == null || (verdicts.ignoresInput && copy.hasProblem())) {
      throw new NoVerdict(copy.problem());
    }
    if (verdicts.ignoresInput) {
      throw new NoVerdict(whyItMayIgnoreItsInput(verdicts), whole.printout().end());
    }
    return verdicts;
  }

  private String whyItMayIgnoreItsInput(Verdicts verdicts) {
    String file = input.file == null ? "a file that you name here" : input.file.toString();
    return "the solver seems to ignore its input, as it prints the same numbers for other moves; "
        + (verdicts.printsOne ? "since it prints 1, its tail may never move; or " : "")
        + "it may open the example or an absolute path, so have it read standard input, {} or a"
        + " relative path to "
        + file
        + "; if the input is built into the program, put its build in the command";
  }

  private boolean isRightOnPlainLines(Verdicts verdicts) {
    Run plain = solver.run(input.plainLines(input.moves));
    return !plain.hasFailed() && verdicts.wrongIn(plain.printout()).isEmpty();
  }

  private void shrinkWrongAnswer(Verdicts verdicts, Run usual) {
    shrink(
        usual,
        (moves, run) ->
            run.hasFailed() ? null : verdicts.faultIn(Sample.of(moves, rule, run.printout())));
  }

  // A solver that crashes or hangs on it.

  /** There is no answer to find, so all that is needed is a place where a small input works. */
  private void reportFailure(Run whole) {
    OneStep oneStep = tryOneStep(whole);
    checkLocale(oneStep.run);
    hasFault = true;
    say("The solver gives no answer on your input: it " + whole.failure());

    byte[] plainLines = input.plainLines(input.moves);
    Run plain = input.hasUnseenDifferences() ? solver.run(plainLines) : whole;
    boolean hasCopyProblem = !oneStep.copyProblem.isEmpty();
    boolean couldNotBeGivenOneStep = hasCopyProblem && solver.writesToInput();
    if (!plain.hasFailed()) {
      blameDifferences("runs");
      reportAnswersToPlainLines(plainLines, plain);
    } else if (!oneStep.run.hasFailed()) {
      shrinkFailure(plain, oneStep.run);
    } else if (!couldNotBeGivenOneStep) {
      reportFailureOnOneStep(oneStep.run, whole);
    }
    if (hasCopyProblem) {
      throw new NoVerdict(oneStep.copyProblem);
    }
  }

  /** Tries in place first. A failure there may only mean that it opened the user's file again. */
  private OneStep tryOneStep(Run whole) {
    byte[] text = input.plainLines(ONE_STEP);
    Run inPlace = solver.writesToInput() ? whole : solver.run(text);
    boolean mayNeedCopy = solver.writesToInput() || !solver.isGivenAPath();
    if (!inPlace.hasFailed() || !mayNeedCopy) {
      return new OneStep(inPlace, "");
    }
    CopyAttempt copy = solver.moveToCopy(text, "it fails in another way", inPlace);
    Run inCopy = copy.run();
    return new OneStep(inCopy == null ? inPlace : inCopy, copy.problem());
  }

  private void reportAnswersToPlainLines(byte[] plainLines, Run plain) {
    Verdicts verdicts = survey.verdictsOn(plainLines, plain);
    out.accept(verdicts.text("the plain lines"));
    if (!verdicts.wrong.isEmpty()) {
      shrinkWrongAnswer(verdicts, plain);
    }
    verdicts.checkComplete();
  }

  private void reportFailureOnOneStep(Run oneStep, Run whole) {
    boolean isSame = oneStep.failure().equals(whole.failure());
    String how = isSame ? ", in the same way" : ": it " + oneStep.failure();
    say("The solver fails on even one step" + how);
    counterexample = input.show(ONE_STEP);
  }

  private void shrinkFailure(Run failed, Run oneStep) {
    // A run that timed out does not show how long one usually takes.
    Run usual = failed.isTimeOut() ? oneStep : failed;
    String lead = "It also gives no answer on the moves below: it ";
    shrink(usual, (moves, run) -> run.failsLike(failed) ? lead + run.failure() : null);
  }

  // Either kind.

  private void reportAnyFleetingCrash() {
    String crash = solver.fleetingCrash();
    if (!crash.isEmpty()) {
      hasFault = true;
      say("The solver's crash comes and goes. On an input that it later got through, it " + crash);
    }
  }

  /** Takes a function that describes the fault in a run, or returns null if it is not there. */
  private void shrink(Run usual, BiFunction<Moves, Run, @Nullable String> fault) {
    Search.Trial trial =
        (moves, limit) -> fault.apply(moves, solver.runOnce(input.plainLines(moves), limit));
    counterexample = new Search(input, solver.timeout, usual.took(), Search.PATIENCE).shrink(trial);
  }

  private void blameDifferences(String outcome) {
    String cause = ", so it trips over " + input.differences + " in your input";
    say("It " + outcome + " on the same moves as plain lines" + cause);
  }

  private void checkLocale(Run run) {
    if (run.hasFailed() && Wording.isGarbled(solver.line)) {
      throw new NoVerdict(Wording.cannotSpell("the solver's command"), "It " + run.failure() + ".");
    }
  }

  private void say(String sentence) {
    out.accept("# " + Wording.harmless(sentence) + ".\n");
  }
}
