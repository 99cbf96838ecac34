package io.github.ropebridge.check;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What came of making some calls on new trackers and on plain sets. */
record TrackerOutcome(List<TrackerCall> calls, @Nullable String fault, @Nullable Throwable thrown) {
  /**
   * A tracker, and the cells that it should hold.
   *
   * @param prefix what stands before the name of its method in a message
   */
  private record Subject(String prefix, VisitTracker tracker, Set<Point> expected) {
    static Subject of(String prefix, Supplier<? extends VisitTracker> supplier) {
      VisitTracker tracker = requireNonNull(supplier.get(), "the tracker supplier returned null");
      return new Subject(prefix, tracker, new LinkedHashSet<>());
    }

    void take(TrackerCall call) {
      call.applyTo(tracker);
      expected.addAll(call.cells());
    }

    void check() {
      try {
        compare(tracker, expected);
      } catch (WrongAnswer wrong) {
        throw new WrongAnswer(prefix + wrong.getMessage());
      }
    }
  }

  static TrackerOutcome run(Supplier<? extends VisitTracker> supplier, List<TrackerCall> calls) {
    Subject first = Subject.of("", supplier);
    List<Subject> all = new ArrayList<>(List.of(first));
    try {
      for (TrackerCall call : calls) {
        if (call instanceof TrackerCall.Read) {
          all.forEach(Subject::check);
        } else if (call instanceof TrackerCall.MakeOther) {
          all.add(Subject.of("other.", supplier));
        } else if (!(call instanceof TrackerCall.OnOther)) {
          first.take(call);
        } else if (all.size() > 1) { // Shrinking may have dropped the call that makes it.
          all.get(1).take(call);
        }
      }
      all.forEach(Subject::check);
      return new TrackerOutcome(calls, null, null);
    } catch (WrongAnswer wrong) {
      return new TrackerOutcome(calls, wrong.getMessage(), null);
    } catch (RuntimeException | AssertionError | VirtualMachineError thrown) {
      // Running out of memory is how a flat grid fails at the ends of int.
      return new TrackerOutcome(calls, "the tracker threw " + thrown, thrown);
    }
  }

  boolean failed() {
    return fault != null;
  }

  private static void compare(VisitTracker tracker, Set<Point> expected) {
    compareAnswer("count()", tracker.count(), (long) expected.size());
    for (Point cell : probes(expected)) {
      boolean answer = tracker.contains(cell.x(), cell.y());
      if (answer != expected.contains(cell)) {
        throw new WrongAnswer("contains" + cell + " was " + answer);
      }
    }
    Set<Point> seen = new HashSet<>();
    tracker.forEach(
        (x, y) -> {
          Point cell = new Point(x, y);
          if (!expected.contains(cell) || !seen.add(cell)) {
            throw new WrongAnswer(
                "forEach gave "
                    + cell
                    + (seen.contains(cell) ? " twice" : ", which was not visited,"));
          }
        });
    Bounds bounds = null;
    for (Point cell : expected) {
      if (!seen.contains(cell)) {
        throw new WrongAnswer("forEach left out " + cell);
      }
      bounds = bounds == null ? Bounds.of(cell) : bounds.including(cell);
    }
    if (bounds != null) {
      compareAnswer("bounds()", tracker.bounds(), bounds);
    }
    if (!expected.equals(tracker.toSet())) {
      throw new WrongAnswer("toSet() differed from forEach");
    }
    compareAnswer("count(), read again,", tracker.count(), (long) expected.size());
  }

  /** Each cell, a neighbour of it, and a cell that a faulty key would confuse with it. */
  private static List<Point> probes(Set<Point> cells) {
    Direction[] directions = Direction.values();
    List<Point> probes = new ArrayList<>(List.of(Point.ORIGIN));
    for (Point cell : cells) {
      Direction side = directions[probes.size() / 3 % directions.length];
      probes.add(cell);
      probes.add(new Point(cell.x() + side.dx(), cell.y() + side.dy()));
      probes.add(new Point(cell.y(), cell.x()));
    }
    return probes;
  }

  private static void compareAnswer(String call, Object answer, Object expected) {
    if (!expected.equals(answer)) {
      throw new WrongAnswer(call + " was " + answer + " instead of " + expected);
    }
  }

  private static final class WrongAnswer extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WrongAnswer(String message) {
      super(message);
    }
  }
}
