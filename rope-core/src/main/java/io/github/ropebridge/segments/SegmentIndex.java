package io.github.ropebridge.segments;

import io.github.ropebridge.model.Bounds;
import java.util.ArrayList;
import java.util.List;

/** Finds segments by where they lie. Those of one axis share no cell. */
public final class SegmentIndex {
  private final ShapeIndex<Segment> straight = new ShapeIndex<>();

  /** By {@linkplain Segment#colour colour}, so that none is found that could only be passed. */
  private final List<ShapeIndex<Segment>> diagonals =
      List.of(new ShapeIndex<>(), new ShapeIndex<>());

  public SegmentIndex(SortedSegments[] byAxis) {
    for (SortedSegments segments : byAxis) {
      for (int i = 0; i < segments.size(); i++) {
        Segment segment = segments.get(i);
        shapesLike(segment).add(new Octagon(segment), segment);
      }
    }
  }

  /** Joins a segment to those that it overlaps, and returns all that were near it before. */
  public List<Segment> add(Segment segment) {
    List<Segment> near = near(segment);
    int from = segment.from();
    int to = segment.to();
    for (Segment other : near) {
      if (other.axis() == segment.axis() && segment.sharedWith(other) != null) {
        from = Math.min(from, other.from());
        to = Math.max(to, other.to());
        shapesLike(other).remove(new Octagon(other));
      }
    }
    Segment joined = new Segment(segment.axis(), segment.line(), from, to);
    shapesLike(joined).add(new Octagon(joined), joined);
    return near;
  }

  /** Lists the segments that share a cell with one, and perhaps some that just miss it. */
  public List<Segment> near(Segment segment) {
    return near(
        new Octagon(segment),
        segment.axis().isDiagonal() ? List.of(shapesLike(segment)) : diagonals);
  }

  public List<Segment> near(Bounds area) {
    return near(new Octagon(area), diagonals);
  }

  private List<Segment> near(Octagon shape, List<ShapeIndex<Segment>> colours) {
    List<Segment> found = new ArrayList<>();
    straight.addNear(shape, found);
    for (ShapeIndex<Segment> colour : colours) {
      colour.addNear(shape, found);
    }
    return found;
  }

  private ShapeIndex<Segment> shapesLike(Segment segment) {
    return segment.axis().isDiagonal() ? diagonals.get(Segment.colour(segment.line())) : straight;
  }

  public boolean contains(int x, int y) {
    Segment cell = Segment.between(x, y, x, y);
    return cell.without(near(cell)).isEmpty();
  }

  public List<Segment> notOnEarlierAxes(Segment segment) {
    List<Segment> earlier = near(segment);
    earlier.removeIf(other -> other.axis().compareTo(segment.axis()) >= 0);
    return segment.without(earlier);
  }

  /** Returns the stretches of a segment that these hold. */
  public List<Segment> heldPartsOf(Segment segment) {
    List<Segment> near = near(segment);
    return near.isEmpty() ? near : segment.without(segment.without(near));
  }
}
