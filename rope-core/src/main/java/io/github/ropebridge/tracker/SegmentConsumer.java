package io.github.ropebridge.tracker;

/**
 * An action for {@link Visits#forEach} that does not mind repeats, and can take a run whole. A
 * built-in set knows it on sight, also behind a view, so that cost follows runs and not cells.
 */
interface SegmentConsumer extends Visits.CellConsumer {
  void accept(Segment segment);
}
