package io.github.ropebridge.solver.running;

import io.github.ropebridge.solver.output.Printout;
import java.time.Duration;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What came of running the solver once.
 *
 * @param status its exit status, or 0 if it did not exit
 * @param took how long it ran, or for a time-out how long it was given
 */
public record Outcome(Ending ending, int status, String out, String err, Duration took) {
  /** What {@code sh} and {@code cmd} return for a program that is missing or cannot run. */
  private static final Set<Integer> CANNOT_START = Set.of(126, 127, 9009);

  /** A run of letters that touches no digit. So "0xc0f1", "0.9ms" and "7e-05" have no word. */
  private static final Pattern WORD = Pattern.compile("(?<![\\p{L}\\d])\\p{L}++(?!\\d)");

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

  /** Only a run that exited has its output kept. */
  public boolean hasCrashed() {
    return ending == Ending.EXITED && status != 0;
  }

  public boolean isTimeOut() {
    return ending == Ending.TIMED_OUT;
  }

  public boolean couldNotStart() {
    return CANNOT_START.contains(status);
  }

  /** Tells whether two failures have the same status, and the same text on both streams. */
  public boolean failsExactlyAs(Outcome other) {
    return endsAs(other) && out.equals(other.out) && err.equals(other.err);
  }

  /**
   * Tells whether two failures have the same status, and the same words on both streams. Numbers
   * and order do not count, since a time stamp or a printed hash set differs in each run. A further
   * word does, since it may be the complaint about a missing file.
   */
  public boolean failsInSameWordsAs(Outcome other) {
    return endsAs(other)
        && wordsOf(out).equals(wordsOf(other.out))
        && wordsOf(err).equals(wordsOf(other.err));
  }

  private boolean endsAs(Outcome other) {
    return ending == other.ending && status == other.status;
  }

  private static Set<String> wordsOf(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  Outcome withText(UnaryOperator<String> rewrite) {
    return new Outcome(ending, status, rewrite.apply(out), rewrite.apply(err), took);
  }
}
