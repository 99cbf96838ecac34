package io.github.ropebridge.solver;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.internal.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The user's solver, which runs in the working folder unless it has been moved to a copy. */
public final class Solver implements AutoCloseable {
  final String line;
  final SolverInput input;
  final Duration timeout;

  /** Why it could not be moved to a copy, or empty. */
  String copyProblem = "";

  /** How it crashed on an input on which it later ran to its end, or empty. */
  String fleetingCrash = "";

  private final SolverCommand command;
  private final Consumer<String> progress;
  private final Map<UUID, String> crashesHere = new HashMap<>();
  private @Nullable ProjectCopy place;
  private int runs;
  private boolean hasHadOtherInput;

  /** Prepares a command line, which must then be closed. Its notes are on the user's files. */
  public Solver(
      String line,
      SolverInput input,
      Duration timeout,
      Consumer<String> progress,
      Consumer<String> notes) {
    this.line = line;
    this.input = input;
    this.timeout = timeout;
    this.progress = progress;
    command = new SolverCommand(line, input.file, notes);
  }

  boolean writesToInput() {
    return command.writesToInput > 0;
  }

  /** A failure is tried once more, since a first run may compile, or be suspended by Ctrl-Z. */
  Run run(byte[] text) {
    Run first = runOnce(text, timeout);
    return first.hasFailed() ? runOnce(text, timeout) : first;
  }

  Run runOnce(byte[] text, Duration limit) {
    progress.accept("solver run " + ++runs + ", on " + Wording.count(text.length, "byte"));
    hasHadOtherInput |= text != input.whole;
    int writes = command.writesToInput;
    Run run = command.run(text, limit, place);
    // A single write may be the user's own edit.
    if (text != input.whole && writes > 0 && command.writesToInput > writes) {
      throw new NoVerdict("the command overwrites " + input.file + ", which has been put back");
    } else if (!run.hasFailed()) {
      fleetingCrash = crashesHere.getOrDefault(UUID.nameUUIDFromBytes(text), fleetingCrash);
    } else if (!run.isTimeOut()) {
      crashesHere.put(UUID.nameUUIDFromBytes(text), run.failure());
    }
    return run;
  }

  /**
   * Moves to the smallest copy in which it does no worse than in place, and returns its run there.
   * If there is none, it stays in the working folder and notes the {@link #copyProblem}.
   */
  @Nullable Run moveToCopy(byte[] text, String lead, Run inPlace) {
    try {
      for (Path top : input.file == null ? List.<Path>of() : ProjectCopy.topsFor(input.file)) {
        progress.accept("copying the solver's folder");
        ProjectCopy copy = command.copy(top, requireNonNull(input.file).toPath());
        moveTo(copy);
        Run run = run(text);
        boolean isMute = run.printout().out.isEmpty() && !inPlace.printout().out.isEmpty();
        if (run.hasFailed() ? run.failure().equals(inPlace.failure()) : !isMute) {
          copyProblem = "";
          return run;
        }
        copyProblem = lead + " in a scratch copy of " + top + ", where it ";
        copyProblem += run.hasFailed() ? run.failure() : "printed nothing";
        if (run.isTimeOut()) {
          break;
        }
        copyProblem += copy.whatItLacks();
      }
    } catch (IOException e) {
      copyProblem +=
          copyProblem.isEmpty()
              ? "the solver may open your input itself, and so needs a scratch copy, but "
              : "; a larger copy was not made, as ";
      copyProblem += Wording.reason(e);
    }
    moveTo(null);
    return null;
  }

  /** Leaves what the solver writes, such as an answer or a build, as its owner's run would. */
  void endOnUsersInput() {
    if (hasHadOtherInput && place != null) {
      runOnce(input.whole, timeout); // A build cache outside the copy yields only to a newer input.
      moveTo(null);
    }
    if (hasHadOtherInput) {
      runOnce(input.whole, timeout);
    }
  }

  private void moveTo(@Nullable ProjectCopy copy) {
    place = copy;
    crashesHere.clear();
  }

  @Override
  public void close() {
    command.close();
  }
}
