package io.github.ropebridge.moves;

import static io.github.ropebridge.moves.Moves.CHUNK_SIZE;

import io.github.ropebridge.model.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Packs moves into chunks. The first chunk starts small, as most lists are short. */
final class MovesBuilder {
  private final int maxMoves;
  private final List<byte[]> directionChunks = new ArrayList<>();
  private final List<int[]> stepChunks = new ArrayList<>();

  // The current chunk. Open to PlainLines, which fills it directly.
  byte[] directions = new byte[8];
  int[] steps = new int[8];
  int used;

  MovesBuilder() {
    this(Moves.MAX_MOVES);
  }

  MovesBuilder(int maxMoves) {
    this.maxMoves = maxMoves;
  }

  int size() {
    return stepChunks.size() * CHUNK_SIZE + used;
  }

  boolean isFull() {
    return size() == maxMoves;
  }

  void add(int directionOrdinal, int count) {
    if (used == steps.length) {
      makeRoom(1);
    }
    directions[used] = (byte) directionOrdinal;
    steps[used++] = count;
  }

  Moves buildFrom(Iterable<Move> moves) {
    for (Move move : moves) {
      if (move == null) {
        throw new NullPointerException("the move at index " + size() + " must not be null");
      }
      if (isFull()) {
        throw new IllegalArgumentException(FaultMessages.TOO_MANY_MOVES);
      }
      add(move.direction().ordinal(), move.steps());
    }
    return build();
  }

  Moves build() {
    int size = size();
    boolean isSnug = used >= steps.length - steps.length / 4;
    directionChunks.add(isSnug ? directions : Arrays.copyOf(directions, used));
    stepChunks.add(isSnug ? steps : Arrays.copyOf(steps, used));
    long totalSteps = 0;
    for (int[] chunk : stepChunks) {
      for (int count : chunk) {
        totalSteps += count;
      }
    }
    return new Moves(
        directionChunks.toArray(new byte[0][]), stepChunks.toArray(new int[0][]), size, totalSteps);
  }

  /** Makes room for some moves as far as the current chunk allows, and returns its length. */
  int reserve(int count) {
    if (used + count > steps.length && (steps.length < CHUNK_SIZE || used == CHUNK_SIZE)) {
      makeRoom(count);
    }
    return steps.length;
  }

  private void makeRoom(int count) {
    if (used < CHUNK_SIZE) {
      int length = Math.min(CHUNK_SIZE, Math.max(2 * steps.length, used + count));
      directions = Arrays.copyOf(directions, length);
      steps = Arrays.copyOf(steps, length);
    } else {
      directionChunks.add(directions);
      stepChunks.add(steps);
      directions = new byte[CHUNK_SIZE];
      steps = new int[CHUNK_SIZE];
      used = 0;
    }
  }
}
