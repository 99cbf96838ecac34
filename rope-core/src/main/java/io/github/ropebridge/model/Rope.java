package io.github.ropebridge.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Where each knot is. Immutable, compared by value and safe to share.
 *
 * <pre>{@code
 * Rope rope = Rope.of(3).move(Move.right(5)).step(Direction.UP);
 * Point tail = rope.tail(); // (3, 0)
 * }</pre>
 *
 * <p>{@link #step(Direction, FollowRule)} is the plain statement of the puzzle. To count visited
 * cells, or for speed, use {@link io.github.ropebridge.RopeBridge#of}.
 *
 * @param knots the cells, from the head to the tail
 */
public record Rope(List<Point> knots) {
  /** The length of the longest rope. */
  public static final int MAX_KNOTS = 100_000;

  /**
   * Makes a rope from a copy of the list.
   *
   * @param knots 1 to 100,000 cells, from the head to the tail; they need not touch
   * @throws IllegalArgumentException if there are too few or too many
   */
  public Rope {
    checkLength(requireNonNull(knots, "knots must not be null").size());
    try {
      knots = List.copyOf(knots);
    } catch (NullPointerException unexplained) {
      // Looking for a null beforehand would slow every step of a live rope.
      throw new NullPointerException("a knot must not be null");
    }
  }

  /**
   * Makes a rope with every knot on the origin.
   *
   * @param knots 1 to 100,000
   * @return the rope
   * @throws IllegalArgumentException if {@code knots} is out of range
   */
  public static Rope of(int knots) {
    return of(knots, Point.ORIGIN);
  }

  /**
   * Makes a rope with every knot on one cell.
   *
   * @param knots 1 to 100,000
   * @param start the cell
   * @return the rope
   * @throws IllegalArgumentException if {@code knots} is out of range
   */
  public static Rope of(int knots, Point start) {
    checkLength(knots);
    return new Rope(Collections.nCopies(knots, requireNonNull(start, "start must not be null")));
  }

  /**
   * Finds the first knot.
   *
   * @return the cell of knot 0
   */
  public Point head() {
    return knots.get(0);
  }

  /**
   * Finds the last knot.
   *
   * @return its cell, which for one knot is the head's
   */
  public Point tail() {
    return knots.get(knots.size() - 1);
  }

  /**
   * Finds one knot.
   *
   * @param index 0 for the head
   * @return its cell
   * @throws IndexOutOfBoundsException if the rope has no such knot
   */
  public Point knot(int index) {
    if (index < 0 || index >= knots.size()) {
      throw new IndexOutOfBoundsException(
          "knot must be 0 to " + (knots.size() - 1) + ", but was " + index);
    }
    return knots.get(index);
  }

  /**
   * Tests the standard rule's invariant.
   *
   * @return whether every knot touches the one before it
   */
  public boolean isTouching() {
    for (int i = 1; i < knots.size(); i++) {
      if (!knots.get(i).touches(knots.get(i - 1))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Takes one step under the standard rule.
   *
   * @param direction where the head goes
   * @return the rope after the step
   * @throws IllegalArgumentException if the head would leave the {@code int} range
   */
  public Rope step(Direction direction) {
    return step(direction, FollowRule.standard());
  }

  /**
   * Steps the head, then lets each knot follow the one before it.
   *
   * @param direction where the head goes
   * @param rule how the knots follow
   * @return the rope after the step
   * @throws IllegalArgumentException if the head would leave the {@code int} range
   * @throws IllegalStateException if the rule returns null or a jump
   * @throws ArithmeticException if the rule lets a follower or a gap leave the {@code int} range
   */
  public Rope step(Direction direction, FollowRule rule) {
    requireNonNull(rule, "rule must not be null");
    List<Point> next = new ArrayList<>(knots);
    next.set(0, headAfter(new Move(direction, 1)));
    for (int i = 1; i < knots.size(); i++) {
      Point knot = knots.get(i);
      Point step =
          FollowRule.checkedStep(rule, next.get(i - 1).minus(knot), knots.get(i - 1).minus(knot));
      if (step.x() == 0 && step.y() == 0) {
        break; // The knots behind have no leader that moved.
      }
      next.set(i, knot.plus(step));
    }
    return new Rope(next);
  }

  /**
   * Makes a move under the standard rule.
   *
   * @param move what the head does
   * @return the rope after the move
   * @throws IllegalArgumentException if the head would leave the {@code int} range
   */
  public Rope move(Move move) {
    return move(move, FollowRule.standard());
  }

  /**
   * Takes each step of a move. A long move takes time quadratic in the number of knots.
   *
   * @param move what the head does
   * @param rule how the knots follow
   * @return the rope after the move
   * @throws IllegalArgumentException if the head would leave the {@code int} range
   * @throws IllegalStateException if the rule returns null or a jump
   * @throws ArithmeticException if the rule lets a follower or a gap leave the {@code int} range
   */
  public Rope move(Move move, FollowRule rule) {
    requireNonNull(rule, "rule must not be null");
    Point end = headAfter(requireNonNull(move, "move must not be null"));
    Rope rope = this;
    for (int done = 0; done < move.steps(); done++) {
      Rope next = rope.step(move.direction(), rule);
      if (next.isShiftOf(rope, move.direction())) {
        // No gap changed, so every later step shifts the whole rope too.
        Point rest = end.minus(next.head());
        return new Rope(next.knots.stream().map(rest::plus).toList());
      }
      rope = next;
    }
    return rope;
  }

  private boolean isShiftOf(Rope before, Direction direction) {
    for (int i = 0; i < knots.size(); i++) {
      Point step = knots.get(i).minus(before.knots.get(i));
      if (step.x() != direction.dx() || step.y() != direction.dy()) {
        return false;
      }
    }
    return true;
  }

  private Point headAfter(Move move) {
    long x = head().x() + (long) move.direction().dx() * move.steps();
    long y = head().y() + (long) move.direction().dy() * move.steps();
    if (!Point.fits(x, y)) {
      throw new IllegalArgumentException(move + " takes the head to " + Point.outOfRange(x, y));
    }
    return new Point((int) x, (int) y);
  }

  private static void checkLength(int knots) {
    if (knots < 1 || knots > MAX_KNOTS) {
      throw new IllegalArgumentException("knots must be 1 to " + MAX_KNOTS + ", but was " + knots);
    }
  }
}
