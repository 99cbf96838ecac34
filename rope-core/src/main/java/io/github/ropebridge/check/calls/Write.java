package io.github.ropebridge.check.calls;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;

/** A call that adds cells to a tracker. */
sealed interface Write {
  void applyTo(VisitTracker tracker);

  /** Returns the Java statement that makes this call on the tracker in a variable. */
  String statementOn(String variable);

  /** The cells that the call visits. */
  List<Point> cells();

  /** Needs a call that visits some cell. */
  default Point lastCell() {
    List<Point> cells = cells();
    return cells.get(cells.size() - 1);
  }

  /** Smaller calls to try in this one's place. */
  default List<Write> parts() {
    return List.of();
  }

  /**
   * Cuts half of a bulk call off either end, then a quarter, and so on. Its last cell alone comes
   * first, so a report names a bulk call only if that matters.
   */
  private static List<Write> cutDown(Write whole, BiFunction<Integer, Integer, Write> slice) {
    int length = whole.cells().size();
    List<Write> parts = new ArrayList<>();
    if (length > 0) {
      parts.add(new Visit(whole.lastCell()));
    }
    for (int cut = length / 2; cut > 0; cut /= 2) {
      parts.add(slice.apply(0, length - cut));
      parts.add(slice.apply(cut, length));
    }
    return parts;
  }

  /** A single cell. */
  record Visit(Point cell) implements Write {
    @Override
    public void applyTo(VisitTracker tracker) {
      tracker.visit(cell.x(), cell.y());
    }

    @Override
    public List<Point> cells() {
      return List.of(cell);
    }

    @Override
    public String statementOn(String variable) {
      return variable + ".visit" + cell + ";";
    }
  }

  /** A straight line. */
  record Run(Point first, Direction direction, int length) implements Write {
    @Override
    public void applyTo(VisitTracker tracker) {
      tracker.visitRun(first.x(), first.y(), direction, length);
    }

    @Override
    public List<Point> cells() {
      Point[] cells = new Point[length];
      Arrays.setAll(cells, this::cell);
      return Arrays.asList(cells);
    }

    Point cell(int index) {
      return new Point(first.x() + index * direction.dx(), first.y() + index * direction.dy());
    }

    @Override
    public List<Write> parts() {
      return cutDown(this, (from, to) -> new Run(cell(from), direction, to - from));
    }

    @Override
    public String statementOn(String variable) {
      return variable
          + ".visitRun("
          + first.x()
          + ", "
          + first.y()
          + ", Direction."
          + direction
          + ", "
          + length
          + ");";
    }
  }

  /**
   * A batch of steps. Like a real run's, its array is longer than the batch.
   *
   * @param isOverwritten whether the array is filled with other steps after the call, as it is when
   *     a run reuses it
   */
  record Batch(Point before, List<Direction> steps, boolean isOverwritten) implements Write {
    private static final byte FILLER = (byte) Direction.DOWN_LEFT.ordinal();

    /** The step that a new array is full of. */
    private static final Direction ZERO = Direction.values()[0];

    Batch(Point before, List<Direction> steps) {
      this(before, steps, true);
    }

    @Override
    public void applyTo(VisitTracker tracker) {
      byte[] ordinals = new byte[steps.size() + 1];
      for (int i = 0; i < steps.size(); i++) {
        ordinals[i] = (byte) steps.get(i).ordinal();
      }
      tracker.visitSteps(before.x(), before.y(), ordinals, steps.size());
      if (isOverwritten) {
        Arrays.fill(ordinals, FILLER);
      }
    }

    @Override
    public List<Point> cells() {
      List<Point> cells = new ArrayList<>();
      Point cell = before;
      for (Direction step : steps) {
        cell = cell.step(step);
        cells.add(cell);
      }
      return cells;
    }

    /**
     * Leaving the array alone is tried first, so a report overwrites it only if that matters. A
     * straight line comes next, so a fault that needs 513 steps does not list them all.
     */
    @Override
    public List<Write> parts() {
      List<Write> parts = new ArrayList<>();
      if (isOverwritten) {
        parts.add(new Batch(before, steps, false));
      }
      if (!isAllZeros()) {
        parts.add(new Batch(Point.ORIGIN, Collections.nCopies(steps.size(), ZERO), isOverwritten));
      }
      List<Point> cells = cells();
      parts.addAll(
          cutDown(
              this,
              (from, to) ->
                  new Batch(
                      from == 0 ? before : cells.get(from - 1),
                      steps.subList(from, to),
                      isOverwritten)));
      for (int cut = steps.size() / 2; cut > 0; cut /= 2) {
        parts.add(withoutMiddle(cut));
      }
      return parts;
    }

    /** Drops as many steps on each side of the middle, so a round trip still comes back. */
    private Batch withoutMiddle(int onEachSide) {
      int middle = steps.size() / 2;
      List<Direction> kept = new ArrayList<>(steps);
      kept.subList(middle - onEachSide, middle + onEachSide).clear();
      return new Batch(before, kept, isOverwritten);
    }

    private boolean isAllZeros() {
      return steps.stream().allMatch(ZERO::equals);
    }

    @Override
    public String statementOn(String variable) {
      if (!isOverwritten) {
        return callWith(variable, newArray());
      }
      return "{ byte[] a = "
          + newArray()
          + "; "
          + callWith(variable, "a")
          + " java.util.Arrays.fill(a, (byte) "
          + FILLER
          + "); } // the array was overwritten afterwards";
    }

    private String newArray() {
      if (isAllZeros()) {
        return "new byte[" + (steps.size() + 1) + "]";
      }
      return steps.stream()
          .map(step -> step.ordinal() + ", ")
          .collect(joining("", "new byte[] {", "0}"));
    }

    private String callWith(String variable, String array) {
      return variable
          + ".visitSteps("
          + before.x()
          + ", "
          + before.y()
          + ", "
          + array
          + ", "
          + steps.size()
          + ");";
    }
  }
}
