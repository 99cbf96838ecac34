package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The distinct cells that a knot has visited, read-only.
 *
 * <pre>{@code
 * Itinerary run = RopeBridge.ofKnots(10).track(1, 9).simulate(moves);
 * long answer = run.visits(9).count();
 * long shared = run.visits(1).intersection(run.visits(9)).count();
 * }</pre>
 *
 * <p>The sets that the library makes are equal if they have the same cells, however those are
 * stored. That includes the built-in trackers and a run's view of your own tracker, but not that
 * tracker itself. Comparing two costs about as much as counting their {@link #intersection}. A set
 * of up to 100 cells prints them in reading order. To see how two larger sets differ, filter the
 * {@link #stream} of one by the other's {@code contains}.
 *
 * <p>A set remembers its hash code until it grows, except for a view of your own tracker. Working
 * it out takes time for each cell of a short move, for each long move, and for each place where two
 * long moves cross. That is up to about a second for a million moves like the puzzle's with some
 * long ones among them. The hash code of a tracker or a live view changes as the rope moves, so do
 * not use one as a key meanwhile.
 *
 * <p>Once a large union has its hash code, hashing its union with a small set takes time for that
 * set and for what the union holds near it. Where their long moves overlap, that can cost as much
 * as hashing the whole union anew. Take a running total of 1,000 random wires that start on one
 * cell, each with 300 moves of up to 1,000 steps. Hashing every total takes about 200 seconds, and
 * hashing only the last takes about 6.
 *
 * <p>For the order of the visits, see {@link io.github.ropebridge.Trail}. Several threads may read
 * the built-in implementations at once, provided that none is visiting.
 */
public interface Visits {
  /**
   * {@return a read-only set of some plain points} It takes eight bytes for each. In a union or an
   * intersection, widely scattered points take about 16, and those on a grid are bits.
   *
   * @param cells any points, such as a grid's walls; the collection is copied
   */
  static Visits copyOf(Collection<Point> cells) {
    return new CopiedPoints(requireNonNull(cells, "cells must not be null"));
  }

  /**
   * Counts the cells.
   *
   * @return the number of distinct cells
   */
  long count();

  /**
   * Tests a cell.
   *
   * @param x the column
   * @param y the row
   * @return whether the cell was visited
   */
  boolean contains(int x, int y);

  /**
   * {@return whether a cell was visited}
   *
   * @param cell any cell
   */
  default boolean contains(Point cell) {
    return contains(requireNonNull(cell, "cell must not be null").x(), cell.y());
  }

  /**
   * Passes on each cell once, in no set order.
   *
   * @param action what to do with a cell; it must not add visits, which a built-in set answers with
   *     {@link java.util.ConcurrentModificationException}
   */
  void forEach(CellConsumer action);

  /**
   * {@return each cell once, in no set order} This default copies the cells first. On a built-in
   * set the stream is lazy, and throws {@link java.util.ConcurrentModificationException} if the set
   * is visited once reading has begun.
   */
  default Stream<Point> stream() {
    Stream.Builder<Point> cells = Stream.builder();
    forEach((x, y) -> cells.add(new Point(x, y)));
    return cells.build();
  }

  /**
   * {@return the cells that are in either set} The result is read-only, and later moves do not
   * change it. On built-in sets, its cost follows the number of moves and not of cells. A chain of
   * unions shares its earlier cells, so keeping every link of it takes memory in proportion to all
   * its sets together. Reading a link searches several shared parts, so {@code contains} on many
   * links is slower than on a single tracker. If you count after each union of long runs that
   * overlap, the time grows faster than the chain.
   *
   * <p>Your own tracker is copied through its {@link #forEach}. If that lists neighbouring cells
   * one after another along a straight line, only the line's ends are stored. If it just passes the
   * action on to a built-in tracker, long lines are not even walked.
   *
   * <p>A union keeps some caches, which the garbage collector takes when memory runs short. Its
   * {@code contains} then slows down, but the heap does not overflow.
   *
   * @param other any set
   */
  default Visits union(Visits other) {
    return Union.of(this, requireNonNull(other, "other must not be null"));
  }

  /**
   * {@return the cells that are in both sets} The result is like that of {@link #union}, but may be
   * empty. A set of a few cells is looked up in a large one, which is then not copied. Otherwise
   * the result's {@link #bounds}, and a union with it, take time for each place where the two sets
   * cross, and that union takes memory for them too. Counting the cells common to three or more
   * sets is quick if some two of the three smallest share little. If no two do, as with many rows,
   * many columns and many diagonals, it too takes time for each crossing.
   *
   * @param other any set
   */
  default Visits intersection(Visits other) {
    return Intersection.of(this, requireNonNull(other, "other must not be null"));
  }

  /**
   * Finds the extent of the cells.
   *
   * @return the smallest rectangle that holds them all
   * @throws IllegalStateException if there are none, which is never so for a knot
   */
  default Bounds bounds() {
    Extent extent = new Extent();
    forEach(extent);
    return extent.bounds();
  }

  /**
   * Copies the cells as points.
   *
   * @return a new, modifiable set
   * @throws IllegalStateException if so many cells cannot fit in a set or in the heap
   */
  default Set<Point> toSet() {
    return toSet(Point::new);
  }

  /**
   * Copies the cells as the caller's own type.
   *
   * @param <T> the caller's point type
   * @param mapper makes one from a column and a row
   * @return a new, modifiable set
   * @throws IllegalStateException if so many cells cannot fit in a set or in the heap
   */
  default <T> Set<T> toSet(CellMapper<? extends T> mapper) {
    requireNonNull(mapper, "mapper must not be null");
    long leastBytesPerCell = 56; // A hash node, its slot and a small object.
    long room = Math.min(1 << 30, Runtime.getRuntime().maxMemory() / leastBytesPerCell);
    long count = count();
    if (count > room) {
      throw new IllegalStateException(
          count
              + " cells cannot fit in a set, as this heap holds at most "
              + room
              + "; use count, contains, stream or forEach instead");
    }
    Set<T> cells = new HashSet<>((int) (count * 4 / 3 + 1));
    forEach((x, y) -> cells.add(mapper.map(x, y)));
    return cells;
  }

  /** Takes a cell without a {@link Point} being allocated. */
  @FunctionalInterface
  interface CellConsumer {
    /**
     * Takes a cell.
     *
     * @param x the column
     * @param y the row
     */
    void accept(int x, int y);
  }

  /**
   * Turns a cell into the caller's own type.
   *
   * @param <T> that type
   */
  @FunctionalInterface
  interface CellMapper<T> {
    /**
     * Converts a cell.
     *
     * @param x the column
     * @param y the row
     * @return the caller's value for it
     */
    T map(int x, int y);
  }
}
