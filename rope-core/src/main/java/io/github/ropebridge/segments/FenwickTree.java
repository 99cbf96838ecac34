package io.github.ropebridge.segments;

/**
 * A set of the numbers below some size, which adds, removes, ranks and selects in logarithmic time.
 * Entry {@code i} counts the members among the {@code lowestOneBit(i)} numbers before {@code i}.
 */
final class FenwickTree {
  private final int[] tree;

  FenwickTree(int size) {
    tree = new int[size + 1];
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

  /** Counts the members below a number. */
  int countBefore(int number) {
    int count = 0;
    for (int i = number; i > 0; i -= Integer.lowestOneBit(i)) {
      count += tree[i];
    }
    return count;
  }

  /** Returns the member that has so many others below it. */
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
