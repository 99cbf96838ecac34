package io.github.ropebridge.tracker;

import io.github.ropebridge.model.Point;
import io.github.ropebridge.segments.Segment;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators.AbstractSpliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Streams segments one cell at a time. {@link Stream#flatMap} will not do, since its iterator
 * buffers a whole inner stream, and one segment can hold billions of cells.
 */
final class LazyCells extends AbstractSpliterator<Point> {
  private static final int CHARACTERISTICS = DISTINCT | NONNULL;

  private final BuiltInVisits cells;
  private final int version;
  private final Iterator<Segment> pieces;
  private @Nullable Segment piece;
  private long position;

  private LazyCells(BuiltInVisits cells) {
    super(Long.MAX_VALUE, CHARACTERISTICS);
    this.cells = cells;
    this.version = cells.version();
    this.pieces = cells.pieces();
  }

  static Stream<Point> stream(BuiltInVisits cells) {
    return StreamSupport.stream(() -> new LazyCells(cells), CHARACTERISTICS, false);
  }

  /** Joins the iterators that a function gives, asking for each only when it is reached. */
  static <A, B> Iterator<B> flatMap(Iterator<A> outer, Function<A, Iterator<B>> expand) {
    return new Iterator<>() {
      private Iterator<B> inner = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        while (!inner.hasNext() && outer.hasNext()) {
          inner = expand.apply(outer.next());
        }
        return inner.hasNext();
      }

      @Override
      public B next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return inner.next();
      }
    };
  }

  @Override
  public boolean tryAdvance(Consumer<? super Point> action) {
    cells.checkVersion(version);
    if (piece == null || position > piece.to()) { // The next cell is in another piece.
      if (!pieces.hasNext()) {
        return false;
      }
      piece = pieces.next();
      position = piece.from();
    }
    int here = (int) position;
    position++;
    action.accept(new Point(piece.x(here), piece.y(here)));
    return true;
  }

  @Override
  public @Nullable Spliterator<Point> trySplit() {
    return null;
  }
}
