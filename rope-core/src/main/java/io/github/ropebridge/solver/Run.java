package io.github.ropebridge.solver;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Set;

/**
 * What came of running the solver once.
 *
 * @param status its exit status, or {@code STOPPED} or {@code TIMED_OUT}
 * @param failure how it failed, as in "exited with status 1", or empty
 */
record Run(int status, String failure, Printout printout, Duration took) {
  private static final int STOPPED = Integer.MIN_VALUE;
  private static final int TIMED_OUT = STOPPED + 1;

  /** What {@code sh} and a batch file return for a program that is missing or cannot run. */
  private static final Set<Integer> CANNOT_START = Set.of(126, 127, 9009);

  static Run exited(int status, String out, String err, Duration took) {
    Printout printout = new Printout(out, err);
    String failure = status == 0 ? "" : "exited with status " + status + CrashCause.in(printout);
    return new Run(status, failure, printout, took);
  }

  static Run stopped(String why, Duration took) {
    return new Run(STOPPED, why, new Printout("", ""), took);
  }

  static Run timedOut(Duration limit) {
    String seconds = BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
    return new Run(
        TIMED_OUT,
        "timed out after " + seconds + " s; allow more with --timeout SECONDS",
        new Printout("", ""),
        limit);
  }

  boolean hasFailed() {
    return status != 0;
  }

  boolean failsLike(Run other) {
    return hasFailed() && isTimeOut() == other.isTimeOut();
  }

  boolean isTimeOut() {
    return status == TIMED_OUT;
  }

  /** The status alone misses {@code cmd}, and so see also {@link UnknownProgram}. */
  boolean hasCannotStartStatus() {
    return CANNOT_START.contains(status);
  }
}
