package io.github.ropebridge.solver.running;

import java.time.Duration;

/** Tells the time, so that a test can hand in its own and wait for nothing. */
public interface Ticker {
  Ticker SYSTEM = System::nanoTime;

  /** Returns nanoseconds since some fixed moment. */
  long nanos();

  default Duration since(long nanos) {
    return Duration.ofNanos(nanos() - nanos);
  }
}
