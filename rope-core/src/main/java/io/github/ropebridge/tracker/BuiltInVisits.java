package io.github.ropebridge.tracker;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.bulk.StoredCells;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.segments.Segment;
import io.github.ropebridge.tiles.Tile;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A set that can list and copy itself by runs and tiles, so that cost need not follow its cells.
 */
abstract class BuiltInVisits extends VisitsValue implements StoredCells {
  static boolean allHold(List<? extends Visits> sets, int x, int y) {
    for (int i = 0; i < sets.size(); i++) {
      if (!sets.get(i).contains(x, y)) {
        return false;
      }
    }
    return true;
  }

  /** Lists the cells lazily, as segments that share none. */
  abstract Iterator<Segment> pieces();

  /** Returns a number that changes with each call that visits. */
  int version() {
    return 0;
  }

  /** Passes on each cell once, if no visit comes meanwhile. */
  void forEachCell(Tile.CellAction action) {
    for (Iterator<Segment> pieces = pieces(); pieces.hasNext(); ) {
      Segment piece = pieces.next();
      for (long position = piece.from(); position <= piece.to(); position++) {
        action.accept(piece.x((int) position), piece.y((int) position));
      }
    }
  }

  @Override
  long hashSum() {
    long sum = 0;
    for (Iterator<Segment> pieces = pieces(); pieces.hasNext(); ) {
      sum += CellHash.of(pieces.next());
    }
    return sum;
  }

  final void checkVersion(int expected) {
    if (version() != expected) {
      throw new ConcurrentModificationException(
          "the set was visited while its cells were being listed");
    }
  }

  @Override
  public final void forEach(CellConsumer action) {
    requireNonNull(action, "action must not be null");
    // No user's action is a Reader. The library's own reach here through a user's tracker that says
    // "inner.forEach(action)", and must not then walk each of the cells of "R 2000000000".
    if (action instanceof StoredCells.Reader reader) {
      reader.read(this);
      return;
    }
    int version = version();
    forEachCell(
        (x, y) -> {
          action.accept(x, y);
          checkVersion(version);
        });
  }

  @Override
  public final Stream<Point> stream() {
    return LazyCells.stream(this);
  }
}
