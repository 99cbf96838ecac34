package io.github.ropebridge.benchmarks.baselines;

import io.github.ropebridge.benchmarks.workloads.Answers;
import java.util.Arrays;

/**
 * The strongest known kind of solver: a 9×9 table of gap and step, an early exit, a branchless
 * count and a grid sized beforehand, with both parts in one pass.
 */
public final class GapTable {
  /** Gaps and steps are both numbered {@code 3 * (dy + 1) + dx + 1}. */
  private static final int STAY = 4;

  /** Rows are padded to 16. An entry is the next gap's row plus the follower's step. */
  private static final int[] TABLE = new int[256];

  static {
    for (int gap = 0; gap < 9; gap++) {
      for (int step = 0; step < 9; step++) {
        int x = gap % 3 + step % 3 - 2;
        int y = gap / 3 + step / 3 - 2;
        boolean follows = x * x + y * y > 2;
        int dx = follows ? Integer.signum(x) : 0;
        int dy = follows ? Integer.signum(y) : 0;
        TABLE[16 * gap + step] = 16 * number(x - dx, y - dy) + number(dx, dy);
      }
    }
  }

  private GapTable() {}

  private static int number(int dx, int dy) {
    return 3 * dy + dx + STAY;
  }

  public static Answers solve(byte[] text) {
    ParsedBytes moves = new ParsedBytes(text);
    int[] offsets = new int[16];
    Arrays.setAll(offsets, step -> (step / 3 - 1) * moves.width + step % 3 - 1);
    byte[] visited = new byte[moves.cells];
    visited[moves.origin] = 3;
    int firstRow = 16 * STAY;
    int[] rows = new int[8];
    Arrays.fill(rows, firstRow);
    int secondCell = moves.origin;
    int lastCell = moves.origin;
    int second = 1;
    int last = 1;
    for (int i = 0; i < moves.size; i++) {
      int head = number(moves.dx(i), moves.dy(i));
      nextStep:
      for (int left = moves.steps[i]; left > 0; left--) {
        int entry = TABLE[(firstRow + head) & 255];
        firstRow = entry & ~15;
        int step = entry & 15;
        secondCell += offsets[step];
        second += ~visited[secondCell] & 1;
        visited[secondCell] |= 1;
        for (int link = 0; link < 8; link++) {
          if (step == STAY) {
            continue nextStep;
          }
          entry = TABLE[(rows[link] + step) & 255];
          rows[link] = entry & ~15;
          step = entry & 15;
        }
        lastCell += offsets[step];
        last += ~visited[lastCell] >> 1 & 1;
        visited[lastCell] |= 2;
      }
    }
    return new Answers(second, last);
  }
}
