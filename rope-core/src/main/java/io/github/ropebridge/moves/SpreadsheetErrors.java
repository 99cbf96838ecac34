package io.github.ropebridge.moves;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Knows the values that a spreadsheet puts in a failed cell. They look like comments, but hide a
 * move.
 *
 * <p>No list of them is complete, so a broken row is told by its shape as well: "#VALOARE!;8" is a
 * value with data in the next cell, whereas "#DAY,9" and a lone "#NOTE!" are comments.
 */
final class SpreadsheetErrors {
  /** Longer than any value and the cell after it. */
  private static final int MAX_LENGTH = 100;

  private SpreadsheetErrors() {}

  /** Refuses an error value. The cursor is at a "#" that begins a cell. */
  static void refuse(Cursor text) throws IOException {
    boolean isPlainComment = !mayBeLetter(text.peek(1));
    if (isPlainComment) {
      return;
    }
    String row = text.restOfLine(MAX_LENGTH);
    int end = endOfCell(row, 0);
    String cell = bare(row.substring(0, end));
    String next = end == row.length() ? "" : bare(row.substring(end + 1, endOfCell(row, end + 1)));
    String value = isErrorValue(cell, next) ? cell : valueBeforeSpaces(cell);
    if (value != null) {
      throw text.fault(
          Tokens.quoted(value)
              + " reads as a spreadsheet error value; mend that cell and export again, or if it is"
              + " a comment, put a space after the #");
    }
  }

  private static boolean isErrorValue(String cell, String next) {
    return isKnownByName(cell)
        || (isData(next) && (hasShapeOfValue(cell) || ListedErrors.include(cell)));
  }

  /** Finds the "#N/A" of "#N/A 8", a row with spaces between its cells, but not of "#N/A yet". */
  private static @Nullable String valueBeforeSpaces(String cell) {
    for (int i = 0; i + 1 < cell.length(); i++) {
      // Neither a count nor a value starts with a letter, so a comment's words need no lookups.
      boolean mayEndValue = Syntax.isSpace(cell.charAt(i)) && !Syntax.isLetter(cell.charAt(i + 1));
      if (mayEndValue) {
        String value = cell.substring(0, i);
        if (isKnownByName(value) && isCountOrValue(bare(cell.substring(i)))) {
          return value;
        }
      }
    }
    return null;
  }

  /** In a legacy code page, a Russian value keeps only its length, which a comment can have too. */
  private static boolean isKnownByName(String cell) {
    boolean isReadable = cell.indexOf(Syntax.UNDECODABLE) < 0 || hasAsciiLetter(cell);
    return isReadable && ListedErrors.include(cell);
  }

  private static boolean isCountOrValue(String cell) {
    return isCount(cell) || hasShapeOfValue(cell) || isKnownByName(cell);
  }

  /**
   * Knows what a row of moves has in a cell: "up", "8" or "U8". A formula that failed for one cell
   * has often failed for the next too, so a value's shape counts as well.
   */
  private static boolean isData(String cell) {
    return Syntax.direction(cell) != null || isCount(cell) || isMove(cell) || hasShapeOfValue(cell);
  }

  /** Two directions in any order, as in "LU 8", are an attempt at a diagonal. */
  private static boolean isMove(String cell) {
    int end = 0;
    while (end < cell.length() && !isPartOfCount(cell.charAt(end))) {
      end++;
    }
    String word = cell.substring(0, end);
    return isCount(cell.substring(end))
        && (Syntax.direction(word) != null || word.matches("[UDLRudlr]{2}"));
  }

  /** Knows "#" and one word that ends in "!" or "?", or has a slash between letters. */
  private static boolean hasShapeOfValue(String cell) {
    boolean startsLikeValue =
        cell.length() > 1 && cell.charAt(0) == '#' && mayBeLetter(cell.charAt(1));
    if (!startsLikeValue) {
      return false;
    }
    boolean isMarked = cell.endsWith("!") || cell.endsWith("?");
    for (int i = 1; i < cell.length(); i++) {
      if (Syntax.isSpace(cell.charAt(i))) {
        return false;
      }
      isMarked |= isSlashBetweenLetters(cell, i);
    }
    return isMarked;
  }

  private static boolean isSlashBetweenLetters(String cell, int at) {
    return cell.charAt(at) == '/'
        && at + 1 < cell.length()
        && mayBeLetter(cell.charAt(at - 1))
        && mayBeLetter(cell.charAt(at + 1));
  }

  /** A letter of a legacy code page may have been decoded as nearly anything outside ASCII. */
  private static boolean mayBeLetter(int c) {
    return Syntax.isLetter(c) || (c > '~' && !Syntax.isSpace(c));
  }

  private static boolean hasAsciiLetter(String cell) {
    return cell.chars().anyMatch(Syntax::isLetter);
  }

  /**
   * Knows "8", and what a spreadsheet makes of a count, such as "8.0" or "1 000". It is a loop,
   * since a stream would slow the start of every run whose input has such a comment.
   */
  private static boolean isCount(String cell) {
    boolean hasDigit = false;
    for (int i = 0; i < cell.length(); i++) {
      if (!isPartOfCount(cell.charAt(i))) {
        return false;
      }
      hasDigit |= Syntax.isDigit(cell.charAt(i));
    }
    return hasDigit;
  }

  private static boolean isPartOfCount(char c) {
    return Syntax.isDigit(c) || c == '.' || Syntax.isSpace(c);
  }

  private static int endOfCell(String row, int start) {
    int end = start;
    while (end < row.length() && !Syntax.endsCell(row.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Takes the spaces and quotes off both ends. */
  private static String bare(String cell) {
    int start = 0;
    int end = cell.length();
    while (start < end && isPadding(cell.charAt(start))) {
      start++;
    }
    while (start < end && isPadding(cell.charAt(end - 1))) {
      end--;
    }
    return cell.substring(start, end);
  }

  private static boolean isPadding(char c) {
    return Syntax.isSpace(c) || Syntax.isQuote(c);
  }
}
