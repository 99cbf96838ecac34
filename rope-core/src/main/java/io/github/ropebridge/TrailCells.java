package io.github.ropebridge;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.util.Spliterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Walks a path one cell at a time. {@link java.util.stream.Stream#flatMap} will not do, since its
 * iterator buffers a whole move, which can have billions of cells.
 */
final class TrailCells implements Spliterator<Point> {
  private final Moves moves;
  private Point next;
  private long cellsLeft;

  // The move that leads on from the next cell, and how many of its steps lie behind that cell.
  private int move;
  private int stepsTaken;

  /** Takes moves of one step or more. */
  TrailCells(Point start, Moves moves) {
    this.moves = moves;
    next = start;
    cellsLeft = moves.totalSteps() + 1;
  }

  @Override
  public boolean tryAdvance(Consumer<? super Point> action) {
    if (cellsLeft == 0) {
      return false;
    }
    Point cell = next;
    cellsLeft--;
    if (cellsLeft > 0) {
      takeStep();
    }
    action.accept(cell);
    return true;
  }

  private void takeStep() {
    Direction direction = moves.direction(move);
    next = next.step(direction);
    stepsTaken++;
    if (stepsTaken == moves.steps(move)) {
      move++;
      stepsTaken = 0;
    }
  }

  @Override
  public @Nullable Spliterator<Point> trySplit() {
    return null;
  }

  @Override
  public long estimateSize() {
    return cellsLeft;
  }

  /** Without SUBSIZED, a parallel stream would buffer every cell in order to skip some. */
  @Override
  public int characteristics() {
    return ORDERED | SIZED | SUBSIZED | NONNULL | IMMUTABLE;
  }
}
