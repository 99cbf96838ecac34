package io.github.ropebridge.moves;

import io.github.ropebridge.model.Direction;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The grammar: each line is some moves or one decoration, and then perhaps a comment. */
final class MoveScanner {
  private final Cursor text;
  private final Tokens tokens;
  private final MovesBuilder moves = new MovesBuilder();

  /** Where the last turn left the walker facing, or null if letters are plain directions. */
  private @Nullable Direction heading;

  MoveScanner(Cursor text, @Nullable Direction heading) {
    this.heading = heading;
    this.text = text;
    this.tokens = new Tokens(text);
  }

  Moves scan(int likelySize) throws IOException {
    moves.reserve(likelySize);
    while (text.peek() != Cursor.END) {
      if (heading == null) {
        PlainLines.read(text, moves);
      }
      readLine();
    }
    return moves.build();
  }

  private void readLine() throws IOException {
    text.skipByteOrderMark();
    tokens.skipIndent();
    for (boolean afterMove = false; tokens.hasMore(); afterMove = true) {
      Direction direction = readDirection();
      if (direction != null) {
        moves.add(direction.ordinal(), readCount());
        tokens.skipSeparators();
      } else if (afterMove || !new Decorations(text, tokens).skip(moves.size() == 0)) {
        throw text.fault(FaultMessages.notADirection(tokens.peek(), afterMove, heading != null));
      }
    }
    tokens.finishLine();
  }

  private @Nullable Direction readDirection() throws IOException {
    int length = tokens.wordLength();
    Direction direction = Syntax.direction(text.window, text.position, length);
    if (direction == null) {
      return null;
    }
    if (moves.isFull()) {
      throw text.fault(FaultMessages.TOO_MANY_MOVES);
    }
    if (heading != null) {
      if (direction != Direction.LEFT && direction != Direction.RIGHT) {
        throw text.fault(FaultMessages.notATurn(tokens.peek()));
      }
      heading = direction == Direction.LEFT ? heading.turnLeft() : heading.turnRight();
      direction = heading;
    }
    text.advance(length);
    return direction;
  }

  private int readCount() throws IOException {
    // Two delimiters enclose an empty cell.
    if (tokens.skipSeparators() > 1 || !tokens.hasMore()) {
      throw text.fault(FaultMessages.MISSING_COUNT);
    }
    while (text.peek() == '0' && Syntax.isDigit(text.peek(1))) {
      text.advance(1);
    }
    long count = 0;
    int length = 0;
    while (count <= Integer.MAX_VALUE && Syntax.isDigit(text.peek(length))) {
      count = 10 * count + text.peek(length++) - '0';
    }
    if (count > Integer.MAX_VALUE || !tokens.endsToken(text.peek(length))) {
      throw text.fault(FaultMessages.notACount(tokens.peek()));
    }
    text.advance(length);
    return (int) count;
  }
}
