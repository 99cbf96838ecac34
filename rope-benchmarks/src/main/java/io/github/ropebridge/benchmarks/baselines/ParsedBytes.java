package io.github.ropebridge.benchmarks.baselines;

/** The fast baselines' input: moves read from clean bytes, and the size of the head's box. */
final class ParsedBytes {
  private static final byte[] DX = new byte[128];
  private static final byte[] DY = new byte[128];

  static {
    DY['U'] = -1;
    DY['D'] = 1;
    DX['L'] = -1;
    DX['R'] = 1;
  }

  final byte[] letters;
  final int[] steps;
  final int size;
  final int width;
  final int cells;

  /** The start's place in a grid of that size. */
  final int origin;

  ParsedBytes(byte[] text) {
    letters = new byte[text.length / 4];
    steps = new int[text.length / 4];
    int moves = 0;
    int minX = 0;
    int minY = 0;
    int maxX = 0;
    int maxY = 0;
    for (int at = 0, x = 0, y = 0; at < text.length; at++) {
      byte letter = text[at];
      int count = 0;
      for (at += 2; text[at] != '\n'; at++) {
        count = 10 * count + text[at] - '0';
      }
      letters[moves] = letter;
      steps[moves++] = count;
      x += DX[letter] * count;
      y += DY[letter] * count;
      minX = Math.min(minX, x);
      maxX = Math.max(maxX, x);
      minY = Math.min(minY, y);
      maxY = Math.max(maxY, y);
    }
    size = moves;
    width = maxX - minX + 1;
    cells = width * (maxY - minY + 1);
    origin = -minY * width - minX;
  }

  int dx(int move) {
    return DX[letters[move]];
  }

  int dy(int move) {
    return DY[letters[move]];
  }
}
