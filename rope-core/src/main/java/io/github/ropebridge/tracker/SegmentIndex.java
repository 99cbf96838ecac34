package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Bounds;
import java.util.ArrayList;
import java.util.List;

/** Segments by where they lie. Those of one axis share no cell. */
final class SegmentIndex {
  private final ShapeIndex<Segment> shapes = new ShapeIndex<>();

  SegmentIndex(SortedSegments[] byAxis) {
    for (SortedSegments segments : byAxis) {
      for (int i = 0; i < segments.size(); i++) {
        Segment segment = segments.get(i);
        shapes.add(new Octagon(segment), segment);
      }
    }
  }

  /** Joins a segment to those that it overlaps, and returns all that were near it before. */
  List<Segment> add(Segment segment) {
    List<Segment> near = near(segment);
    int from = segment.from();
    int to = segment.to();
    for (Segment other : near) {
      if (other.axis() == segment.axis() && segment.sharedWith(other) != null) {
        from = Math.min(from, other.from());
        to = Math.max(to, other.to());
        shapes.remove(new Octagon(other));
      }
    }
    Segment joined = new Segment(segment.axis(), segment.line(), from, to);
    shapes.add(new Octagon(joined), joined);
    return near;
  }

  /** Lists the segments that share a cell with one, and perhaps some that just miss it. */
  List<Segment> near(Segment segment) {
    return shapes.near(new Octagon(segment));
  }

  List<Segment> near(Bounds area) {
    return shapes.near(new Octagon(area));
  }

  boolean contains(int x, int y) {
    Segment cell = Segment.between(x, y, x, y);
    return cell.without(near(cell)).isEmpty();
  }

  List<Segment> notOnEarlierAxes(Segment segment) {
    List<Segment> earlier = new ArrayList<>(near(segment));
    earlier.removeIf(other -> other.axis().compareTo(segment.axis()) >= 0);
    return segment.without(earlier);
  }

  /** Returns the stretches of a segment that these hold. */
  List<Segment> heldPartsOf(Segment segment) {
    List<Segment> near = near(segment);
    return near.isEmpty() ? near : segment.without(segment.without(near));
  }
}
