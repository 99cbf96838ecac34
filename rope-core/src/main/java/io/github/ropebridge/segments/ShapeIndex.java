package io.github.ropebridge.segments;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the segments or pages that meet a shape, without looking at those that merely share its
 * rows or columns. No two entries may have the same shape.
 *
 * <p>It is a binary trie on the four edges of each shape's box, their bits interleaved from the
 * top. Shapes that are alike in both place and size therefore sit together, so the octagon around
 * each subtree stays tight even for a spiral, and the order of arrival does not matter.
 *
 * <p>A bit's rank is its place in that interleaving: 4 to 7 for the lowest bits of the left, top,
 * right and bottom edges, 8 to 11 for their next bits, and so on. The ranks below 4 are for the two
 * diagonals of one box, whose edges are all the same.
 */
public final class ShapeIndex<T> {
  private static final int EDGES = 4;

  /** Below every bit's, so that a fork is always made above an entry. */
  private static final int RANK_OF_ENTRY = -1;

  private @Nullable Node<T> root;

  /** An entry, or a fork whose two sides first differ at the bit of some rank. */
  private static final class Node<T> extends Octagon {
    private final int rank;
    private final @Nullable T value;
    private @Nullable Node<T> zero;
    private @Nullable Node<T> one;

    Node(Octagon shape, int rank, @Nullable T value) {
      super(shape);
      this.rank = rank;
      this.value = value;
    }

    Node<T> child(boolean side) {
      return requireNonNull(side ? one : zero);
    }

    void setChild(boolean side, Node<T> child) {
      if (side) {
        one = child;
      } else {
        zero = child;
      }
    }
  }

  public void add(Octagon shape, T value) {
    Node<T> entry = new Node<>(shape, RANK_OF_ENTRY, value);
    root = root == null ? entry : add(root, entry);
  }

  /** Returns what takes the subtree's place: itself, or a new fork above it. */
  private Node<T> add(Node<T> node, Node<T> entry) {
    int rank = firstDifference(node, entry);
    boolean belongsOutside = rank > node.rank;
    if (belongsOutside) {
      Node<T> fork = new Node<>(node, rank, null);
      boolean side = bit(entry, rank);
      fork.include(entry);
      fork.setChild(side, entry);
      fork.setChild(!side, node);
      return fork;
    }
    boolean side = bit(entry, node.rank);
    node.include(entry);
    Node<T> child = node.child(side);
    Node<T> grown = add(child, entry);
    if (grown != child) {
      node.setChild(side, grown);
    }
    return node;
  }

  /** Removes an entry that is present. The octagons above it keep their size. */
  public void remove(Octagon shape) {
    root = without(requireNonNull(root), shape);
  }

  /** Returns what takes the subtree's place, which is null if it was only that entry. */
  private @Nullable Node<T> without(Node<T> node, Octagon shape) {
    if (node.value != null) {
      return null;
    }
    boolean side = bit(shape, node.rank);
    Node<T> rest = without(node.child(side), shape);
    if (rest == null) {
      return node.child(!side);
    }
    node.setChild(side, rest);
    return node;
  }

  /** Adds to a list every entry that meets a shape, and perhaps some that just miss it. */
  public void addNear(Octagon shape, List<T> found) {
    if (root != null && root.meets(shape)) {
      collect(root, shape, found);
    }
  }

  private void collect(Node<T> node, Octagon shape, List<T> found) {
    if (node.value != null) {
      found.add(node.value);
      return;
    }
    if (node.child(false).meets(shape)) {
      collect(node.child(false), shape, found);
    }
    if (node.child(true).meets(shape)) {
      collect(node.child(true), shape, found);
    }
  }

  /** Returns the highest rank at which two shapes differ. */
  private static int firstDifference(Octagon a, Octagon b) {
    return Math.max(
        Math.max(rank(a.minX ^ b.minX, 0), rank(a.minY ^ b.minY, 1)),
        Math.max(rank(a.maxX ^ b.maxX, 2), rank(a.maxY ^ b.maxY, 3)));
  }

  private static int rank(int differingBits, int edge) {
    return EDGES * (Integer.SIZE - Integer.numberOfLeadingZeros(differingBits)) + edge;
  }

  private static boolean bit(Octagon shape, int rank) {
    if (rank < EDGES) {
      return shape.minFalling == shape.maxFalling; // Tells apart the two diagonals of one box.
    }
    int edge =
        switch (rank % EDGES) {
          case 0 -> shape.minX;
          case 1 -> shape.minY;
          case 2 -> shape.maxX;
          default -> shape.maxY;
        };
    int place = rank / EDGES - 1;
    return (edge >> place & 1) != 0;
  }
}
