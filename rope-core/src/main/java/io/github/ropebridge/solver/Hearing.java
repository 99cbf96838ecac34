package io.github.ropebridge.solver;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.judging.Judge;
import io.github.ropebridge.solver.judging.Probes;
import io.github.ropebridge.solver.judging.Sample;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.wording.Advice;
import io.github.ropebridge.solver.wording.Quotes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the runs that a {@link Judge} needs, in a place where the solver reads what it is given.
 */
final class Hearing {
  /**
   * What those runs have shown.
   *
   * @param failedProbe the solver's run on one probe, if it got through neither
   */
  record Evidence(Judge judge, @Nullable Outcome failedProbe) {}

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
  Evidence hear(byte[] text, Outcome outcome) {
    Evidence evidence =
        solver.writesToInput() ? hearInCopy(text, outcome) : hearInPlace(text, outcome);
    if (evidence.judge().ignoresInput()) {
      throw new NoVerdict(
          Advice.onIgnoredInput(solver.input.file), Quotes.endOf(outcome.readPrintout()));
    }
    return evidence;
  }

  /** If the output does not follow the input, the solver may be opening the user's file itself. */
  private Evidence hearInPlace(byte[] text, Outcome outcome) {
    Evidence inPlace = hearHere(text, outcome);
    if (inPlace.judge().followsInput() || solver.input.file == null) {
      return inPlace;
    }
    Outcome inCopy;
    try {
      inCopy = solver.moveToCopy(text, outcome);
    } catch (NoVerdict noCopy) {
      if (inPlace.judge().ignoresInput()) {
        throw noCopy;
      }
      return inPlace;
    }
    return hearHere(text, inCopy);
  }

  private Evidence hearInCopy(byte[] text, Outcome inPlace) {
    return hearHere(text, solver.moveToCopy(text, inPlace));
  }

  /** A probe on which the solver fails is kept from the judge. */
  Evidence hearHere(byte[] text, Outcome outcome) {
    List<Sample> probes = new ArrayList<>();
    List<Outcome> failures = new ArrayList<>();
    for (Moves probe : Probes.forRope(question.rule(), Collections.max(question.lengths()))) {
      Outcome onProbe = solver.run(solver.input.plainLines(probe));
      if (onProbe.hasFailed()) {
        failures.add(onProbe);
      } else {
        probes.add(sampleOf(probe, onProbe));
      }
    }
    Outcome failedProbe = probes.isEmpty() ? failures.get(0) : null;
    return new Evidence(judgeWith(probes, text, outcome), failedProbe);
  }

  /** Runs every input again, unless that could change nothing. */
  private Judge judgeWith(List<Sample> probes, byte[] text, Outcome outcome) {
    Sample usersInput = sampleOf(solver.input.moves, outcome);
    List<Sample> once = new ArrayList<>(probes);
    once.add(usersInput);
    Judge judge = new Judge(question.lengths(), once);
    if (question.isAnsweredRightBy(judge.verdicts()) || judge.ignoresInput()) {
      return judge;
    }
    List<Sample> twice = new ArrayList<>();
    for (Sample probe : probes) {
      twice.add(runAgain(probe, solver.input.plainLines(probe.moves)));
    }
    twice.add(runAgain(usersInput, text));
    return new Judge(question.lengths(), twice);
  }

  private Sample runAgain(Sample sample, byte[] text) {
    Outcome outcome = solver.run(text);
    return outcome.hasFailed() ? sample : sample.withSecondRun(outcome.readPrintout());
  }

  Sample sampleOf(Moves moves, Outcome outcome) {
    return new Sample(moves, question.rule(), outcome.readPrintout());
  }
}
