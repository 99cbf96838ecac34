package io.github.ropebridge.cli;

import io.github.ropebridge.check.Counterexample;
import io.github.ropebridge.check.SolverCheck;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tries the user's solver, and prints the verdict as comments in a file of moves. */
final class SolverTrial {
  private static final Duration LONGEST_RUN = Duration.ofSeconds(10);

  /** While shrinking, a run gets a multiple of the slowest so far, since hangs come in dozens. */
  private static final int PATIENCE = 5;

  private static final Duration SHORTEST_LIMIT = Duration.ofSeconds(2);
  private static final Moves ONE_STEP = Moves.of(Move.right(1));

  private final Options options;
  private final SolverCommand command;
  private final Progress progress;

  /** One run answers for every rope length, so none is repeated. */
  private final Map<Moves, SolverOutput> outputs = new HashMap<>();

  private Duration limit = LONGEST_RUN;
  private Duration slowest = Duration.ZERO;

  /** A fault of ours, which the search would otherwise take for the solver's. */
  private @Nullable Failure trouble;

  private SolverTrial(Options options, SolverCommand command, Progress progress) {
    this.options = options;
    this.command = command;
    this.progress = progress;
  }

  static Verdict run(Options options, String solver, Moves moves, Progress progress)
      throws Failure {
    long[] right = Counting.answers(options, moves, progress);
    try (SolverCommand command = new SolverCommand(solver, options.lengths.length)) {
      return new SolverTrial(options, command, progress).judge(moves, right);
    }
  }

  private Verdict judge(Moves moves, long[] right) throws Failure {
    SolverOutput whole = outputFor(moves);
    if (!whole.hasFailed()) {
      checkReadsItsInput(whole);
    } else if (outputFor(ONE_STEP).hasFailed()) {
      return new Verdict(
          true,
          "# The solver fails on even one step: it "
              + outputFor(ONE_STEP).failure()
              + ".\n"
              + "# Check that it reads standard input or the file {}, and prints its answers last.\n"
              + ONE_STEP);
    }
    Duration patient = slowest.multipliedBy(PATIENCE);
    limit =
        Collections.min(List.of(LONGEST_RUN, Collections.max(List.of(SHORTEST_LIMIT, patient))));

    StringBuilder text = new StringBuilder();
    int firstWrong = -1;
    for (int i = 0; i < right.length; i++) {
      boolean isRight = !whole.hasFailed() && whole.answers().get(i) == right[i];
      text.append("# " + Verdict.knots(options.lengths[i]) + ": the solver is ");
      text.append(
          isRight
              ? "right on your input, with " + right[i]
              : "wrong on your input. " + contrast(right[i], whole, i));
      text.append(".\n");
      firstWrong = firstWrong < 0 && !isRight ? i : firstWrong;
    }
    return new Verdict(firstWrong >= 0, text + (firstWrong < 0 ? "" : shrink(moves, firstWrong)));
  }

  private String shrink(Moves moves, int index) throws Failure {
    int length = options.lengths[index];
    Optional<Counterexample> found =
        SolverCheck.of(options.bridge(length), moves)
            .shrink(input -> tryOn(input).answers().get(index));
    if (trouble != null) {
      throw trouble;
    }
    Counterexample small = found.orElseThrow();
    return "# It is also wrong on the moves below, for "
        + Verdict.knots(length)
        + ". "
        + contrast(small.expected(), outputFor(small.moves()), index)
        + ".\n"
        + small.moves();
  }

  private static String contrast(long right, SolverOutput output, int index) {
    return "The answer is "
        + right
        + ", but it "
        + (output.hasFailed() ? output.failure() : "gave " + output.answers().get(index));
  }

  /** A solver that opens a file of its own gives the same answers whatever it is sent. */
  private void checkReadsItsInput(SolverOutput whole) throws Failure {
    int length = options.lengths[0];
    for (int count = 16; count <= 1 << 16; count *= 2) {
      // Single digits and a straight line, which even a wrong solver gets nearly right.
      Moves probe = Moves.copyOf(Collections.nCopies(count, Move.right(9)));
      long right = options.bridge(length).simulate(probe).tailVisits().count();
      if (right > 9L * count / 2 && Math.abs(right - whole.answers().get(0)) > right / 2) {
        if (outputFor(probe).equals(whole)) {
          throw Failure.of(
              "the solver seems to ignore its input: it gave "
                  + whole.answers().get(0)
                  + " for your moves, and again for others whose answer is "
                  + right
                  + "; have it read standard input or the file {}, or run it in that file's folder with: cd \"$(dirname {})\" && ...");
        }
        return;
      }
    }
  }

  private SolverOutput outputFor(Moves moves) throws Failure {
    SolverOutput output = tryOn(moves);
    if (trouble != null) {
      throw trouble;
    }
    return output;
  }

  private SolverOutput tryOn(Moves moves) {
    return trouble != null
        ? SolverOutput.failed("")
        : outputs.computeIfAbsent(moves, this::runOnce);
  }

  private SolverOutput runOnce(Moves moves) {
    progress.report("solver run " + (outputs.size() + 1) + ", on " + moves.size() + " moves");
    try {
      long began = System.nanoTime();
      SolverOutput output = command.run(moves, limit);
      Duration took = Duration.ofNanos(System.nanoTime() - began);
      slowest = !output.hasFailed() && took.compareTo(slowest) > 0 ? took : slowest;
      return output;
    } catch (SolverCommand.CannotStart e) {
      trouble = Failure.of("the solver cannot start: " + e.getMessage());
    } catch (IOException e) {
      trouble = Failure.ofFile("cannot run the solver in a scratch folder", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      trouble = Failure.of("interrupted");
    }
    return SolverOutput.failed("");
  }
}
