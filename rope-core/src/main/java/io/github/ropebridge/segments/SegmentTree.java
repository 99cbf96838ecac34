package io.github.ropebridge.segments;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Finds numbered segments by where they lie. It is a packed R-tree, and immutable once built.
 *
 * <p>The segments stay with their owner. The tree keeps their numbers in a {@link SegmentOrder},
 * gives each 16 neighbours a node, and each 16 nodes another. A node has the shape around its
 * segments, and their lowest number. With three to a node instead of 16:
 *
 * <pre>
 * level 1   [              0              ]
 * level 0   [   2   ]  [   0   ]  [   1   ]
 * numbers    7  2  5    0  3  8    6  1  4
 * </pre>
 *
 * <p>It takes under 8 bytes a segment, and no more while it is built.
 */
public final class SegmentTree {
  /** What {@link #firstOver} returns for a cell that no segment holds. */
  public static final int NONE = Integer.MAX_VALUE;

  private static final int FAN_OUT = 16;

  private final IntFunction<Segment> segments;
  private final int[] numbers;

  /** From the leaves up to the root. */
  private final List<Level> levels = new ArrayList<>();

  /** The nodes of one height. Node {@code i} is over the children from {@code i * FAN_OUT} on. */
  private static final class Level {
    final int children;
    final Octagon[] shapes;
    final int[] lowest;

    Level(int children, IntFunction<Octagon> shapeOf, int[] lowestOf) {
      this.children = children;
      shapes = new Octagon[(children - 1) / FAN_OUT + 1];
      lowest = new int[shapes.length];
      for (int node = 0; node < shapes.length; node++) {
        shapes[node] = new Octagon(shapeOf.apply(node * FAN_OUT));
        lowest[node] = NONE;
        for (int child = node * FAN_OUT; child < endOfChildren(node); child++) {
          shapes[node].include(shapeOf.apply(child));
          lowest[node] = Math.min(lowest[node], lowestOf[child]);
        }
      }
    }

    int endOfChildren(int node) {
      return Math.min(children, (node + 1) * FAN_OUT);
    }

    /**
     * Returns the node with the lowest number, among those whose distance from one is a set bit.
     */
    int earliestOf(int start, int bits) {
      int earliest = start + Integer.numberOfTrailingZeros(bits);
      for (int node = earliest + 1; bits >> (node - start) != 0; node++) {
        boolean isAmongThem = (bits >> (node - start) & 1) == 1;
        if (isAmongThem && lowest[node] < lowest[earliest]) {
          earliest = node;
        }
      }
      return earliest;
    }

    Level above() {
      return new Level(shapes.length, node -> shapes[node], lowest);
    }
  }

  private SegmentTree(IntFunction<Segment> segments, int[] numbers) {
    this.segments = segments;
    this.numbers = numbers;
    Level level = new Level(numbers.length, i -> new Octagon(segments.apply(numbers[i])), numbers);
    levels.add(level);
    while (level.shapes.length > 1) {
      level = level.above();
      levels.add(level);
    }
  }

  /**
   * Builds a tree of one or more segments for {@link #firstOver}. A cell lies on only four lines,
   * so this tree keeps the segments of each line together.
   */
  public static SegmentTree forCells(int size, IntFunction<Segment> segments) {
    return new SegmentTree(segments, SegmentOrder.of(size, segments, /* isByLineFirst= */ true));
  }

  /** Builds a tree of one or more segments for {@link #addNear}, whose shapes span many lines. */
  static SegmentTree forShapes(int size, IntFunction<Segment> segments) {
    return new SegmentTree(segments, SegmentOrder.of(size, segments, /* isByLineFirst= */ false));
  }

  /** Returns the lowest number of a segment that holds a cell. */
  public int firstOver(int x, int y) {
    return firstUnder(levels.size() - 1, 0, new Octagon(Segment.between(x, y, x, y)), NONE);
  }

  /**
   * Improves on the lowest number so far, trying the children in the order of their own lowest. In
   * "R 1, L 2, R 3, L 4" every move holds the origin, and the first child then rules out the rest.
   */
  private int firstUnder(int height, int node, Octagon cell, int soFar) {
    if (height == 0) {
      return firstInLeaf(node, cell, soFar);
    }
    Level below = levels.get(height - 1);
    int start = node * FAN_OUT;
    int end = levels.get(height).endOfChildren(node);
    int untried = 0; // A bit for each child that may hold the cell.
    for (int child = start; child < end; child++) {
      if (below.shapes[child].meets(cell)) {
        untried |= 1 << (child - start);
      }
    }
    int first = soFar;
    while (untried != 0) {
      int child = below.earliestOf(start, untried);
      if (below.lowest[child] >= first) {
        break;
      }
      first = firstUnder(height - 1, child, cell, first);
      untried &= ~(1 << (child - start));
    }
    return first;
  }

  private int firstInLeaf(int leaf, Octagon cell, int soFar) {
    int first = soFar;
    int end = levels.get(0).endOfChildren(leaf);
    for (int i = leaf * FAN_OUT; i < end; i++) {
      if (numbers[i] < first && segments.apply(numbers[i]).contains(cell.minX, cell.minY)) {
        first = numbers[i];
      }
    }
    return first;
  }

  /** Adds to a list every segment that meets a shape, and perhaps some that just miss it. */
  void addNear(Octagon shape, List<Segment> found) {
    addNear(levels.size() - 1, 0, shape, found);
  }

  private void addNear(int height, int node, Octagon shape, List<Segment> found) {
    Level level = levels.get(height);
    if (!level.shapes[node].meets(shape)) {
      return;
    }
    for (int child = node * FAN_OUT; child < level.endOfChildren(node); child++) {
      if (height > 0) {
        addNear(height - 1, child, shape, found);
      } else {
        Segment segment = segments.apply(numbers[child]);
        if (new Octagon(segment).meets(shape)) {
          found.add(segment);
        }
      }
    }
  }
}
