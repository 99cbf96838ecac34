package io.github.ropebridge.solver;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.running.ProjectCopy;
import io.github.ropebridge.solver.running.Workspace;
import io.github.ropebridge.solver.wording.Advice;
import io.github.ropebridge.solver.wording.Quotes;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The user's solver, which runs in the working folder unless it has been moved to a copy. */
public final class Solver {
  final SolverInput input;
  final Duration timeout;
  private final Workspace workspace;
  private final Consumer<String> progress;

  /** The copy in which it runs, or null for the working folder. */
  private @Nullable ProjectCopy place;

  /** How it has crashed in its present place, by a digest of the input. */
  private final Map<UUID, Outcome> crashesHere = new HashMap<>();

  private @Nullable Outcome fleetingCrash;
  private int runs;
  private boolean hasHadOtherInput;

  /** Has the workspace guard the user's file. */
  public Solver(Workspace workspace, SolverInput input, Duration timeout, Consumer<String> progress)
      throws IOException {
    this.workspace = workspace;
    this.input = input;
    this.timeout = timeout;
    this.progress = progress;
    if (input.file != null) {
      workspace.guard(input.file);
    }
  }

  boolean writesToInput() {
    return workspace.writesToInput() > 0;
  }

  /** Such a solver can be given other moves only in a copy of its folder. */
  boolean mayOpenUsersFile() {
    return input.file != null && (writesToInput() || !workspace.passesPath());
  }

  /** Returns a crash on an input on which it later ran to its end, if there was one. */
  Optional<Outcome> fleetingCrash() {
    return Optional.ofNullable(fleetingCrash);
  }

  /** A failure is tried once more, since a first run may compile, or be suspended by Ctrl-Z. */
  Outcome run(byte[] text) {
    Outcome first = runOnce(text, timeout);
    return first.hasFailed() ? runOnce(text, timeout) : first;
  }

  Outcome runOnce(byte[] text, Duration limit) {
    runs++;
    progress.accept("solver run " + runs + ", on " + Wording.count(text.length, "byte"));
    boolean isOtherInput = !Arrays.equals(text, input.bytes);
    hasHadOtherInput |= isOtherInput;
    int earlierWrites = workspace.writesToInput();
    Outcome outcome;
    try {
      outcome = workspace.run(text, limit, place);
    } catch (IOException e) {
      throw new NoVerdict(e);
    }
    // A single write may be the user's own edit, but a second is the command's doing.
    boolean hasWrittenAgain = earlierWrites > 0 && workspace.writesToInput() > earlierWrites;
    if (isOtherInput && hasWrittenAgain) {
      throw new NoVerdict("the command overwrites " + input.file + ", which has been put back");
    }
    trackCrashes(UUID.nameUUIDFromBytes(text), outcome);
    return outcome;
  }

  private void trackCrashes(UUID digest, Outcome outcome) {
    if (!outcome.hasFailed()) {
      fleetingCrash = crashesHere.getOrDefault(digest, fleetingCrash);
    } else if (!outcome.isTimeOut()) {
      crashesHere.put(digest, outcome);
    }
  }

  /**
   * Moves to a copy of the smallest folder that holds the working folder and the user's file, or
   * else to one of the git repository around that. Returns its first run there.
   *
   * @param inPlace its run on the same text in the working folder
   * @throws NoVerdict if it does worse in every copy, and so stays in the working folder
   */
  Outcome moveToCopy(byte[] text, Outcome inPlace) {
    Path file = requireNonNull(input.file);
    String problem = null;
    String crash = "";
    try {
      for (Path top : workspace.foldersAround(file)) {
        progress.accept("copying the solver's folder");
        ProjectCopy copy = workspace.copy(top, file);
        moveTo(copy);
        Outcome inCopy = run(text);
        if (isNoWorse(inCopy, inPlace)) {
          return inCopy;
        }
        moveTo(null);
        problem = Advice.onFailureInCopy(copy, inCopy);
        crash = Quotes.crashOf(inCopy);
        if (inCopy.isTimeOut()) {
          break; // A missing file would have made it crash, so a larger copy will not help.
        }
      }
    } catch (IOException e) {
      problem = Advice.onFailureToCopy(e, problem);
    }
    throw new NoVerdict(requireNonNull(problem), crash);
  }

  /** A solver that misses a file in the copy either fails in a new way or prints nothing. */
  private boolean isNoWorse(Outcome inCopy, Outcome inPlace) {
    if (inCopy.hasFailed()) {
      return inCopy.failsInSameWordsAs(inPlace) || failsAlikeOnUsersInput(inPlace);
    }
    boolean hasGoneMute = inCopy.out().isBlank() && !inPlace.out().isBlank();
    return !hasGoneMute;
  }

  /**
   * In place it may have opened the user's file, whatever it was given. What it logs about the
   * moves then differs in the copy, unless that gets the user's input too.
   */
  private boolean failsAlikeOnUsersInput(Outcome inPlace) {
    return inPlace.hasFailed() && runOnce(input.bytes, timeout).failsInSameWordsAs(inPlace);
  }

  /** Leaves what the solver writes, such as an answer or a build, as its owner's run would. */
  void endOnUsersInput() {
    if (!hasHadOtherInput) {
      return;
    }
    if (place != null) {
      // The copy's input is newer than the user's file. A build cache that both folders share would
      // keep what was built from the last small input, unless the copy also ends on the user's.
      runOnce(input.bytes, timeout);
      moveTo(null);
    }
    runOnce(input.bytes, timeout);
  }

  private void moveTo(@Nullable ProjectCopy copy) {
    place = copy;
    crashesHere.clear();
  }
}
