package io.github.ropebridge.check;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** One call on a tracker, which prints as the Java statement that makes it. */
sealed interface TrackerCall {
  void applyTo(VisitTracker tracker);

  /** The cells that the call visits. */
  List<Point> cells();

  /** Smaller calls to try in this one's place. */
  default List<TrackerCall> parts() {
    return List.of();
  }

  /** Cuts half of a call off either end, then a quarter, and so on. */
  private static List<TrackerCall> trimmed(
      int length, BiFunction<Integer, Integer, TrackerCall> slice) {
    List<TrackerCall> parts = new ArrayList<>();
    for (int cut = length / 2; cut > 0; cut /= 2) {
      parts.add(slice.apply(0, length - cut));
      parts.add(slice.apply(cut, length));
    }
    return parts;
  }

  /** A read in mid-run, which catches answers that are cached and then go stale. */
  record Read() implements TrackerCall {
    @Override
    public void applyTo(VisitTracker tracker) {}

    @Override
    public List<Point> cells() {
      return List.of();
    }

    @Override
    public String toString() {
      return "// count(), contains(), forEach(), bounds() and toSet() are read here";
    }
  }

  /** Makes a second tracker, as a run does when it tracks two knots. */
  record MakeOther() implements TrackerCall {
    @Override
    public void applyTo(VisitTracker tracker) {}

    @Override
    public List<Point> cells() {
      return List.of();
    }

    @Override
    public String toString() {
      return "VisitTracker other = supplier.get();";
    }
  }

  /** A call on that second tracker. */
  record OnOther(TrackerCall call) implements TrackerCall {
    @Override
    public void applyTo(VisitTracker other) {
      call.applyTo(other);
    }

    @Override
    public List<Point> cells() {
      return call.cells();
    }

    @Override
    public List<TrackerCall> parts() {
      return call.parts().stream().<TrackerCall>map(OnOther::new).toList();
    }

    @Override
    public String toString() {
      return call.toString().replace("tracker.", "other.");
    }
  }

  /** A single cell. */
  record Visit(Point cell) implements TrackerCall {
    @Override
    public void applyTo(VisitTracker tracker) {
      tracker.visit(cell.x(), cell.y());
    }

    @Override
    public List<Point> cells() {
      return List.of(cell);
    }

    @Override
    public String toString() {
      return "tracker.visit" + cell + ";";
    }
  }

  /** A straight line. */
  record Run(Point first, Direction direction, int length) implements TrackerCall {
    @Override
    public void applyTo(VisitTracker tracker) {
      tracker.visitRun(first.x(), first.y(), direction, length);
    }

    @Override
    public List<Point> cells() {
      return IntStream.range(0, length).mapToObj(this::cell).toList();
    }

    Point cell(int index) {
      return first.move(new Move(direction, index));
    }

    @Override
    public List<TrackerCall> parts() {
      return trimmed(length, (from, to) -> new Run(cell(from), direction, to - from));
    }

    @Override
    public String toString() {
      return "tracker.visitRun("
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
  record Batch(Point before, List<Direction> steps, boolean isOverwritten) implements TrackerCall {
    private static final byte FILLER = (byte) Direction.DOWN_LEFT.ordinal();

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

    /** Leaving the array alone is tried first, so a report overwrites it only if that matters. */
    @Override
    public List<TrackerCall> parts() {
      List<TrackerCall> parts = new ArrayList<>();
      if (isOverwritten) {
        parts.add(new Batch(before, steps, false));
      }
      List<Point> cells = cells();
      parts.addAll(
          trimmed(
              steps.size(),
              (from, to) ->
                  new Batch(
                      from == 0 ? before : cells.get(from - 1),
                      steps.subList(from, to),
                      isOverwritten)));
      return parts;
    }

    @Override
    public String toString() {
      String array =
          steps.stream().map(step -> step.ordinal() + ", ").collect(joining("", "{", "0}"));
      if (!isOverwritten) {
        return callWith("new byte[] " + array);
      }
      return "{ byte[] a = "
          + array
          + "; "
          + callWith("a")
          + " java.util.Arrays.fill(a, (byte) "
          + FILLER
          + "); } // the array was overwritten afterwards";
    }

    private String callWith(String array) {
      return "tracker.visitSteps("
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
