package io.github.ropebridge.check;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.check.calls.Search;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Tests that a {@link VisitTracker} is an exact set of cells. Stateless and safe to call from any
 * thread.
 *
 * <pre>{@code
 * TrackerContract.verify(MyTracker::new);
 * }</pre>
 */
public final class TrackerContract {
  private TrackerContract() {}

  /**
   * Tries fixed sequences of calls on new trackers. The writes have negative cells, repeats, runs,
   * batches as large as a run's, cells that a multiplied key confuses, and the ends of {@code int}.
   * Two trackers also take turns, which shows any state that they share.
   *
   * <p>Each method of {@link io.github.ropebridge.tracker.Visits} is held to its Javadoc, both
   * directly after and directly before each kind of write, and none may change what the tracker
   * holds. So {@code toSet} must give a modifiable copy, a union or an intersection must outlast
   * later writes, and {@code bounds} must throw {@link IllegalStateException} on a new tracker.
   *
   * <p>No call has an argument that is out of range. No run is longer than 70,000 cells, so that a
   * tracker which stores each cell can pass.
   *
   * @param supplier makes a new, empty tracker on each call
   * @throws AssertionError if a tracker answers wrongly or throws; the message names the fault, and
   *     lists a small sequence that leads to it, as Java statements on a new {@code tracker}
   */
  public static void verify(Supplier<? extends VisitTracker> supplier) {
    Optional<AssertionError> fault =
        Search.forFault(requireNonNull(supplier, "supplier must not be null"));
    if (fault.isPresent()) {
      throw fault.get();
    }
  }
}
