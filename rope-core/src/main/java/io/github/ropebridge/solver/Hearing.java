package io.github.ropebridge.solver;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.judging.Judge;
import io.github.ropebridge.solver.judging.Probes;
import io.github.ropebridge.solver.judging.Sample;
import io.github.ropebridge.solver.judging.Verdict;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.wording.Advice;
import io.github.ropebridge.solver.wording.Quotes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Makes the runs that a {@link Judge} needs, in a place where the solver reads what it is given.
 */
final class Hearing {
  private final Solver solver;
  private final Question question;

  Hearing(Solver solver, Question question) {
    this.solver = solver;
    this.question = question;
  }

  /**
   * Starts from a run that got through the user's moves.
   *
   * @param text those moves, as the solver got them
   * @throws NoVerdict if the solver prints the same whatever it is given
   */
  Judge hear(byte[] text, Outcome outcome) {
    Judge judge = solver.writesToInput() ? hearInCopy(text, outcome) : hearInPlace(text, outcome);
    if (judge.ignoresInput()) {
      throw new NoVerdict(
          Advice.onIgnoredInput(solver.input.file), Quotes.endOf(outcome.readPrintout()));
    }
    return judge;
  }

  /** If the output does not follow the input, the solver may be opening the user's file itself. */
  private Judge hearInPlace(byte[] text, Outcome outcome) {
    Judge inPlace = hearHere(text, outcome);
    if (inPlace.followsInput() || solver.input.file == null) {
      return inPlace;
    }
    Outcome inCopy;
    try {
      inCopy = solver.moveToCopy(text, outcome);
    } catch (NoVerdict noCopy) {
      if (inPlace.ignoresInput()) {
        throw noCopy;
      }
      return inPlace;
    }
    return hearHere(text, inCopy);
  }

  private Judge hearInCopy(byte[] text, Outcome inPlace) {
    return hearHere(text, solver.moveToCopy(text, inPlace));
  }

  /** Runs the probes, and then every input again unless that could change nothing. */
  Judge hearHere(byte[] text, Outcome outcome) {
    List<Sample> probes = runProbes();
    Sample usersInput = sampleOf(solver.input.moves, outcome);
    List<Sample> once = new ArrayList<>(probes);
    once.add(usersInput);
    Judge judge = new Judge(question.lengths(), once);
    boolean isAllRight =
        judge.verdicts().stream().filter(Verdict::isRight).count() == question.lengths().size();
    if (isAllRight || judge.ignoresInput()) {
      return judge;
    }
    List<Sample> twice = new ArrayList<>();
    for (Sample probe : probes) {
      twice.add(runAgain(probe, solver.input.plainLines(probe.moves)));
    }
    twice.add(runAgain(usersInput, text));
    return new Judge(question.lengths(), twice);
  }

  /** A probe on which the solver fails is left out. */
  private List<Sample> runProbes() {
    List<Sample> samples = new ArrayList<>();
    for (Moves probe : Probes.forRope(question.rule(), Collections.max(question.lengths()))) {
      Outcome outcome = solver.run(solver.input.plainLines(probe));
      if (!outcome.hasFailed()) {
        samples.add(sampleOf(probe, outcome));
      }
    }
    return samples;
  }

  private Sample runAgain(Sample sample, byte[] text) {
    Outcome outcome = solver.run(text);
    return outcome.hasFailed() ? sample : sample.withSecondRun(outcome.readPrintout());
  }

  Sample sampleOf(Moves moves, Outcome outcome) {
    return new Sample(moves, question.rule(), outcome.readPrintout());
  }
}
