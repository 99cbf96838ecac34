package io.github.ropebridge.cli;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Snapshot;
import io.github.ropebridge.cli.OptionValues.Range;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.stream.Stream;

/** Writes every knot's cell at each step as CSV. All values are integers, so none needs quotes. */
final class Positions {
  private Positions() {}

  static void write(Options options, Moves moves, Range range, Writer out) throws IOException {
    RopeBridge bridge = options.bridgeForAll(options.lengths);
    Stream<Snapshot> trace = bridge.trace(moves, range.first(), range.last());
    StringBuilder row = new StringBuilder("step,move");
    for (int knot = 0; knot < bridge.initialRope().knots().size(); knot++) {
      row.append(",x").append(knot).append(",y").append(knot);
    }
    out.append(row.append('\n'));
    for (Iterator<Snapshot> steps = trace.iterator(); steps.hasNext(); ) {
      Snapshot now = steps.next();
      row.setLength(0);
      row.append(now.step()).append(',').append(now.moveIndex() + 1);
      for (Point knot : now.rope().knots()) {
        row.append(',').append(knot.x()).append(',').append(knot.y());
      }
      out.append(row.append('\n'));
    }
  }
}
