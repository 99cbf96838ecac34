package io.github.ropebridge.moves;

import io.github.ropebridge.model.Direction;
import org.jspecify.annotations.Nullable;

/** The grammar's characters and words. Letters and digits are ASCII, whatever the locale. */
final class Syntax {
  static final char BYTE_ORDER_MARK = 0xfeff;
  static final char UNDECODABLE = 0xfffd;
  private static final Direction[] DIRECTIONS = Direction.values();

  /** Each direction's spellings, by ordinal. */
  private static final String[][] SPELLINGS = {
    {"u", "up"},
    {"d", "down"},
    {"l", "left"},
    {"r", "right"},
    {"ul", "up-left", "up_left", "upleft"},
    {"ur", "up-right", "up_right", "upright"},
    {"dl", "down-left", "down_left", "downleft"},
    {"dr", "down-right", "down_right", "downright"},
  };

  private Syntax() {}

  static boolean endsLine(int c) {
    return c == '\n' || c == '\r' || c == Cursor.END || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  static boolean endsContent(int c) {
    return c == '#' || endsLine(c);
  }

  static boolean isSpace(int c) {
    return c == ' ' || c == '\t' || (c > 0x7f && Character.getType(c) == Character.SPACE_SEPARATOR);
  }

  static boolean isDelimiter(int c) {
    return c == ',' || c == ';';
  }

  static boolean endsCell(int c) {
    return isDelimiter(c) || c == '\t';
  }

  static boolean isQuote(int c) {
    return c == '"' || c == '\'';
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isLetter(int c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }

  /** Tells a character from a control code, and from bytes that could not be decoded. */
  static boolean isText(int c) {
    return c == '\t' || !(Character.isISOControl(c) || c == UNDECODABLE);
  }

  static @Nullable Direction direction(String word) {
    return direction(word.toCharArray(), 0, word.length());
  }

  static @Nullable Direction direction(char[] text, int from, int length) {
    for (int i = 0; i < SPELLINGS.length; i++) {
      for (String spelling : SPELLINGS[i]) {
        if (spelling.length() == length && spells(text, from, spelling)) {
          return DIRECTIONS[i];
        }
      }
    }
    return null;
  }

  private static boolean spells(char[] text, int from, String spelling) {
    for (int i = 0; i < spelling.length(); i++) {
      char c = text[from + i];
      if ((isLetter(c) ? c | 0x20 : c) != spelling.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
