package io.github.ropebridge.moves;

import java.util.HexFormat;

/** Puts into words what is wrong with a token. Accepted input never comes here. */
final class FaultMessages {
  static final String TOO_MANY_MOVES = "there are more than 100 million moves, which is the limit";
  static final String MISSING_COUNT = "the step count is missing";

  /** Looks like "^>v<" or "RRUL", which have a reader of their own. */
  private static final String SINGLE_STEPS = "[\\^vV<>]+|[UDLR]{3,}|[NESW]{3,}";

  private FaultMessages() {}

  static String notADirection(String token, boolean afterMove, boolean turning) {
    boolean isNumber = token.matches("[-+]?[0-9].*");
    String quoted = Tokens.quoted(token);
    String cause;
    if (turning && !isNumber) {
      cause = notATurn(token);
    } else if (afterMove) {
      cause =
          isNumber
              ? "a second number follows the count; write counts without digit grouping"
              : "unexpected text after the move: " + quoted + " is not a direction";
    } else if (isNumber) {
      cause = "the direction must come first, as in \"R 5\"";
    } else if (token.matches(SINGLE_STEPS)) {
      cause = quoted + " is not a direction; for one step to a character, use Moves.parseSteps";
    } else if (token.matches("<[!?a-zA-Z].*")) {
      cause = "this is a web page, not a list of moves";
    } else {
      cause = quoted + " is not a direction (U, D, L, R, UL, UR, DL, DR, or a word such as right)";
    }
    return unlessBadCharacter(cause, token);
  }

  static String notATurn(String token) {
    return Tokens.quoted(token) + " is not a turn (L or R, then a count)";
  }

  static String notAStep(String token) {
    return unlessBadCharacter(
        Tokens.quoted(token) + " is not a step (one of ^v<>, UDLR or NESW, with no count)", token);
  }

  static String notACount(String token) {
    String cause;
    if (token.matches("[0-9]+")) {
      cause = "the step count is above 2147483647";
    } else if (token.matches("[-\u2212][0-9.]+")) {
      cause = "the step count is negative";
    } else if (token.matches("[0-9]*\\.[0-9]+")) {
      cause = "the step count is not a whole number written in digits alone";
    } else if (startsWithDirection(token)) {
      cause = MISSING_COUNT + " (a diagonal is one token, such as UL)";
    } else if (startsWithDirection(token.replaceFirst("^[0-9]+", ""))) {
      cause = Tokens.quoted(token) + " is not a number (moves need a separator between them)";
    } else {
      cause = Tokens.quoted(token) + " is not a number";
    }
    return unlessBadCharacter(cause, token);
  }

  static String badCharacter(char c) {
    return switch (c) {
      case 0 -> "this is not a text file, or it is UTF-16 without a byte-order mark";
      case Syntax.UNDECODABLE -> "this is not a text file, or it needs saving as UTF-8";
      default -> "unexpected control character " + escape(c);
    };
  }

  /** A zero byte nearby explains more than whichever token it broke. */
  static String unlessNotText(String cause, String restOfLine) {
    return restOfLine.indexOf(0) < 0 ? cause : badCharacter((char) 0);
  }

  /** Escapes all but printable ASCII, which also shows up look-alikes and keeps a caret aligned. */
  static String printable(String text, int maxLength) {
    StringBuilder result = new StringBuilder();
    for (int i = 0; i < Math.min(text.length(), maxLength); i++) {
      char c = text.charAt(i);
      result.append(c >= ' ' && c <= '~' ? String.valueOf(c) : escape(c));
    }
    return text.length() > maxLength ? result + "..." : result.toString();
  }

  private static String escape(char c) {
    return c == '\t' ? "\\t" : "\\u" + HexFormat.of().toHexDigits(c);
  }

  private static boolean startsWithDirection(String token) {
    return Syntax.direction(token.replaceFirst("[0-9].*", "")) != null;
  }

  private static String unlessBadCharacter(String cause, String token) {
    for (int i = 0; i < token.length(); i++) {
      if (!Syntax.isText(token.charAt(i))) {
        return badCharacter(token.charAt(i));
      }
    }
    return cause;
  }
}
