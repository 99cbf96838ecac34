package io.github.ropebridge.moves;

import io.github.ropebridge.model.Direction;
import java.io.IOException;

/** The grammar of single steps: one character for each, and any white space between. */
final class StepScanner {
  /** Each alphabet is in the order of {@link Direction}. */
  private static final String STEPS = "^v<>" + "^V<>" + "UDLR" + "udlr" + "NSWE" + "nswe";

  private StepScanner() {}

  static Moves scan(Cursor text) throws IOException {
    MovesBuilder moves = new MovesBuilder();
    while (text.peek() != Cursor.END) {
      text.skipByteOrderMark();
      for (int c = text.peek(); !Syntax.endsLine(c); c = text.peek()) {
        int step = STEPS.indexOf(c);
        if (step >= 0) {
          if (moves.isFull()) {
            throw text.fault(FaultMessages.TOO_MANY_MOVES);
          }
          moves.add(step % 4, 1);
        } else if (!Syntax.isSpace(c)) {
          throw text.fault(FaultMessages.notAStep(text.ahead(1)));
        }
        text.advance(1);
      }
      text.skipLineEnd();
    }
    return moves.build();
  }
}
