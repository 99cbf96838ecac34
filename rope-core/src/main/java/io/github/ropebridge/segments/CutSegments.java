package io.github.ropebridge.segments;

/**
 * Which of some numbered segments a {@link Sweep}'s line cuts at present. It is a Fenwick tree, so
 * each call takes logarithmic time: entry {@code i} counts the cut segments among the {@code
 * lowestOneBit(i)} that come before number {@code i}.
 */
final class CutSegments {
  private final int[] tree;

  CutSegments(int segments) {
    tree = new int[segments + 1];
  }

  void add(int number) {
    change(number, 1);
  }

  void remove(int number) {
    change(number, -1);
  }

  private void change(int number, int by) {
    for (int i = number + 1; i < tree.length; i += Integer.lowestOneBit(i)) {
      tree[i] += by;
    }
  }

  /** Counts the cut segments with a lower number. */
  int countBefore(int number) {
    int count = 0;
    for (int i = number; i > 0; i -= Integer.lowestOneBit(i)) {
      count += tree[i];
    }
    return count;
  }

  /** Returns the number of the cut segment that has so many others before it. */
  int numberOf(int rank) {
    int number = 0;
    int toPass = rank;
    for (int stride = Integer.highestOneBit(tree.length); stride > 0; stride /= 2) {
      if (number + stride < tree.length && tree[number + stride] <= toPass) {
        number += stride;
        toPass -= tree[number];
      }
    }
    return number;
  }
}
