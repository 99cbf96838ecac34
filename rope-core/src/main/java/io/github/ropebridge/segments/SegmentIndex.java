package io.github.ropebridge.segments;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds segments by where they lie. It keeps them in two places, and a search looks in both.
 *
 * <p>Those that it starts with are sorted by line. A search scans the segments of each line that
 * its shape spans, which needs no extra memory. That is quick unless many of them miss, as when a
 * tall column is sought among the rows of a spiral.
 *
 * <p>Those that are added later go into tries, which find them without such misses but take ten
 * times the memory. Once the misses have taken as long as building tries for all would, the sorted
 * segments move there too.
 */
public final class SegmentIndex {
  /** The memory that a segment takes in a trie. */
  public static final int BYTES_PER_SEGMENT = 160;

  /** Past this many added segments, their tries take some 20 MB. */
  private static final int MANY_ADDED = 1 << 17;

  private static final Colour[] COLOURS = Colour.values();

  /** One for each {@link Colour}, so that a diagonal is not shown those that it only passes. */
  private final List<ShapeIndex<Segment>> tries =
      List.of(new ShapeIndex<>(), new ShapeIndex<>(), new ShapeIndex<>());

  private final Effort scanning = new Effort();

  /** By axis, or empty once they have moved to the tries. */
  private SortedSegments[] sorted;

  private int countInTries;

  public SegmentIndex(SortedSegments[] byAxis) {
    sorted = byAxis;
  }

  /** Tells whether so many were added that they would be better sorted in with the rest. */
  public synchronized boolean isTopHeavy() {
    boolean sortingStillPays = sorted.length > 0;
    return sortingStillPays && countInTries > MANY_ADDED;
  }

  /** Adds a segment, and returns all that were near it before. */
  public synchronized List<Segment> add(Segment segment) {
    Octagon shape = new Octagon(segment);
    Colour colour = Colour.of(segment);
    List<Segment> near = new ArrayList<>();
    long misses = scanSorted(shape, colour, near);
    int firstFromTries = near.size();
    searchTries(shape, colour, near);
    // A trie cannot hold two equal segments, so one that adds nothing is left out.
    if (!isWithinOneOf(near, segment)) {
      insertJoined(segment, near.subList(firstFromTries, near.size()));
    }
    moveToTriesIfPaidFor(misses);
    return near;
  }

  private static boolean isWithinOneOf(List<Segment> others, Segment segment) {
    for (Segment other : others) {
      if (other.axis() == segment.axis() && segment.equals(segment.sharedWith(other))) {
        return true;
      }
    }
    return false;
  }

  /** Replaces the segments of its own line that it overlaps by one that spans them all. */
  private void insertJoined(Segment segment, List<Segment> nearInTries) {
    int from = segment.from();
    int to = segment.to();
    for (Segment other : nearInTries) {
      if (other.axis() == segment.axis() && segment.sharedWith(other) != null) {
        from = Math.min(from, other.from());
        to = Math.max(to, other.to());
        trieOf(Colour.of(other)).remove(new Octagon(other));
        countInTries--;
      }
    }
    insert(new Segment(segment.axis(), segment.line(), from, to));
  }

  private void insert(Segment segment) {
    trieOf(Colour.of(segment)).add(new Octagon(segment), segment);
    countInTries++;
  }

  private ShapeIndex<Segment> trieOf(Colour colour) {
    return tries.get(colour.ordinal());
  }

  /** Lists the segments that share a cell with a shape, and perhaps some that just miss it. */
  public List<Segment> near(Octagon shape) {
    return near(shape, Colour.BOTH);
  }

  private List<Segment> near(Segment segment) {
    return near(new Octagon(segment), Colour.of(segment));
  }

  private synchronized List<Segment> near(Octagon shape, Colour colour) {
    List<Segment> near = new ArrayList<>();
    long misses = scanSorted(shape, colour, near);
    searchTries(shape, colour, near);
    moveToTriesIfPaidFor(misses);
    return near;
  }

  /** Fills an empty list, and returns how many segments it looked at in vain. */
  private long scanSorted(Octagon shape, Colour colour, List<Segment> found) {
    long looks = 0;
    for (SortedSegments segments : sorted) {
      looks += segments.addNear(shape, found);
    }
    found.removeIf(other -> !colour.canMeet(Colour.of(other)));
    return looks - found.size();
  }

  private void searchTries(Octagon shape, Colour colour, List<Segment> found) {
    for (Colour other : COLOURS) {
      if (colour.canMeet(other)) {
        trieOf(other).addNear(shape, found);
      }
    }
  }

  private void moveToTriesIfPaidFor(long newMisses) {
    if (newMisses == 0) {
      return;
    }
    long sortedCount = 0;
    for (SortedSegments segments : sorted) {
      sortedCount += segments.size();
    }
    long trieBytes = sortedCount * BYTES_PER_SEGMENT;
    boolean isPaidFor = scanning.paysFor(newMisses, trieBytes);
    if (isPaidFor && Heap.now().hasRoomForObjects(trieBytes)) {
      for (SortedSegments segments : sorted) {
        for (int i = 0; i < segments.size(); i++) {
          insert(segments.get(i));
        }
      }
      sorted = new SortedSegments[0];
    }
  }

  /** A single cell is found among the sorted segments by a binary search, with no misses. */
  public synchronized boolean contains(int x, int y) {
    if (SortedSegments.anyContains(sorted, sorted.length, x, y)) {
      return true;
    }
    if (countInTries == 0) {
      return false;
    }
    Segment cell = Segment.between(x, y, x, y);
    List<Segment> near = new ArrayList<>();
    searchTries(new Octagon(cell), Colour.BOTH, near);
    return cell.without(near).isEmpty();
  }

  /**
   * Returns the stretches of a segment that no segment of an earlier {@link Axis} holds. A listing
   * uses this to give the crossing of a row and a column only once, with the row.
   */
  public List<Segment> notOnEarlierAxes(Segment segment) {
    if (segment.axis() == Axis.ROW) {
      return List.of(segment);
    }
    List<Segment> earlier = near(segment);
    earlier.removeIf(other -> other.axis().compareTo(segment.axis()) >= 0);
    return segment.without(earlier);
  }

  /** Returns the stretches of a segment that these hold. */
  public List<Segment> heldPartsOf(Segment segment) {
    List<Segment> near = near(segment);
    if (near.isEmpty()) {
      return List.of();
    }
    List<Segment> gaps = segment.without(near);
    return segment.without(gaps);
  }
}
