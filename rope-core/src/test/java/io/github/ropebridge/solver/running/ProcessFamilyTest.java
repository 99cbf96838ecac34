package io.github.ropebridge.solver.running;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ropebridge.shell.Shell;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ends real processes, with a clock that skips the time that they get to tidy up. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the commands are for sh")
class ProcessFamilyTest {
  private static final ProcessFamily.Listings REAL = new ProcessFamily.Listings() {};

  private static final ProcessFamily.Listings FAILING =
      new ProcessFamily.Listings() {
        @Override
        public Stream<ProcessHandle> allProcesses() {
          throw new IllegalStateException("sysctl failed");
        }

        @Override
        public Stream<ProcessHandle> descendantsOf(Process process) {
          throw new IllegalStateException("sysctl failed");
        }

        @Override
        public ProcessHandle.Info infoOf(ProcessHandle process) {
          throw new IllegalStateException("sysctl failed");
        }
      };

  private final AtomicLong seconds = new AtomicLong();
  private final Ticker hasty = () -> Duration.ofSeconds(seconds.incrementAndGet()).toNanos();

  @Test
  void aChildThatWillNotEndIsKilled() throws Exception {
    Process shell = Shell.command("trap '' TERM; sleep 600 & echo $!; wait").start();
    String child = shell.inputReader().readLine();
    new ProcessFamily(shell, false, REAL, hasty).end();
    awaitEndOf(child);
  }

  @Test
  void withSetsidEvenAnOrphanIsEnded() throws Exception {
    assumeTrue(Shell.succeeds(Shell.command("command -v setsid")));
    ProcessFamily family = ProcessFamily.start(Shell.command("(sleep 600 & echo $!)"));
    String orphan = family.shell.inputReader().readLine();
    assertThat(family.shell.waitFor()).isZero();
    family.end();
    awaitEndOf(orphan);
  }

  @Test
  void withoutSetsidNoOtherProcessIsListed() throws Exception {
    AtomicInteger listings = new AtomicInteger();
    ProcessFamily.Listings counted =
        new ProcessFamily.Listings() {
          @Override
          public Stream<ProcessHandle> allProcesses() {
            listings.incrementAndGet();
            return Stream.of();
          }
        };
    new ProcessFamily(Shell.command("exec sleep 600").start(), false, counted, hasty).end();
    assertThat(listings).hasValue(0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theShellIsEndedEvenIfNoProcessCanBeListed(boolean hasOwnSession) throws Exception {
    Process shell = Shell.command("trap '' TERM; echo; exec sleep 600").start();
    assertThat(shell.inputReader().readLine()).isEmpty();
    ProcessFamily family = new ProcessFamily(shell, hasOwnSession, FAILING, hasty);
    family.noteChildren();
    family.end();
    assertThat(shell.waitFor()).isNotZero();
  }

  private static void awaitEndOf(String pid) throws InterruptedException {
    while (ProcessHandle.of(Long.parseLong(pid)).filter(REAL::isRunning).isPresent()) {
      Thread.sleep(5);
    }
  }
}
