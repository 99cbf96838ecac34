package io.github.ropebridge.benchmarks.comparison;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The calls that a real run made on its tail's tracker, to be replayed without the engine. */
public final class Recording {
  public static final List<String> SHAPES = List.of("dense", "sparse", "long-runs");

  private static final int SAMPLE = 1_000_000;

  private final List<Consumer<VisitTracker>> calls = new ArrayList<>();
  private final VisitTracker cells = Trackers.adaptive();

  public Recording(Moves moves, int knots) {
    RopeBridge.ofKnots(knots).tracker(Recorder::new).simulate(moves);
  }

  /** Paths are sized so that a {@code HashSet} can hold them. */
  public static Moves movesOf(String shape) {
    return switch (shape) {
      case "dense" -> Workloads.uniform(200_000, 4);
      case "sparse" -> Workloads.large(25_000);
      case "long-runs" -> Workloads.uniform(100, 10_000);
      default ->
          throw new IllegalArgumentException(
              "shape must be one of " + SHAPES + ", but was " + shape);
    };
  }

  public long cells() {
    return cells.count();
  }

  /** Includes the count, since a tracker may put off work until then. */
  public long replay(VisitTracker tracker) {
    for (Consumer<VisitTracker> call : calls) {
      call.accept(tracker);
    }
    return tracker.count();
  }

  /**
   * Replays the path, and names the first thing that the tracker gets wrong. It is asked only about
   * cells within the path's bounds, so that a fixed grid can pass.
   */
  public Optional<String> faultOf(VisitTracker tracker) {
    long count = replay(tracker);
    if (count != cells()) {
      return Optional.of("count() was " + count + " instead of " + cells());
    }
    var bounds = cells.bounds();
    // A sample will do, and keeps a path of billions of cells within reach.
    Optional<Point> wrong =
        cells.stream()
            .limit(SAMPLE)
            .flatMap(
                cell ->
                    Stream.of(
                        cell, new Point(cell.x() ^ 1, cell.y()), new Point(cell.x(), cell.y() ^ 1)))
            .filter(
                cell ->
                    bounds.contains(cell)
                        && tracker.contains(cell.x(), cell.y()) != cells.contains(cell))
            .findFirst();
    if (wrong.isPresent()) {
      return wrong.map(cell -> "contains" + cell + " was " + !cells.contains(cell));
    }
    return count > SAMPLE || listsEachCellOnce(tracker)
        ? Optional.empty()
        : Optional.of("forEach did not give each visited cell once");
  }

  private boolean listsEachCellOnce(VisitTracker tracker) {
    List<Point> listed = new ArrayList<>();
    tracker.forEach((x, y) -> listed.add(new Point(x, y)));
    return listed.size() == cells()
        && listed.stream().filter(cells::contains).distinct().count() == cells();
  }

  private final class Recorder implements VisitTracker {
    @Override
    public void visit(int x, int y) {
      record(tracker -> tracker.visit(x, y));
    }

    @Override
    public void visitRun(int x, int y, Direction direction, long length) {
      record(tracker -> tracker.visitRun(x, y, direction, length));
    }

    @Override
    public void visitSteps(int x, int y, byte[] directions, int count) {
      byte[] kept = Arrays.copyOf(directions, count);
      record(tracker -> tracker.visitSteps(x, y, kept.clone(), count));
    }

    private void record(Consumer<VisitTracker> call) {
      calls.add(call);
      call.accept(cells);
    }

    @Override
    public long count() {
      return cells.count();
    }

    @Override
    public boolean contains(int x, int y) {
      return cells.contains(x, y);
    }

    @Override
    public void forEach(CellConsumer action) {
      cells.forEach(action);
    }
  }
}
