package io.github.ropebridge.check.calls;

import io.github.ropebridge.check.calls.Call.WriteTo;
import io.github.ropebridge.check.calls.Read.Kind;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Some calls, and then a close look at each set that they have made. That look begins and ends with
 * {@code count()}, and asks {@code contains} about every cell that was written.
 *
 * @param closingKinds the reads that it makes besides those
 */
record Scenario(List<Call> opening, List<Kind> closingKinds) {
  private static final Direction[] DIRECTIONS = Direction.values();

  /** Lists the calls lazily, since the closing reads may be hundreds of thousands. */
  Stream<Call> calls() {
    Stream<String> declared = opening.stream().flatMap(call -> call.declares().stream());
    Stream<String> variables = Stream.concat(Stream.of(Variables.TRACKER), declared);
    return Stream.concat(opening.stream(), variables.mapMulti(this::close));
  }

  private void close(String variable, Consumer<Call> reads) {
    reads.accept(new Read(variable, Kind.COUNT));
    List<Point> cells = cellsOf(opening);
    for (int i = 0; i < cells.size(); i++) {
      reads.accept(new Read(variable, Kind.CONTAINS, cells.get(i)));
      reads.accept(new Read(variable, Kind.CONTAINS, lookalikeOf(cells.get(i), i)));
    }
    closingKinds.forEach(kind -> reads.accept(new Read(variable, kind)));
    reads.accept(new Read(variable, Kind.COUNT));
  }

  /** Lists the cells that some calls write, to whichever tracker. */
  static List<Point> cellsOf(List<Call> calls) {
    List<Point> cells = new ArrayList<>();
    for (Call call : calls) {
      if (call instanceof WriteTo writeTo) {
        cells.addAll(writeTo.write().cells());
      }
    }
    return cells;
  }

  /** Gives each of a cell's eight neighbours in turn, and then the cell with its axes swapped. */
  private static Point lookalikeOf(Point cell, int turn) {
    int choice = turn % (DIRECTIONS.length + 1);
    if (choice == DIRECTIONS.length) {
      return new Point(cell.y(), cell.x());
    }
    // At the ends of int this wraps around, to the cell that a faulty sum would reach.
    return new Point(cell.x() + DIRECTIONS[choice].dx(), cell.y() + DIRECTIONS[choice].dy());
  }
}
