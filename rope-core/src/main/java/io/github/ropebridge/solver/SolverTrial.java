package io.github.ropebridge.solver;

import static java.util.Objects.requireNonNullElse;

import io.github.ropebridge.internal.Wording;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges the user's solver, and prints the verdicts as comments in a file of moves. */
public final class SolverTrial {
  private static final Moves ONE_STEP = Moves.of(Move.right(1));

  private final Solver solver;
  private final SolverInput input;
  private final FollowRule rule;
  private final List<Integer> lengths;
  private final Consumer<String> out;
  private boolean hasFault;

  /** Printed last, since it may end without a newline. */
  private String counterexample = "";

  /** Takes the rope that the solver should simulate, and where the verdicts go. */
  public SolverTrial(Solver solver, FollowRule rule, int[] lengths, Consumer<String> out) {
    this.solver = solver;
    this.input = solver.input;
    this.rule = rule;
    this.lengths = IntStream.of(lengths).distinct().boxed().toList();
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
        report(locate(whole), whole, "your input", !input.differences.isEmpty());
      }
    } catch (NoVerdict e) {
      doubt = e;
    }
    solver.endOnUsersInput();
    if (!solver.fleetingCrash.isEmpty()) {
      hasFault = true;
      say(
          "The solver's crash comes and goes. On an input that it later got through, it "
              + solver.fleetingCrash);
    }
    if (doubt != null && !hasFault) {
      throw doubt;
    } else if (doubt != null) {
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

  /** Finds the place where the output follows the input, and judges it there. */
  private Verdicts locate(Run whole) {
    // A command that writes to the user's file gets other moves only in a copy.
    Verdicts verdicts = solver.writesToInput() ? null : survey(input.whole, whole);
    if (verdicts == null || !verdicts.followsInput) {
      Run copied = solver.moveToCopy(input.whole, "the solver runs in place, but not", whole);
      verdicts = copied == null ? verdicts : survey(input.whole, copied);
    }
    if (verdicts == null || (verdicts.ignoresInput && !solver.copyProblem.isEmpty())) {
      throw new NoVerdict(solver.copyProblem);
    } else if (verdicts.ignoresInput) {
      String cause =
          "the solver seems to ignore its input, as it prints the same numbers for other moves; ";
      cause += verdicts.printsOne ? "since it prints 1, its tail may never move; or " : "";
      cause +=
          "it may open the example or an absolute path, so have it read standard input, {} or a relative path to ";
      cause += input.file == null ? "a file that you name here" : input.file;
      cause += "; if the input is built into the program, put its build in the command";
      throw new NoVerdict(cause, whole.printout().end());
    }
    return verdicts;
  }

  /** Runs the probes, and then every input again if an unsteady number could change a verdict. */
  private Verdicts survey(byte[] text, Run whole) {
    List<Sample> samples = new ArrayList<>();
    for (Moves probe : Probes.forRope(rule, Collections.max(lengths))) {
      Run run = solver.run(input.plainLines(probe));
      if (!run.hasFailed()) {
        samples.add(Sample.of(probe, rule, run.printout()));
      }
    }
    samples.add(Sample.of(input.moves, rule, whole.printout()));
    Verdicts once = new Verdicts(lengths, samples);
    if (once.isSettled || once.ignoresInput) {
      return once;
    }
    List<Sample> twice = new ArrayList<>();
    for (Sample sample : samples) {
      Run run =
          solver.run(twice.size() + 1 < samples.size() ? input.plainLines(sample.moves()) : text);
      twice.add(run.hasFailed() ? sample : sample.withSecondRun(run.printout()));
    }
    return new Verdicts(lengths, twice);
  }

  private void report(Verdicts verdicts, Run whole, String subject, boolean mayBeItsForm) {
    out.accept(verdicts.text(subject));
    if (!verdicts.wrong.isEmpty()) {
      hasFault = true;
      Run plain = mayBeItsForm ? solver.run(input.plainLines(input.moves)) : whole;
      if (!plain.hasFailed() && verdicts.wrongIn(plain.printout()).isEmpty()) {
        blameDifferences("is right");
      } else {
        shrink(
            whole,
            (moves, run) ->
                run.hasFailed() ? null : verdicts.faultIn(Sample.of(moves, rule, run.printout())));
      }
    }
    verdicts.checkComplete();
  }

  /** A crash or a time-out needs no answer to be found, only a place where a small input works. */
  private void reportFailure(Run whole) {
    byte[] oneStep = input.plainLines(ONE_STEP);
    Run step = solver.writesToInput() ? whole : solver.run(oneStep);
    if (step.hasFailed() && (solver.writesToInput() || !solver.line.contains("{}"))) {
      step = requireNonNullElse(solver.moveToCopy(oneStep, "it fails in another way", step), step);
    }
    checkLocale(step);
    hasFault = true;
    say("The solver gives no answer on your input: it " + whole.failure());
    byte[] plainLines = input.plainLines(input.moves);
    Run plain = input.differences.isEmpty() ? whole : solver.run(plainLines);
    if (!plain.hasFailed()) {
      blameDifferences("runs");
      report(survey(plainLines, plain), plain, "the plain lines", false);
    } else if (step.hasFailed() && (solver.copyProblem.isEmpty() || !solver.writesToInput())) {
      boolean isSame = step.failure().equals(whole.failure());
      say(
          "The solver fails on even one step"
              + (isSame ? ", in the same way" : ": it " + step.failure()));
      counterexample = input.show(ONE_STEP);
    } else if (!step.hasFailed()) {
      String lead = "It also gives no answer on the moves below: it ";
      shrink(
          plain.isTimeOut() ? step : plain,
          (moves, run) -> run.failsLike(plain) ? lead + run.failure() : null);
    }
    if (!solver.copyProblem.isEmpty()) {
      throw new NoVerdict(solver.copyProblem);
    }
  }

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
