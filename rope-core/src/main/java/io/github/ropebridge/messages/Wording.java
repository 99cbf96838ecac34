package io.github.ropebridge.messages;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Phrases that several packages print. */
public final class Wording {
  private Wording() {}

  /** Counts something, as in "1 knot" and "2 knots". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Sums up a set of cells, as in "Visits[36 cells]". */
  public static String cells(String name, long count) {
    return name + "[" + count(count, "cell") + "]";
  }

  /** A name, an argument or a solver's output may hold anything, and must stay one line of text. */
  public static String harmless(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?");
  }

  /** Says why a file could not be read or written, without the file's name. */
  public static String reason(IOException e) {
    String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    String fallback = "input or output failed";
    if (e instanceof NoSuchFileException) {
      fallback = "no such file";
    } else if (e instanceof AccessDeniedException) {
      fallback = "permission denied";
    }
    return Objects.toString(reason, fallback);
  }
}
