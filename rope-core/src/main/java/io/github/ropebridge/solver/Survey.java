package io.github.ropebridge.solver;

import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Makes the runs that verdicts are based on. */
record Survey(Solver solver, FollowRule rule, List<Integer> lengths) {
  /**
   * Runs the probes, and then every input again if an unsteady number could change a verdict.
   *
   * @param text the user's moves, as the solver got them
   * @param whole the solver's run on that text
   */
  Verdicts verdictsOn(byte[] text, Run whole) {
    List<Sample> probes = runProbes();
    Sample users = Sample.of(solver.input.moves, rule, whole.printout());
    List<Sample> once = new ArrayList<>(probes);
    once.add(users);
    Verdicts verdicts = new Verdicts(lengths, once);
    if (verdicts.isSettled || verdicts.ignoresInput) {
      return verdicts;
    }
    List<Sample> twice = new ArrayList<>();
    for (Sample probe : probes) {
      twice.add(runAgain(probe, solver.input.plainLines(probe.moves())));
    }
    twice.add(runAgain(users, text));
    return new Verdicts(lengths, twice);
  }

  /** A probe on which the solver fails is left out. */
  private List<Sample> runProbes() {
    List<Sample> samples = new ArrayList<>();
    for (Moves probe : Probes.forRope(rule, Collections.max(lengths))) {
      Run run = solver.run(solver.input.plainLines(probe));
      if (!run.hasFailed()) {
        samples.add(Sample.of(probe, rule, run.printout()));
      }
    }
    return samples;
  }

  private Sample runAgain(Sample sample, byte[] text) {
    Run run = solver.run(text);
    return run.hasFailed() ? sample : sample.withSecondRun(run.printout());
  }
}
