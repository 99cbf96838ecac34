package io.github.ropebridge.messages;

import io.github.ropebridge.model.Point;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Phrases that several packages print. */
public final class Wording {
  /** The most cells or moves that a value prints, which is enough for the puzzle's examples. */
  public static final int MAX_LISTED = 100;

  private Wording() {}

  /** Counts something, as in "1 knot" and "2 knots". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Sums up a set, as in "Visits[2487 cells]", or lists a small one: "Visits[1 cell: (0, 0)]". */
  public static String cells(String name, long count, Supplier<Stream<Point>> cells) {
    String size = count(count, "cell");
    if (count == 0 || count > MAX_LISTED) {
      return name + "[" + size + "]";
    }
    Comparator<Point> readingOrder = Comparator.comparingInt(Point::y).thenComparingInt(Point::x);
    return cells
        .get()
        .sorted(readingOrder)
        .map(Point::toString)
        .collect(Collectors.joining(", ", name + "[" + size + ": ", "]"));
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
