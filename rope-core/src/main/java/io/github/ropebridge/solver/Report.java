package io.github.ropebridge.solver;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.judging.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a trial has found.
 *
 * @param smallInput the smallest moves on which the solver's first fault shows, if any were found
 * @param obstacle why some or all of the rope lengths have no verdict, if that is so
 */
public record Report(
    List<Finding> findings, @Nullable Moves smallInput, @Nullable NoVerdict obstacle) {
  public boolean hasFault() {
    return findings.stream().anyMatch(Finding::isFault);
  }
}
