package io.github.ropebridge.segments;

import java.util.ArrayList;
import java.util.List;

/**
 * The segments of one axis, in a form that can both grow and be searched. It is a log-structured
 * merge tree: new segments wait in a queue, which is then sorted onto a stack of ever larger
 * levels.
 *
 * <pre>
 * queue      5 segments, in the order in which they came
 * level 2   16
 * level 1  208
 * level 0  9,000
 * </pre>
 *
 * <p>A level is merged into the one below when it nears that one's size. So a search has few levels
 * to ask, each segment is copied only a few times, and a large level keeps its tree for long.
 */
final class SegmentStack {
  /** A search scans the whole queue, so between searches it is kept this short. */
  private static final int SHORT_QUEUE = 16;

  /** Even without searches, a queue this long is merged, so a path that repeats stays small. */
  private static final int LONG_QUEUE = 1 << 17;

  /** Each level is more than this many times as large as the one above. */
  private static final int RATIO = 4;

  private final Axis axis;

  /** From the bottom up, and never empty. */
  private final List<SortedSegments> levels = new ArrayList<>(1);

  private SegmentList queue;

  SegmentStack(Axis axis) {
    this.axis = axis;
    levels.add(new SortedSegments(axis));
    queue = new SegmentList(axis);
  }

  int size() {
    int size = queue.size();
    for (int i = 0; i < levels.size(); i++) {
      size += levels.get(i).size();
    }
    return size;
  }

  void add(Segment segment) {
    queue.append(segment.line(), segment.from(), segment.to());
    if (queue.size() >= Math.max(LONG_QUEUE, levels.get(0).size())) {
      mergeAll();
    }
  }

  /** Makes one level of everything, and returns it. */
  SortedSegments mergeAll() {
    while (levels.size() > 1) {
      mergeTop();
    }
    if (queue.size() > 0) {
      levels.set(0, levels.get(0).plus(queue));
      queue = new SegmentList(axis);
    }
    return levels.get(0);
  }

  void addNear(Octagon shape, List<Segment> found) {
    shortenQueue();
    queue.addNear(0, queue.size(), shape, found);
    for (int i = 0; i < levels.size(); i++) {
      levels.get(i).addNear(shape, found);
    }
  }

  boolean contains(int x, int y) {
    shortenQueue();
    for (int i = 0; i < levels.size(); i++) {
      if (levels.get(i).contains(x, y)) {
        return true;
      }
    }
    for (int i = 0; i < queue.size(); i++) {
      if (queue.get(i).contains(x, y)) {
        return true;
      }
    }
    return false;
  }

  private void shortenQueue() {
    if (queue.size() >= SHORT_QUEUE) {
      levels.add(new SortedSegments(axis).plus(queue));
      queue = new SegmentList(axis);
      while (isTopDueForMerging()) {
        mergeTop();
      }
    }
  }

  private boolean isTopDueForMerging() {
    int top = levels.size() - 1;
    return top > 0 && (long) RATIO * levels.get(top).size() >= levels.get(top - 1).size();
  }

  private void mergeTop() {
    SortedSegments top = levels.remove(levels.size() - 1);
    int below = levels.size() - 1;
    levels.set(below, levels.get(below).plus(top));
  }
}
