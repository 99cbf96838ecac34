package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Point;
import java.util.Iterator;
import java.util.stream.Stream;

/** A set that can list itself lazily as segments, which is all that streaming it needs. */
abstract class BuiltInVisits implements Visits {
  /** Lists the cells as segments that share none. */
  abstract Iterator<Segment> pieces();

  @Override
  public void forEach(CellConsumer action) {
    requireNonNull(action, "action must not be null");
    for (Iterator<Segment> pieces = pieces(); pieces.hasNext(); ) {
      Segment piece = pieces.next();
      if (action instanceof SegmentConsumer whole) {
        whole.accept(piece);
      } else {
        for (long position = piece.from(); position <= piece.to(); position++) {
          action.accept(piece.x((int) position), piece.y((int) position));
        }
      }
    }
  }

  @Override
  public final Stream<Point> stream() {
    return LazyCells.stream(this);
  }

  /** Names this kind of set in {@link #toString}. */
  String name() {
    return "Visits";
  }

  @Override
  public final String toString() {
    long count = count();
    return name() + "[" + count + (count == 1 ? " cell]" : " cells]");
  }
}
