package io.github.ropebridge.solver.running;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** A user's solver as something that can be started. Tests hand in one that starts no process. */
public interface Command {
  /**
   * Starts it on some moves.
   *
   * @param input the file that holds them, in a folder that is removed after the run
   * @param workingFolder where it runs
   * @param spareFolder where it may keep files of its own until the run has ended
   */
  Execution start(Path input, Path workingFolder, Path spareFolder) throws IOException;

  /** Tells whether it is told the path of its input, and so has no reason to open another file. */
  boolean takesPath();

  /** One run of a command. */
  interface Execution {
    /** Waits until it ends, or until it passes a limit. */
    Outcome await(Duration limit) throws IOException, InterruptedException;

    /** Ends whatever still runs. After Ctrl-C, this comes from another thread. */
    default void end() {}
  }
}
