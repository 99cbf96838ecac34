package io.github.ropebridge.moves;

import io.github.ropebridge.model.Direction;
import java.util.Arrays;

/**
 * The shortcut for lines in the puzzle's own form, {@code R 17}, and for empty ones.
 *
 * <p>It stops before the first line that it is not sure of and leaves that to {@link MoveScanner},
 * so it reports no faults and the rest of the grammar costs clean input nothing.
 */
final class PlainLines {
  /** Nine digits cannot overflow. */
  private static final int MAX_DIGITS = 9;

  static final int SHORTEST_LINE = "R 1\n".length();
  private static final int LONGEST_LINE = "R ".length() + MAX_DIGITS + "\r\n".length();
  private static final byte[] ORDINALS = new byte[128];

  /** By a line's third and fourth characters: one more than the count that they spell, or 0. */
  private static final byte[] COUNTS = new byte[128 * 128];

  static {
    for (int first = 0; first < 10; first++) {
      COUNTS[('0' + first) << 7 | '\n'] = (byte) (first + 1);
      COUNTS[('0' + first) << 7 | '\r'] = (byte) (first + 1);
      for (int second = 0; second < 10; second++) {
        COUNTS[('0' + first) << 7 | ('0' + second)] = (byte) (10 * first + second + 1);
      }
    }
    Arrays.fill(ORDINALS, (byte) -1);
    ORDINALS['U'] = (byte) Direction.UP.ordinal();
    ORDINALS['D'] = (byte) Direction.DOWN.ordinal();
    ORDINALS['L'] = (byte) Direction.LEFT.ordinal();
    ORDINALS['R'] = (byte) Direction.RIGHT.ordinal();
  }

  private PlainLines() {}

  /** Reads whole lines from the window. The cursor is at the start of a line before and after. */
  static void read(Cursor text, MovesBuilder moves) {
    char[] window = text.window;
    int start = text.position;
    int lastStart = text.limit - LONGEST_LINE;
    int movesBefore = moves.size();
    if (movesBefore > Moves.MAX_MOVES - window.length) {
      return; // So near the limit, the scanner counts each move.
    }
    int room = moves.reserve((lastStart - start) / SHORTEST_LINE + 1);
    byte[] directions = moves.directions;
    int[] counts = moves.steps;
    int used = moves.used;
    int emptyLines = 0;
    while (used < room && start <= lastStart) {
      char letter = window[start];
      int first = window[start + 2];
      int second = window[start + 3];
      int count = COUNTS[(first << 7 | second) & 0x3fff] - 1;
      if ((letter | first | second) >= ORDINALS.length
          || window[start + 1] != ' '
          || (ORDINALS[letter & 0x7f] | count) < 0) {
        int lineEnd = letter == '\r' ? start + 1 : start;
        if (window[lineEnd] != '\n') {
          break;
        }
        emptyLines++;
        start = lineEnd + 1;
        continue;
      }
      // One digit or two is a coin toss in real inputs, so it is settled without a branch: bit 5
      // is set in a digit and clear in a line end.
      int end = start + 3 + (second >> 5 & 1);
      if (window[end] != '\n') {
        while (end < start + 2 + MAX_DIGITS && Syntax.isDigit(window[end])) {
          count = 10 * count + window[end++] - '0';
        }
        end += window[end] == '\r' ? 1 : 0;
        if (window[end] != '\n') {
          break;
        }
      }
      directions[used] = ORDINALS[letter & 0x7f];
      counts[used++] = count;
      start = end + 1;
    }
    moves.used = used;
    text.position = start;
    text.startLine(moves.size() - movesBefore + emptyLines);
  }
}
