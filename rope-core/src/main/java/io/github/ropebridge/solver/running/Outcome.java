package io.github.ropebridge.solver.running;

import io.github.ropebridge.solver.output.Printout;
import java.time.Duration;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * What came of running the solver once.
 *
 * @param status its exit status, or 0 if it did not exit
 * @param took how long it ran, or for a time-out how long it was given
 */
public record Outcome(Ending ending, int status, String out, String err, Duration took) {
  /** What {@code sh} and {@code cmd} return for a program that is missing or cannot run. */
  private static final Set<Integer> CANNOT_START = Set.of(126, 127, 9009);

  /** An address, a process's id or a timing, as in "thread 'main' (4711) panicked". */
  private static final Pattern DIFFERS_IN_EACH_RUN =
      Pattern.compile("0x\\p{XDigit}+|\\d[\\d.]{2,}");

  /** Why a run ended. */
  public enum Ending {
    EXITED,
    TIMED_OUT,
    PRINTED_TOO_MUCH
  }

  public static Outcome exited(int status, String out, String err, Duration took) {
    return new Outcome(Ending.EXITED, status, out, err, took);
  }

  public static Outcome stopped(Ending why, Duration took) {
    return new Outcome(why, 0, "", "", took);
  }

  /** Reads the output anew, which takes a while for a long log. */
  public Printout readPrintout() {
    return new Printout(out, err);
  }

  public boolean hasFailed() {
    return ending != Ending.EXITED || status != 0;
  }

  public boolean isTimeOut() {
    return ending == Ending.TIMED_OUT;
  }

  public boolean couldNotStart() {
    return CANNOT_START.contains(status);
  }

  /** Tells whether two failures have the same status and the same message. */
  public boolean failsExactlyAs(Outcome other) {
    return ending == other.ending && status == other.status && message().equals(other.message());
  }

  private String message() {
    return DIFFERS_IN_EACH_RUN
        .matcher(String.join("\n", readPrintout().complaint()))
        .replaceAll("#");
  }

  Outcome withText(UnaryOperator<String> rewrite) {
    return new Outcome(ending, status, rewrite.apply(out), rewrite.apply(err), took);
  }
}
