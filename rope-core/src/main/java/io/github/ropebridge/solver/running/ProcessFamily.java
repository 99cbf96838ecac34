package io.github.ropebridge.solver.running;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.ropebridge.shell.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A shell and all that it starts, which can be ended together.
 *
 * <p>A child that starts a session of its own can survive. So can an orphan where there is no
 * {@code setsid} program, as on macOS and Windows.
 *
 * <p>On macOS, listing processes or asking about one can throw while others come and go
 * (JDK-8339487 and JDK-8276651). The family then makes do with the members that it knows.
 */
final class ProcessFamily {
  /** In a session of its own, even a child whose parent has gone can be ended. */
  private static final boolean HAS_SETSID =
      !Shell.IS_WINDOWS && Shell.succeeds(Shell.command("command -v setsid"));

  /** How long processes get to tidy up. Windows can only kill them. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  private static final Duration POLL = Duration.ofMillis(1);

  final Process shell;
  private final boolean hasOwnSession;
  private final Listings listings;
  private final Ticker ticker;

  /** The shell comes first, so that it starts nothing more when a child ends. */
  private final Set<ProcessHandle> members = new CopyOnWriteArraySet<>();

  /** The calls that can throw, so that a test can make them do so. */
  interface Listings {
    default Stream<ProcessHandle> allProcesses() {
      return ProcessHandle.allProcesses();
    }

    default Stream<ProcessHandle> descendantsOf(Process process) {
      return process.descendants();
    }

    default ProcessHandle.Info infoOf(ProcessHandle process) {
      return process.info();
    }

    /** A zombie, which nothing in a container may reap, counts as alive but has no command. */
    default boolean isRunning(ProcessHandle process) {
      try {
        return process.isAlive() && infoOf(process).command().isPresent();
      } catch (RuntimeException askingFailed) {
        return true;
      }
    }
  }

  ProcessFamily(Process shell, boolean hasOwnSession, Listings listings, Ticker ticker) {
    this.shell = shell;
    this.hasOwnSession = hasOwnSession;
    this.listings = listings;
    this.ticker = ticker;
    members.add(shell.toHandle());
  }

  static ProcessFamily start(ProcessBuilder command) throws IOException {
    if (HAS_SETSID) {
      command.command().add(0, "setsid");
    }
    return new ProcessFamily(command.start(), HAS_SETSID, new Listings() {}, Ticker.SYSTEM);
  }

  /** A child can be found only while its parent lives, so this is called often. */
  void noteChildren() {
    if (shell.isAlive()) {
      note(() -> listings.descendantsOf(shell));
    }
  }

  private void note(Supplier<Stream<ProcessHandle>> listing) {
    try {
      listing.get().forEach(members::add);
    } catch (RuntimeException listingFailed) {
      // Those that were noted before are still ended.
    }
  }

  /** Asks them all to end, so that they can tidy up, and then kills those that are left. */
  void end() {
    noteChildren();
    if (hasOwnSession) {
      note(() -> listings.allProcesses().filter(this::isInSession));
    }
    members.forEach(ProcessHandle::destroy);
    awaitEnd();
    if (hasOwnSession) {
      Shell.succeeds(Shell.command("kill -s KILL -- -" + shell.pid()));
    }
    members.forEach(ProcessHandle::destroyForcibly);
    awaitEnd();
  }

  /** Linux lists a process as "PID (NAME) STATE PARENT GROUP SESSION ...". */
  private boolean isInSession(ProcessHandle process) {
    try {
      String status = Files.readString(Path.of("/proc/" + process.pid() + "/stat"), ISO_8859_1);
      return status.matches("(?s).*\\) . \\d+ \\d+ " + shell.pid() + " .*");
    } catch (IOException goneOrNotLinux) {
      return false;
    }
  }

  private void awaitEnd() {
    long began = ticker.nanos();
    while (members.stream().anyMatch(listings::isRunning)
        && ticker.since(began).compareTo(GRACE) < 0) {
      LockSupport.parkNanos(POLL.toNanos());
    }
  }
}
