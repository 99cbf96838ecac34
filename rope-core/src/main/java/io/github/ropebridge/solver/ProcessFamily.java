package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.ropebridge.internal.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.locks.LockSupport;

/** A shell and all that it starts, which can be ended together. */
final class ProcessFamily {
  /** In a session of its own, even a child whose parent has gone can be ended. */
  private static final boolean HAS_SETSID =
      !Shell.IS_WINDOWS && Shell.succeeds(Shell.command("command -v setsid"));

  private static final Duration GRACE = Duration.ofSeconds(2);
  private static final Duration POLL = Duration.ofMillis(1);

  final Process shell;

  /** The shell comes first, so that it starts nothing more when a child ends. */
  private final Set<ProcessHandle> members = new CopyOnWriteArraySet<>();

  ProcessFamily(ProcessBuilder command) throws IOException {
    if (HAS_SETSID) {
      command.command().add(0, "setsid");
    }
    shell = command.start();
    members.add(shell.toHandle());
  }

  /** A child can be found only while its parent lives, so this is called often. */
  void noteChildren() {
    if (shell.isAlive()) {
      shell.descendants().forEach(members::add);
    }
  }

  /** Asks them all to end, so that they can tidy up, and then kills those that are left. */
  void end() {
    noteChildren();
    ProcessHandle.allProcesses().filter(this::isInSession).forEach(members::add);
    members.forEach(ProcessHandle::destroy);
    awaitEnd();
    if (HAS_SETSID) {
      Shell.succeeds(Shell.command("kill -s KILL -- -" + shell.pid()));
    }
    members.forEach(ProcessHandle::destroyForcibly);
    awaitEnd();
  }

  /** Linux lists a process as "PID (NAME) STATE PARENT GROUP SESSION ...". */
  private boolean isInSession(ProcessHandle process) {
    if (!HAS_SETSID) {
      return false;
    }
    try {
      String status = Files.readString(Path.of("/proc/" + process.pid() + "/stat"), ISO_8859_1);
      return status.matches("(?s).*\\) . \\d+ \\d+ " + shell.pid() + " .*");
    } catch (IOException goneOrNotLinux) {
      return false;
    }
  }

  private void awaitEnd() {
    long deadline = System.nanoTime() + GRACE.toNanos();
    while (members.stream().anyMatch(ProcessFamily::isRunning)
        && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  /** A zombie, which nothing in a container may reap, counts as alive but has no command. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }
}
