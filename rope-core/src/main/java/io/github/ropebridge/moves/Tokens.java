package io.github.ropebridge.moves;

import java.io.IOException;

/** Cuts a line into tokens at spaces, commas, semicolons and a spreadsheet's quotes. */
final class Tokens {
  /** Longer than any word of the grammar, and as much as a message quotes. */
  private static final int MAX_LENGTH = 24;

  private static final int UNQUOTED = -2;

  private final Cursor text;
  private int openQuote = UNQUOTED;

  Tokens(Cursor text) {
    this.text = text;
  }

  /** Moves to the first token of a line, or to the end of its content. */
  void skipIndent() throws IOException {
    skipSeparators(/* isInNewCell= */ true);
  }

  /** Moves to the next token or the end of the line's content, and counts the cell borders. */
  int skipSeparators() throws IOException {
    return skipSeparators(/* isInNewCell= */ false);
  }

  private int skipSeparators(boolean isInNewCell) throws IOException {
    int delimiters = 0;
    for (; ; text.advance(1)) {
      int c = text.peek();
      if (Syntax.isDelimiter(c)) {
        delimiters++;
      } else if (c == openQuote) {
        openQuote = UNQUOTED;
        if (!endsToken(text.peek(1))) {
          throw text.fault("a separator must follow a closing quote");
        }
      } else if (openQuote == UNQUOTED && Syntax.isQuote(c)) {
        openQuote = c;
      } else if (!Syntax.isSpace(c)) {
        if (c == '#' && isInNewCell) {
          SpreadsheetErrors.refuse(text);
        }
        return delimiters;
      }
      isInNewCell |= Syntax.endsCell(c);
    }
  }

  boolean hasMore() throws IOException {
    return !Syntax.endsContent(text.peek());
  }

  boolean endsToken(int c) {
    return Syntax.isSpace(c) || Syntax.endsContent(c) || Syntax.isDelimiter(c) || c == openQuote;
  }

  /** Measures the letters at the cursor, with any hyphen or underscore that joins two of them. */
  int wordLength() throws IOException {
    int length = 0;
    while (length < MAX_LENGTH) {
      int c = text.peek(length);
      boolean joins =
          (c == '-' || c == '_') && length > 0 && Syntax.isLetter(text.peek(length + 1));
      if (!joins && !Syntax.isLetter(c)) {
        break;
      }
      length++;
    }
    return length;
  }

  /** Returns the token at the cursor without passing it, cut to one more than a message quotes. */
  String peek() throws IOException {
    int length = 0;
    while (length <= MAX_LENGTH && !endsToken(text.peek(length))) {
      length++;
    }
    return text.ahead(length);
  }

  static String quoted(String token) {
    return '"' + FaultMessages.printable(token, MAX_LENGTH) + '"';
  }

  /** Passes any comment and the line end. */
  void finishLine() throws IOException {
    if (openQuote != UNQUOTED) {
      throw text.fault("a quote is not closed");
    }
    while (!Syntax.endsLine(text.peek())) {
      skipText();
      text.skipPrintable();
    }
    text.skipLineEnd();
  }

  /** Passes one character of a comment or title. */
  void skipText() throws IOException {
    int c = text.peek();
    if (!Syntax.isText(c) && !(c == Syntax.UNDECODABLE && text.keepsLineEnds)) {
      throw text.fault(FaultMessages.badCharacter((char) c));
    }
    text.advance(1);
  }
}
