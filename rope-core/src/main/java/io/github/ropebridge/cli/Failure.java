package io.github.ropebridge.cli;

import io.github.ropebridge.moves.MoveParseException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** A finished message for the user, and the exit status that goes with it. */
final class Failure extends Exception {
  private static final long serialVersionUID = 1L;

  final int status;

  private Failure(int status, String line, String detail) {
    super(harmless(line) + (detail.isEmpty() ? "" : "\n" + detail));
    this.status = status;
  }

  /** A name, an argument or a solver's output may hold anything, and must stay one line of text. */
  static String harmless(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?");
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
    String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    String fallback = "input or output failed";
    if (e instanceof NoSuchFileException) {
      fallback = "no such file";
    } else if (e instanceof AccessDeniedException) {
      fallback = "permission denied";
    }
    return of(subject + ": " + Objects.toString(reason, fallback));
  }
}
