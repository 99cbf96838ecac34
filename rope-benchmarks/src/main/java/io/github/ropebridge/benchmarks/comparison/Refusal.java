package io.github.ropebridge.benchmarks.comparison;

/** One line for the user, and the exit status that goes with it. */
public final class Refusal extends Exception {
  public static final int FAULT = 1;
  public static final int USAGE = 2;
  private static final long serialVersionUID = 1L;

  public final int status;

  public Refusal(int status, String line) {
    // A name or an exception's message may hold anything, and must not drive the terminal.
    super(line.replaceAll("\\p{Cc}+", " "));
    this.status = status;
  }
}
