package io.github.ropebridge.moves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Set;

/**
 * The values that a spreadsheet puts in a failed cell. They look like comments, but hide a move.
 *
 * <p>{@code spreadsheet-errors.tsv} has a row for each language: its code, and then its values.
 * Those of Excel are mostly as PhpSpreadsheet's locale files list them, and those of LibreOffice as
 * its language packs do.
 */
final class SpreadsheetErrors {
  /** Longer than any value. */
  private static final int MAX_LENGTH = 40;

  private static final Set<String> VALUES = new HashSet<>();

  /** The same as they read from a file in a legacy code page, which Excel saves by default. */
  private static final Set<String> GARBLED_VALUES = new HashSet<>();

  static {
    for (String field : readTable().split("[\t\r\n]", -1)) {
      if (field.startsWith("#")) {
        VALUES.add(field);
        GARBLED_VALUES.add(garbled(field));
      }
    }
  }

  private SpreadsheetErrors() {}

  private static String readTable() {
    try (InputStream in =
        requireNonNull(SpreadsheetErrors.class.getResourceAsStream("spreadsheet-errors.tsv"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String garbled(String value) {
    char[] letters = value.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      if (letters[i] > '~') {
        letters[i] = Syntax.UNDECODABLE;
      }
    }
    return new String(letters);
  }

  /** Refuses a line whose first cell, which is at the cursor, is exactly an error value. */
  static void refuse(Cursor text, int openQuote) throws IOException {
    int length = 0;
    while (length < MAX_LENGTH && !endsCell(text.peek(length), openQuote)) {
      length++;
    }
    String cell = text.ahead(length).strip();
    boolean hasNextCell = !Syntax.endsLine(text.peek(length));
    if (length < MAX_LENGTH && isErrorValue(cell, hasNextCell)) {
      throw text.fault(
          Tokens.quoted(cell)
              + " is a spreadsheet error value, not a comment; mend that cell and export again");
    }
  }

  /**
   * A garbled Russian value keeps only its length and its "!", which a comment could have too. So
   * it counts only where the line is a row of cells.
   */
  private static boolean isErrorValue(String cell, boolean hasNextCell) {
    if (GARBLED_VALUES.contains(cell)) {
      return hasNextCell || cell.chars().anyMatch(Syntax::isLetter);
    }
    return VALUES.contains(cell);
  }

  private static boolean endsCell(int c, int openQuote) {
    return Syntax.endsLine(c) || Syntax.isDelimiter(c) || c == '\t' || c == openQuote;
  }
}
