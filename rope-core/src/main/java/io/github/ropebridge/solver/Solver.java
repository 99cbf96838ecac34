package io.github.ropebridge.solver;

import io.github.ropebridge.internal.Wording;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The user's solver, which runs in the working folder unless it has been moved to a copy. */
public final class Solver implements AutoCloseable {
  /**
   * What came of trying to move to a copy. With an input that is not a file, there is nothing to
   * copy, and so neither a run nor a problem.
   *
   * @param run the first run in the copy, or null if the solver stays in the working folder
   * @param problem why it has to stay there, or empty
   */
  record CopyAttempt(@Nullable Run run, String problem) {
    boolean hasProblem() {
      return !problem.isEmpty();
    }
  }

  final String line;
  final SolverInput input;
  final Duration timeout;

  private final SolverCommand command;
  private final Consumer<String> progress;

  /** How it has crashed in its present place, by a digest of the input. */
  private final Map<UUID, String> crashesHere = new HashMap<>();

  /** The copy in which it runs, or null for the working folder. */
  private @Nullable ProjectCopy place;

  private String fleetingCrash = "";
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
    return command.writesToInput() > 0;
  }

  boolean isGivenAPath() {
    return line.contains(SolverCommand.INPUT_PATH);
  }

  /** Says how it crashed on an input on which it later ran to its end, or returns nothing. */
  String fleetingCrash() {
    return fleetingCrash;
  }

  /** A failure is tried once more, since a first run may compile, or be suspended by Ctrl-Z. */
  Run run(byte[] text) {
    Run first = runOnce(text, timeout);
    return first.hasFailed() ? runOnce(text, timeout) : first;
  }

  Run runOnce(byte[] text, Duration limit) {
    runs++;
    progress.accept("solver run " + runs + ", on " + Wording.count(text.length, "byte"));
    boolean isOtherInput = text != input.whole;
    if (isOtherInput) {
      hasHadOtherInput = true;
    }
    int earlierWrites = command.writesToInput();
    Run run = command.run(text, limit, place);
    // A single write may be the user's own edit, but a second is the command's doing.
    boolean hasWrittenAgain = earlierWrites > 0 && command.writesToInput() > earlierWrites;
    if (isOtherInput && hasWrittenAgain) {
      throw new NoVerdict("the command overwrites " + input.file + ", which has been put back");
    }
    trackCrashes(UUID.nameUUIDFromBytes(text), run);
    return run;
  }

  private void trackCrashes(UUID digest, Run run) {
    String earlierCrash = crashesHere.get(digest);
    if (!run.hasFailed() && earlierCrash != null) {
      fleetingCrash = earlierCrash;
    } else if (run.hasFailed() && !run.isTimeOut()) {
      crashesHere.put(digest, run.failure());
    }
  }

  /**
   * Moves to the smallest copy in which it does no worse than in place. If there is none, it stays
   * in the working folder.
   *
   * @param lead begins the sentence that describes a failure in a copy
   * @param inPlace its run on the same text in the working folder
   */
  CopyAttempt moveToCopy(byte[] text, String lead, Run inPlace) {
    File file = input.file;
    if (file == null) {
      return stay("");
    }
    String problem = "";
    try {
      for (Path top : ProjectCopy.topsFor(file)) {
        progress.accept("copying the solver's folder");
        ProjectCopy copy = command.copy(top, file.toPath());
        moveTo(copy);
        Run run = run(text);
        if (isNoWorse(run, inPlace)) {
          return new CopyAttempt(run, "");
        }
        String outcome = run.hasFailed() ? run.failure() : "printed nothing";
        problem = lead + " in a scratch copy of " + top + ", where it " + outcome;
        if (run.isTimeOut()) {
          return stay(problem); // A missing file would have made it crash, so more will not help.
        }
        problem += copy.whatItLacks();
      }
      return stay(problem);
    } catch (IOException e) {
      String start =
          problem.isEmpty()
              ? "the solver may open your input itself, and so needs a scratch copy, but "
              : problem + "; a larger copy was not made, as ";
      return stay(start + Wording.reason(e));
    }
  }

  /** A solver that misses a file in the copy either fails in a new way or prints nothing. */
  private static boolean isNoWorse(Run inCopy, Run inPlace) {
    if (inCopy.hasFailed()) {
      return inCopy.failure().equals(inPlace.failure());
    }
    boolean hasGoneMute = inCopy.printout().out.isEmpty() && !inPlace.printout().out.isEmpty();
    return !hasGoneMute;
  }

  private CopyAttempt stay(String problem) {
    moveTo(null);
    return new CopyAttempt(null, problem);
  }

  /** Leaves what the solver writes, such as an answer or a build, as its owner's run would. */
  void endOnUsersInput() {
    if (!hasHadOtherInput) {
      return;
    }
    if (place != null) {
      // The copy's input is newer than the user's file. A build cache that both folders share would
      // keep what was built from the last small input, unless the copy also ends on the user's.
      runOnce(input.whole, timeout);
      moveTo(null);
    }
    runOnce(input.whole, timeout);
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
