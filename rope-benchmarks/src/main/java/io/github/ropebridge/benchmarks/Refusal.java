package io.github.ropebridge.benchmarks;

/** One line for the user, and the exit status that goes with it. */
final class Refusal extends Exception {
  static final int FAULT = 1;
  static final int USAGE = 2;
  private static final long serialVersionUID = 1L;

  final int status;

  Refusal(int status, String line) {
    // A name or an exception's message may hold anything, and must not drive the terminal.
    super(line.replaceAll("\\p{Cc}+", " "));
    this.status = status;
  }
}
