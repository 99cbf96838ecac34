package io.github.ropebridge.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tests that a {@link VisitTracker} is an exact set of cells. Stateless and safe to call from any
 * thread.
 *
 * <pre>{@code
 * TrackerContract.verify(MyTracker::new);
 * }</pre>
 */
public final class TrackerContract {
  /** Bounds the search for a smaller failure, since a tracker may be slow as well as wrong. */
  private static final int MAX_SHRINKING_TRIALS = 2_000;

  private TrackerContract() {}

  /**
   * Tries fixed sequences of calls on new trackers: negative cells, repeats, runs, batches,
   * crossings, cells that a multiplied key confuses, and the ends of {@code int}, with reads in
   * between. Last it uses two trackers by turns, which shows any state that they share. No run is
   * longer than 70,000 cells, so that a tracker which stores each cell can pass.
   *
   * @param supplier makes a new, empty tracker on each call
   * @throws AssertionError if a tracker answers wrongly or throws; the message lists a small
   *     failing sequence as Java statements
   */
  public static void verify(Supplier<? extends VisitTracker> supplier) {
    requireNonNull(supplier, "supplier must not be null");
    for (List<TrackerCall> calls : TrackerScenarios.all()) {
      TrackerOutcome outcome = TrackerOutcome.run(supplier, calls);
      if (outcome.failed()) {
        throw report(shrink(outcome, supplier));
      }
    }
  }

  private static TrackerOutcome shrink(
      TrackerOutcome failure, Supplier<? extends VisitTracker> supplier) {
    TrackerOutcome smallest = failure;
    Iterator<List<TrackerCall>> candidates = smaller(failure.calls()).iterator();
    for (int i = 0; i < MAX_SHRINKING_TRIALS && candidates.hasNext(); i++) {
      TrackerOutcome outcome = TrackerOutcome.run(supplier, candidates.next());
      if (outcome.failed()) {
        smallest = outcome;
        candidates = smaller(outcome.calls()).iterator();
      }
    }
    return smallest;
  }

  /** Offers the sequence without a stretch of calls, longest first, then with one call cut down. */
  private static Stream<List<TrackerCall>> smaller(List<TrackerCall> calls) {
    List<Supplier<List<TrackerCall>>> candidates = new ArrayList<>();
    for (int length = calls.size(); length > 0; length /= 2) {
      for (int from = 0; from < calls.size(); from += length) {
        int start = from;
        int end = Math.min(calls.size(), from + length);
        candidates.add(() -> splice(calls, start, end, List.of()));
      }
    }
    Stream<List<TrackerCall>> cutDown =
        IntStream.range(0, calls.size())
            .boxed()
            .flatMap(
                i ->
                    calls.get(i).parts().stream()
                        .map(part -> splice(calls, i, i + 1, List.of(part))));
    return Stream.concat(candidates.stream().map(Supplier::get), cutDown);
  }

  private static List<TrackerCall> splice(
      List<TrackerCall> calls, int from, int to, List<TrackerCall> replacement) {
    List<TrackerCall> result = new ArrayList<>(calls.subList(0, from));
    result.addAll(replacement);
    result.addAll(calls.subList(to, calls.size()));
    return result;
  }

  private static AssertionError report(TrackerOutcome failure) {
    String calls =
        failure.calls().isEmpty()
            ? "\n  no call at all (do the trackers share state?)"
            : failure.calls().stream().map(call -> "\n  " + call).collect(joining());
    boolean needsTwoTrackers = failure.calls().contains(new TrackerCall.MakeOther());
    String cause =
        needsTwoTrackers
            ? ", probably because the trackers share state such as a static field,"
            : "";
    return new AssertionError(failure.fault() + cause + " after:" + calls, failure.thrown());
  }
}
