package io.github.ropebridge;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.bulk.CellSink;
import io.github.ropebridge.bulk.ComparedByCells;
import io.github.ropebridge.bulk.StoredCells;
import io.github.ropebridge.engine.PathSink;
import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The trackers of one run, and the read-only views of them. */
final class TrackedKnots {
  private final @Nullable VisitTracker[] byKnot;
  private final @Nullable Visits[] views;
  private final BitSet tracked;

  /** Set while a move is under way, and for good if it fails. */
  private boolean halfUpdated;

  TrackedKnots(int length, BitSet tracked, @Nullable Supplier<? extends VisitTracker> supplier) {
    this.byKnot = new VisitTracker[length];
    this.views = new Visits[length];
    this.tracked = tracked;
    Set<VisitTracker> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int knot = tracked.nextSetBit(0); knot >= 0; knot = tracked.nextSetBit(knot + 1)) {
      VisitTracker tracker = supplier == null ? Trackers.adaptive() : supplier.get();
      if (!seen.add(requireNonNull(tracker, "the tracker supplier returned null"))) {
        throw new IllegalStateException(
            "the tracker supplier returned one tracker twice; knot " + knot + " needs its own");
      }
      byKnot[knot] = tracker;
      views[knot] =
          tracker instanceof StoredCells stored
              ? new LiveStoredCells(tracker, stored)
              : new LiveVisits(tracker);
    }
  }

  static void checkIndex(int knot, int length) {
    if (knot < 0 || knot >= length) {
      throw new IllegalArgumentException("knot must be 0 to " + (length - 1) + ", but was " + knot);
    }
  }

  /** Tells each tracker its knot's first cell, and returns where the engine sends the rest. */
  @Nullable PathSink[] start(Rope rope) {
    @Nullable PathSink[] sinks = new PathSink[byKnot.length];
    for (int knot = 0; knot < sinks.length; knot++) {
      VisitTracker tracker = byKnot[knot];
      if (tracker != null) {
        tracker.visit(rope.knot(knot).x(), rope.knot(knot).y());
        sinks[knot] = PathSink.of(tracker);
      }
    }
    return sinks;
  }

  /** Names some knots, or counts them if they are many. */
  static String describe(BitSet knots) {
    return knots.cardinality() <= 20 ? knots.toString() : knots.cardinality() + " knots";
  }

  boolean isWhole() {
    return !halfUpdated;
  }

  void setHalfUpdated(boolean halfUpdated) {
    this.halfUpdated = halfUpdated;
  }

  void checkWhole() {
    if (halfUpdated) {
      throw new IllegalStateException(
          "this crossing is half updated, as a move failed or is still under way");
    }
  }

  Visits tailVisits() {
    return visits(byKnot.length - 1);
  }

  Visits visits(int knot) {
    checkTracked(knot);
    return requireNonNull(views[knot]);
  }

  <T extends VisitTracker> T tracker(int knot, Class<T> type) {
    checkTracked(knot);
    VisitTracker tracker = requireNonNull(byKnot[knot]);
    if (!requireNonNull(type, "type must not be null").isInstance(tracker)) {
      throw new IllegalArgumentException(
          "the tracker of knot "
              + knot
              + " is a "
              + tracker.getClass().getName()
              + ", not a "
              + type.getName());
    }
    return type.cast(tracker);
  }

  private void checkTracked(int knot) {
    checkWhole();
    checkIndex(knot, byKnot.length);
    if (byKnot[knot] == null) {
      throw new IllegalArgumentException(
          "knot "
              + knot
              + " is not tracked, only "
              + describe(tracked)
              + "; name it in track(...), or use trackAll()");
    }
  }

  private class LiveVisits implements Visits, ComparedByCells {
    private final Visits cells;

    LiveVisits(Visits cells) {
      this.cells = cells;
    }

    @Override
    public long count() {
      checkWhole();
      return cells.count();
    }

    @Override
    public boolean contains(int x, int y) {
      checkWhole();
      return cells.contains(x, y);
    }

    @Override
    public void forEach(CellConsumer action) {
      checkWhole();
      cells.forEach(requireNonNull(action, "action must not be null"));
    }

    @Override
    public Bounds bounds() {
      checkWhole();
      return cells.bounds();
    }

    @Override
    public Stream<Point> stream() {
      checkWhole();
      return cells.stream();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return this == other || (other instanceof ComparedByCells && asValue().equals(other));
    }

    @Override
    public int hashCode() {
      return asValue().hashCode();
    }

    /** A user's tracker does not compare by its cells, but a copy of it does. */
    private Visits asValue() {
      checkWhole();
      return cells instanceof ComparedByCells ? cells : union(Visits.copyOf(Set.of()));
    }

    @Override
    public String toString() {
      return halfUpdated ? "Visits[half updated]" : Wording.cells("Visits", count(), this::stream);
    }
  }

  /** The view of a built-in tracker, which can be weighed and copied as that tracker can. */
  private final class LiveStoredCells extends LiveVisits implements StoredCells {
    private final StoredCells stored;

    LiveStoredCells(Visits cells, StoredCells stored) {
      super(cells);
      this.stored = stored;
    }

    @Override
    public long bytes() {
      checkWhole();
      return stored.bytes();
    }

    @Override
    public void copyTo(CellSink sink) {
      checkWhole();
      stored.copyTo(sink);
    }
  }
}
