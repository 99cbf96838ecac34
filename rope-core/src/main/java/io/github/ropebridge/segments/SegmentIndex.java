package io.github.ropebridge.segments;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds segments by where they lie.
 *
 * <p>It starts from sorted segments, and looks at those on each line that a shape spans. That needs
 * no memory, and is quick unless many just miss, as in a spiral. Once the misses would have paid
 * for it, they move to tries, where segments that are added later are from the start.
 */
public final class SegmentIndex {
  /** The memory that a segment takes in a trie. */
  public static final int BYTES_PER_SEGMENT = 160;

  private static final int MANY_ADDED = 1 << 17;
  private static final int ANY_COLOUR = -1;

  /** Straight segments, and diagonals by {@linkplain Segment#colour colour}. */
  private final List<ShapeIndex<Segment>> tries =
      List.of(new ShapeIndex<>(), new ShapeIndex<>(), new ShapeIndex<>());

  private final Effort misses = new Effort();
  private SortedSegments[] sorted;
  private int added;

  public SegmentIndex(SortedSegments[] byAxis) {
    sorted = byAxis;
  }

  /** Tells whether so many were added that they would be better sorted in with the rest. */
  public synchronized boolean isTopHeavy() {
    return sorted.length > 0 && added > MANY_ADDED;
  }

  /** Adds a segment, and returns all that were near it before. */
  public synchronized List<Segment> add(Segment segment) {
    Octagon shape = new Octagon(segment);
    List<Segment> near = scan(shape, colourOf(segment));
    int scanned = near.size();
    search(shape, colourOf(segment), near);
    // No two in a trie may be equal, so one that is held is left out, and the rest are joined.
    for (Segment other : near) {
      if (other.axis() == segment.axis() && segment.equals(segment.sharedWith(other))) {
        return near;
      }
    }
    int from = segment.from();
    int to = segment.to();
    for (Segment other : near.subList(scanned, near.size())) {
      if (other.axis() == segment.axis() && segment.sharedWith(other) != null) {
        from = Math.min(from, other.from());
        to = Math.max(to, other.to());
        trieOf(other).remove(new Octagon(other));
        added--;
      }
    }
    insert(new Segment(segment.axis(), segment.line(), from, to));
    return near;
  }

  private void insert(Segment segment) {
    trieOf(segment).add(new Octagon(segment), segment);
    added++;
  }

  private ShapeIndex<Segment> trieOf(Segment segment) {
    return tries.get(1 + colourOf(segment));
  }

  private static int colourOf(Segment segment) {
    return segment.axis().isDiagonal() ? Segment.colour(segment.line()) : ANY_COLOUR;
  }

  /** Lists the segments that share a cell with a shape, and perhaps some that just miss it. */
  public List<Segment> near(Octagon shape) {
    return near(shape, ANY_COLOUR);
  }

  private List<Segment> near(Segment segment) {
    return near(new Octagon(segment), colourOf(segment));
  }

  private synchronized List<Segment> near(Octagon shape, int colour) {
    return search(shape, colour, scan(shape, colour));
  }

  /** Returns nothing if it has just moved the sorted segments to the tries. */
  private List<Segment> scan(Octagon shape, int colour) {
    List<Segment> found = new ArrayList<>();
    long looks = 0;
    long size = 0;
    for (SortedSegments segments : sorted) {
      looks += segments.addNear(shape, found);
      size += segments.size();
    }
    found.removeIf(other -> colour != ANY_COLOUR && colourOf(other) == 1 - colour);
    if (looks > found.size() && misses.paysFor(looks - found.size(), size * BYTES_PER_SEGMENT)) {
      for (SortedSegments segments : sorted) {
        for (int i = 0; i < segments.size(); i++) {
          insert(segments.get(i));
        }
      }
      sorted = new SortedSegments[0];
      found.clear();
    }
    return found;
  }

  private List<Segment> search(Octagon shape, int colour, List<Segment> found) {
    for (int each = ANY_COLOUR; each <= 1; each++) {
      if (each == ANY_COLOUR || colour != 1 - each) {
        tries.get(1 + each).addNear(shape, found);
      }
    }
    return found;
  }

  public synchronized boolean contains(int x, int y) {
    if (SortedSegments.anyContains(sorted, sorted.length, x, y)) {
      return true;
    }
    Segment cell = Segment.between(x, y, x, y);
    return added > 0
        && cell.without(search(new Octagon(cell), ANY_COLOUR, new ArrayList<>())).isEmpty();
  }

  public List<Segment> notOnEarlierAxes(Segment segment) {
    List<Segment> earlier = segment.axis() == Axis.ROW ? new ArrayList<>() : near(segment);
    earlier.removeIf(other -> other.axis().compareTo(segment.axis()) >= 0);
    return segment.without(earlier);
  }

  /** Returns the stretches of a segment that these hold. */
  public List<Segment> heldPartsOf(Segment segment) {
    List<Segment> near = near(segment);
    return near.isEmpty() ? near : segment.without(segment.without(near));
  }
}
