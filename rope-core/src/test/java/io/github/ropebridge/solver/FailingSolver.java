package io.github.ropebridge.solver;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.running.Command;
import io.github.ropebridge.solver.running.Outcome;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * Makes a solver fail on some moves under some limits, and otherwise runs it.
 *
 * @param failure how it fails under a limit
 */
record FailingSolver(
    Command solver, BiPredicate<Moves, Duration> fails, Function<Duration, Outcome> failure)
    implements Command {
  @Override
  public boolean takesPath() {
    return solver.takesPath();
  }

  @Override
  public Execution start(Path input, Path folder, Path spare) {
    return limit ->
        fails.test(Moves.read(input), limit)
            ? failure.apply(limit)
            : solver.start(input, folder, spare).await(limit);
  }
}
