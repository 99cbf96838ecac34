package io.github.ropebridge.engine;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A knot's next steps, one byte each, few enough to stay in the first-level cache. */
final class StepBlock {
  /** The longest move that is expanded into steps. Beyond it, fast-forwarding is cheaper. */
  static final int MAX_MOVE = 96;

  static final int CAPACITY = 4096;

  final byte[] steps = new byte[CAPACITY];

  /**
   * The same bytes, for writing eight at a time. A VarHandle would slow the command line's start.
   */
  final ByteBuffer words = ByteBuffer.wrap(steps).order(ByteOrder.LITTLE_ENDIAN);

  int size;

  /** The index of the first move after those in the block. */
  int nextMove;
}
