package io.github.ropebridge.cli;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.moves.MoveParseException;
import io.github.ropebridge.solver.NoVerdict;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Collectors;

/** A finished message for the user, and the exit status that goes with it. */
final class Failure extends Exception {
  private static final long serialVersionUID = 1L;

  final int status;

  private Failure(int status, String line, String detail) {
    super(Wording.harmless(line) + (detail.isEmpty() ? "" : "\n" + detail));
    this.status = status;
  }

  static Failure of(String cause) {
    return new Failure(1, cause, "");
  }

  static Failure ofUsage(String cause) {
    return new Failure(2, cause + " (see --help)", "");
  }

  static Failure ofParsing(String file, MoveParseException e) {
    return new Failure(
        1, file + ":" + e.line() + ":" + e.column() + ": " + e.reason(), e.excerpt());
  }

  static Failure ofFile(String subject, IOException e) {
    return of(subject + ": " + Wording.reason(e));
  }

  static Failure ofBug(Throwable bug) {
    StringWriter trace = new StringWriter();
    bug.printStackTrace(new PrintWriter(trace));
    // A message may quote the user's text, so each line is made harmless.
    String lines =
        trace
            .toString()
            .replace("\t", "    ")
            .lines()
            .map(Wording::harmless)
            .collect(Collectors.joining("\n"));
    return new Failure(
        1, "internal error: this is a bug in Rope Bridge, and not in your input", lines);
  }

  static Failure ofSolver(NoVerdict e) {
    return new Failure(1, String.valueOf(e.getMessage()), e.detail());
  }
}
