package io.github.ropebridge.segments;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some segments of one axis: disjoint, and sorted by line and then by position. They never change.
 *
 * <p>A search scans the segments of each line that its shape spans, which needs no extra memory.
 * That is slow if those are many, as when a tall column is sought among the rows of a spiral. Once
 * such searches have paid for a {@link SegmentTree}, they use that.
 */
final class SortedSegments {
  /** No more than this many are ever worth a tree. */
  private static final int FEW = 64;

  final Axis axis;
  private final SegmentList sorted;

  /** The shape around them all, or null if there are none. */
  private final @Nullable Octagon outline;

  private final Effort scanning;
  private @Nullable SegmentTree tree;

  SortedSegments(Axis axis) {
    this(axis, new SegmentList(axis));
  }

  private SortedSegments(Axis axis, SegmentList sorted) {
    this.axis = axis;
    this.sorted = sorted;
    this.outline = outlineOf(sorted);
    this.scanning = new Effort(sorted.size());
  }

  private static @Nullable Octagon outlineOf(SegmentList segments) {
    if (segments.size() == 0) {
      return null;
    }
    Octagon outline = new Octagon(segments.get(0));
    for (int i = 1; i < segments.size(); i++) {
      outline.include(new Octagon(segments.get(i)));
    }
    return outline;
  }

  int size() {
    return sorted.size();
  }

  long line(int index) {
    return sorted.line(index);
  }

  Segment get(int index) {
    return sorted.get(index);
  }

  /** Merges in a list of any order, which it sorts. */
  SortedSegments plus(SegmentList added) {
    added.sort();
    return new SortedSegments(axis, SegmentList.union(sorted, added));
  }

  SortedSegments plus(SortedSegments added) {
    return new SortedSegments(axis, SegmentList.union(sorted, added.sorted));
  }

  boolean contains(int x, int y) {
    long line = axis.line(x, y);
    int position = axis.position(x, y);
    int low = 0;
    int high = size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      boolean endsBeforeCell =
          line(middle) < line || (line(middle) == line && sorted.to(middle) < position);
      if (endsBeforeCell) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < size() && line(low) == line && sorted.from(low) <= position;
  }

  /** Adds to a list those that meet a shape. Only one thread may call this at a time. */
  void addNear(Octagon shape, List<Segment> found) {
    if (outline == null || !outline.meets(shape)) {
      return;
    }
    int start = firstOn(shape.firstLine(axis));
    int end = firstOn(shape.lastLine(axis) + 1);
    // Among long segments, a tree looks at about the square root of their number as well.
    boolean isShortScan = end - start <= FEW || end - start <= Math.sqrt(size());
    if (isShortScan) {
      sorted.addNear(start, end, shape, found);
    } else if (tree != null) {
      tree.addNear(shape, found);
    } else {
      int foundBefore = found.size();
      sorted.addNear(start, end, shape, found);
      int hits = found.size() - foundBefore;
      scanning.spend(end - start - hits);
      if (scanning.hasPaidForTree()) {
        tree = SegmentTree.forShapes(size(), sorted::get);
      }
    }
  }

  /**
   * Finds the first segment on this line or a later one. This binary search has no branch, since
   * the processor would guess one wrongly half the time.
   */
  int firstOn(long line) {
    int first = 0;
    for (int span = size(); span > 0; span /= 2) {
      // The sign of the difference: all ones if the middle segment is earlier, and otherwise zero.
      int maskIfEarlier = (int) ((sorted.line(first + span / 2) - line) >> (Long.SIZE - 1));
      first += (span - span / 2) & maskIfEarlier;
    }
    return first;
  }
}
