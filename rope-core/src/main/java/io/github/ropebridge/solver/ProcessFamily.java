package io.github.ropebridge.solver;

import io.github.ropebridge.internal.Shell;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** A shell and all that it starts, which can be ended together. */
final class ProcessFamily {
  /** In a session of its own, even a child whose parent has gone can be ended. */
  private static final boolean HAS_SETSID =
      !Shell.IS_WINDOWS && Shell.succeeds(Shell.command("command -v setsid"));

  private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

  final Process shell;
  private final Set<ProcessHandle> children = ConcurrentHashMap.newKeySet();

  ProcessFamily(ProcessBuilder command) throws IOException {
    if (HAS_SETSID) {
      command.command().add(0, "setsid");
    }
    shell = command.start();
  }

  /** A child can be found only while its parent lives, so this is called often. */
  void noteChildren() {
    if (shell.isAlive()) {
      shell.descendants().forEach(children::add);
    }
  }

  /** Ends them all, and waits until none can write another file. */
  void end() {
    noteChildren();
    if (HAS_SETSID) {
      Shell.succeeds(Shell.command("kill -s KILL -- -" + shell.pid()));
    }
    shell.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    // A zombie, which nothing in a container may reap, counts as alive but has no command.
    while (children.stream()
            .anyMatch(child -> child.isAlive() && child.info().command().isPresent())
        && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(1_000_000);
    }
  }
}
