package io.github.ropebridge.solver;

import java.util.Comparator;
import java.util.regex.Pattern;

/**
 * One number as it was printed in one run. In the line "Part 2: 2487 cells", the value 2487 has
 * "Part 2: " before it and " cells" after it.
 *
 * @param value the number, or {@link #NO_VALUE} for a fraction, which counts no cells
 * @param lineAbove the previous line of the same stream, or empty
 */
record Reading(
    long value, Position position, String lineAbove, String line, String before, String after) {
  /** Stands for a whole number where there is none. */
  static final long NO_VALUE = Long.MIN_VALUE;

  private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");

  /** Orders the numbers of one run, and tells them apart. */
  record Position(int line, int column) {
    static final Comparator<Position> IN_ORDER =
        Comparator.comparingInt(Position::line).thenComparingInt(Position::column);
  }

  boolean isAfter(Reading other) {
    return Position.IN_ORDER.compare(position, other.position) > 0;
  }

  /** Returns only the letters of its line, such as "Partcells". */
  String words() {
    return lettersOf(before + after);
  }

  String wordsBefore() {
    return lettersOf(before);
  }

  private static String lettersOf(String text) {
    return NOT_LETTERS.matcher(text).replaceAll("");
  }
}
