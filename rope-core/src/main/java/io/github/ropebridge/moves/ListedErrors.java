package io.github.ropebridge.moves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Set;

/**
 * The spreadsheet error values that are known by name. Loading them takes longer than solving a
 * puzzle, so this class is used only for a cell that could be one.
 *
 * <p>{@code spreadsheet-errors.tsv} has a row for each language: its code, and then its values.
 * Those of Excel are mostly as PhpSpreadsheet's locale files list them, and those of LibreOffice as
 * its language packs do.
 */
final class ListedErrors {
  /** Each value, and the same as it reads from a legacy code page, which Excel saves by default. */
  private static final Set<String> VALUES = new HashSet<>();

  static {
    for (String field : readTable().split("[\t\r\n]", -1)) {
      if (field.startsWith("#")) {
        VALUES.add(field);
        VALUES.add(garbled(field));
      }
    }
  }

  private ListedErrors() {}

  static boolean include(String cell) {
    return VALUES.contains(cell);
  }

  private static String readTable() {
    try (InputStream in =
        requireNonNull(ListedErrors.class.getResourceAsStream("spreadsheet-errors.tsv"))) {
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
}
