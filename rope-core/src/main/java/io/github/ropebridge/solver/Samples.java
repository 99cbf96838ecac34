package io.github.ropebridge.solver;

import java.util.List;

/**
 * All that a solver is judged by.
 *
 * @param all the {@link Probes} that ran to their end, and last the user's input
 */
record Samples(List<Sample> all) {
  /** Returns the user's own input. */
  Sample whole() {
    return all.get(all.size() - 1);
  }

  List<Sample> probes() {
    return all.subList(0, all.size() - 1);
  }

  /** Returns where an answer's place is learnt: the probes, or the user's input if both failed. */
  List<Sample> forLearning() {
    return probes().isEmpty() ? all : probes();
  }

  Sample first() {
    return all.get(0);
  }
}
