package io.github.ropebridge.tracker;

/**
 * The built-in trackers.
 *
 * <pre>{@code
 * RopeBridge bridge = RopeBridge.ofKnots(10).tracker(Trackers::bitmap);
 * }</pre>
 *
 * <p>Each is exact on the whole {@code int} plane. One thread may visit at a time; once visiting is
 * over, any number may read.
 */
public final class Trackers {
  private Trackers() {}

  /**
   * The default, which keeps long runs as {@link #runs()} does and short ones in a {@link
   * #bitmap()} for as long as that pays. Memory follows how often the path changes direction, and
   * how often the set is read before the run ends. A cell that arrives alone, as from {@link
   * io.github.ropebridge.Crossing#step}, is always a bit, so a straight line of those takes about
   * seven bytes a cell. For a very long line, make one move of many steps, or use {@link #runs()}.
   *
   * @return a new, empty tracker
   */
  public static VisitTracker adaptive() {
    return new AdaptiveTracker();
  }

  /**
   * A sparse bitmap, for ordinary paths. Time and memory follow the length of the path.
   *
   * @return a new, empty tracker
   */
  public static VisitTracker bitmap() {
    return new BitmapTracker();
  }

  /**
   * A store of straight runs, for very long moves. Time and memory follow the number of turns.
   *
   * @return a new, empty tracker
   */
  public static VisitTracker runs() {
    return new RunTracker(null);
  }
}
