package io.github.ropebridge.benchmarks.baselines;

import io.github.ropebridge.benchmarks.workloads.Answers;

/** The usual fast solver: a plain rope, and one grid the size of the head's box for both parts. */
public final class FlatGrid {
  private FlatGrid() {}

  public static Answers solve(byte[] text) {
    ParsedBytes moves = new ParsedBytes(text);
    byte[] visited = new byte[moves.cells];
    visited[moves.origin] = 3;
    int second = 1;
    int last = 1;
    PlainRope rope = new PlainRope(10);
    for (int i = 0; i < moves.size; i++) {
      int dx = moves.dx(i);
      int dy = moves.dy(i);
      for (int step = moves.steps[i]; step > 0; step--) {
        int moved = rope.step(dx, dy);
        int cell = moves.origin + rope.y(1) * moves.width + rope.x(1);
        second += ~visited[cell] & 1;
        visited[cell] |= 1;
        if (moved == 10) {
          cell = moves.origin + rope.y(9) * moves.width + rope.x(9);
          last += ~visited[cell] >> 1 & 1;
          visited[cell] |= 2;
        }
      }
    }
    return new Answers(second, last);
  }
}
