package io.github.ropebridge.moves;

import static io.github.ropebridge.moves.Moves.CHUNK_SIZE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Packs moves into chunks. The first chunk starts small, as most lists are short. */
final class MovesBuilder {
  private final List<byte[]> directionChunks = new ArrayList<>();
  private final List<int[]> stepChunks = new ArrayList<>();
  private byte[] directions = new byte[CHUNK_SIZE >> 10];
  private int[] steps = new int[CHUNK_SIZE >> 10];
  private int used;

  int size() {
    return stepChunks.size() * CHUNK_SIZE + used;
  }

  boolean isFull() {
    return size() == Moves.MAX_MOVES;
  }

  void add(int directionOrdinal, int count) {
    if (used == steps.length) {
      makeRoom();
    }
    directions[used] = (byte) directionOrdinal;
    steps[used++] = count;
  }

  Moves build() {
    int size = size();
    directionChunks.add(Arrays.copyOf(directions, used));
    stepChunks.add(Arrays.copyOf(steps, used));
    return new Moves(
        directionChunks.toArray(new byte[0][]), stepChunks.toArray(new int[0][]), 0, size);
  }

  private void makeRoom() {
    if (used < CHUNK_SIZE) {
      directions = Arrays.copyOf(directions, 2 * used);
      steps = Arrays.copyOf(steps, 2 * used);
    } else {
      directionChunks.add(directions);
      stepChunks.add(steps);
      directions = new byte[CHUNK_SIZE];
      steps = new int[CHUNK_SIZE];
      used = 0;
    }
  }
}
