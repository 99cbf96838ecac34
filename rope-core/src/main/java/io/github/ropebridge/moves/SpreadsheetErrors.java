package io.github.ropebridge.moves;

import java.io.IOException;
import java.util.Set;

/**
 * The values that a spreadsheet puts in a failed cell. They look like comments, but hide a move.
 */
final class SpreadsheetErrors {
  /** Longer than any value. */
  private static final int MAX_LENGTH = 40;

  private static final Set<String> VALUES =
      Set.of(
          """
          #NULL! #DIV/0! #VALUE! #REF! #NAME? #NUM! #N/A #GETTING_DATA #SPILL! #CALC! #FIELD! \
          #BLOCKED! #CONNECT! #BUSY! #UNKNOWN! #EXTERNAL! #TIMEOUT! #PYTHON! #ERROR! #ADDIN? \
          #MACRO? #FMT\
          """
              .split(" ", -1));

  private SpreadsheetErrors() {}

  /** Refuses a line whose first cell, which is at the cursor, is exactly an error value. */
  static void refuse(Cursor text, int openQuote) throws IOException {
    int length = 0;
    while (length < MAX_LENGTH && !endsCell(text.peek(length), openQuote)) {
      length++;
    }
    String cell = text.ahead(length).strip();
    if (length < MAX_LENGTH && VALUES.contains(cell)) {
      throw text.fault(
          Tokens.quoted(cell)
              + " is a spreadsheet error value, not a comment; mend that cell and export again");
    }
  }

  private static boolean endsCell(int c, int openQuote) {
    return Syntax.endsLine(c) || Syntax.isDelimiter(c) || c == '\t' || c == openQuote;
  }
}
