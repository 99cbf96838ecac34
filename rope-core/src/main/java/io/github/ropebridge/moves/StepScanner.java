package io.github.ropebridge.moves;

import io.github.ropebridge.model.Direction;
import java.io.IOException;

/** The grammar of single steps: one character for each, and any white space between. */
final class StepScanner {
  private StepScanner() {}

  static Moves scan(Cursor text, MovesBuilder moves) throws IOException {
    while (text.peek() != Cursor.END) {
      text.skipByteOrderMark();
      for (int c = text.peek(); !Syntax.endsLine(c); c = text.peek()) {
        if (!Syntax.isSpace(c)) {
          Direction step = directionOf((char) c, text);
          if (moves.isFull()) {
            throw text.fault(FaultMessages.TOO_MANY_MOVES);
          }
          moves.add(step.ordinal(), 1);
        }
        text.advance(1);
      }
      text.skipLineEnd();
    }
    return moves.build();
  }

  /** Gives an error its line and column. */
  private static Direction directionOf(char step, Cursor text) throws IOException {
    try {
      return Direction.of(step);
    } catch (IllegalArgumentException notAStep) {
      throw text.fault(FaultMessages.notAStep(text.ahead(1)));
    }
  }
}
