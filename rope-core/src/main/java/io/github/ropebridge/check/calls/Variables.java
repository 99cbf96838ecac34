package io.github.ropebridge.check.calls;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The sets that a sequence of calls has made, by the names that a report gives them. */
final class Variables {
  /** The tracker under test, which every sequence begins with. */
  static final String TRACKER = "tracker";

  /** A second tracker from the user's supplier. */
  static final String OTHER = "other";

  /** A tracker that is not of the user's class. */
  static final String BUILT_IN = "builtIn";

  /**
   * A set under test.
   *
   * @param model the cells that it should hold. This is a bitmap that is given one cell at a time,
   *     since a {@code HashSet} would take as much time and memory as the tracker under test
   */
  record Subject(Visits set, VisitTracker model) {}

  private final Supplier<? extends VisitTracker> supplier;
  private final Map<String, Subject> byName = new HashMap<>();

  Variables(Supplier<? extends VisitTracker> supplier) {
    this.supplier = supplier;
    declare(TRACKER, newTracker());
  }

  VisitTracker newTracker() {
    return requireNonNull(supplier.get(), "the tracker supplier returned null");
  }

  /** Adds a set, with a model that is empty so far. */
  void declare(String name, Visits set) {
    byName.put(name, new Subject(set, Trackers.bitmap()));
  }

  Subject get(String name) {
    return requireNonNull(byName.get(name));
  }
}
