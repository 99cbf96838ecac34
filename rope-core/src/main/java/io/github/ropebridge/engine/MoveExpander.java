package io.github.ropebridge.engine;

import static io.github.ropebridge.engine.Step.DIRECTIONS;
import static io.github.ropebridge.engine.Step.STAY;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.moves.Moves;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Expands the head's moves into a knot's steps, with one lookup a move.
 *
 * <p>On a straight move a link's gap soon stops changing, and the follower's steps for a short move
 * are the first of its steps for a longer one. So each state and direction has one pattern of
 * steps, and a move takes as much of it as it needs.
 */
final class MoveExpander {
  /** Writing this many steps takes three stores and no branch, however few the move needs. */
  private static final int PATTERN = 3 * Long.BYTES;

  /** Multiplying a step by this repeats it in all eight bytes. */
  private static final long EACH_BYTE = 0x0101010101010101L;

  /** The steps within which a link must settle. */
  private static final int SETTLED = 7;

  private static final int LENGTHS = SETTLED + 1;

  /** Gives the head's own steps. */
  static final MoveExpander HEAD = new MoveExpander(Machine.IDENTITY);

  /**
   * By state and direction: the first eight steps, the first one lowest. The rest are the head's.
   */
  private final long[] patterns;

  // By state, direction and the move's length up to SETTLED.
  private final char[] nextStates;
  private final byte[] stays;

  private MoveExpander(Machine link) {
    int cases = link.states() * DIRECTIONS;
    patterns = new long[cases];
    nextStates = new char[cases * LENGTHS];
    stays = new byte[cases * LENGTHS];
    for (int each = 0; each < cases; each++) {
      int state = each / DIRECTIONS;
      int step = each % DIRECTIONS;
      int taken = 0;
      patterns[each] = step * EACH_BYTE;
      for (int length = 0; length < LENGTHS; length++) {
        nextStates[each * LENGTHS + length] = (char) state;
        stays[each * LENGTHS + length] = (byte) (length - taken);
        if (link.output(state, step) != STAY) {
          long change = (long) link.output(state, step) - step;
          patterns[each] += change << (Byte.SIZE * taken++);
        }
        state = link.next(state, step);
      }
    }
  }

  /** Returns the expander of a link's follower, or null if the link can be slow to settle. */
  static @Nullable MoveExpander of(Machine link) {
    for (int each = 0; each < link.states() * DIRECTIONS; each++) {
      int state = each / DIRECTIONS;
      int step = each % DIRECTIONS;
      for (int length = 0; length < SETTLED; length++) {
        state = link.next(state, step);
      }
      if (link.output(state, step) != step) {
        return null;
      }
    }
    return new MoveExpander(link);
  }

  /** Fills a block up to the next long move, moves the head, and returns the link's new state. */
  int expand(Moves moves, int state, StepBlock block, Knots knots) {
    byte[] steps = block.steps;
    ByteBuffer words = block.words;
    int size = 0;
    int x = knots.xs[0];
    int y = knots.ys[0];
    int i = block.nextMove;
    for (; i < moves.size() && size <= StepBlock.CAPACITY - StepBlock.MAX_MOVE - PATTERN; i++) {
      int length = moves.steps(i);
      Direction direction = moves.direction(i);
      if (length > PATTERN) {
        if (length > StepBlock.MAX_MOVE) {
          break;
        }
        Arrays.fill(steps, size, size + length, (byte) direction.ordinal());
      }
      x += length * direction.dx();
      y += length * direction.dy();
      int pattern = state * DIRECTIONS + direction.ordinal();
      long settled = direction.ordinal() * EACH_BYTE;
      words
          .putLong(size, patterns[pattern])
          .putLong(size + Long.BYTES, settled)
          .putLong(size + 2 * Long.BYTES, settled);
      int outcome = pattern * LENGTHS + Math.min(length, SETTLED);
      size += length - stays[outcome];
      state = nextStates[outcome];
    }
    block.size = size;
    block.nextMove = i;
    knots.xs[0] = x;
    knots.ys[0] = y;
    return state;
  }
}
