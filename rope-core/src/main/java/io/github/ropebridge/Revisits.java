package io.github.ropebridge;

import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.List;
import java.util.Optional;

/**
 * Finds where a path first comes back: in the first move that adds fewer cells than it has steps.
 */
final class Revisits {
  private Revisits() {}

  /** Takes moves of one step or more. */
  static Optional<Point> first(Point start, Moves moves) {
    VisitTracker seen = Trackers.adaptive();
    seen.visit(start.x(), start.y());
    Point at = start;
    long entered = 1;
    for (int i = 0; i < moves.size(); i++) {
      Move move = moves.get(i);
      Point next = at.step(move.direction());
      seen.visitRun(next.x(), next.y(), move.direction(), move.steps());
      entered += move.steps();
      if (seen.count() < entered) {
        return Optional.of(firstOldCell(start, moves.subList(0, i), next, at.move(move)));
      }
      at = at.move(move);
    }
    return Optional.empty();
  }

  /** Finds the first cell of a move that an earlier move holds, given that there is one. */
  private static Point firstOldCell(Point start, List<Move> earlier, Point first, Point last) {
    Segment ahead = segmentBetween(first, last);
    Point nearest = last;
    Point from = start;
    for (Move move : earlier) {
      Point to = from.move(move);
      Segment shared = ahead.sharedWith(segmentBetween(from, to));
      if (shared != null) {
        for (Point end : List.of(shared.first(), shared.last())) {
          if (end.manhattanDistance(first) < nearest.manhattanDistance(first)) {
            nearest = end;
          }
        }
      }
      from = to;
    }
    return nearest;
  }

  private static Segment segmentBetween(Point one, Point other) {
    return Segment.between(one.x(), one.y(), other.x(), other.y());
  }
}
