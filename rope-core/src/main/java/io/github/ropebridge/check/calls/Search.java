package io.github.ropebridge.check.calls;

import io.github.ropebridge.tracker.VisitTracker;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for a sequence of calls on which a tracker fails, and then for a smaller one. */
public final class Search {
  /** Bounds the search for a smaller failure, since a tracker may be slow as well as wrong. */
  private static final int MAX_SHRINKING_TRIALS = 2_000;

  private Search() {}

  /** Returns the report of a small failure, if any scenario fails. */
  public static Optional<AssertionError> forFault(Supplier<? extends VisitTracker> supplier) {
    for (Scenario scenario : Scenarios.all()) {
      Optional<Failure> failure = Failure.find(supplier, scenario::calls);
      if (failure.isPresent()) {
        return Optional.of(shrink(failure.get(), supplier).report());
      }
    }
    return Optional.empty();
  }

  private static Failure shrink(Failure first, Supplier<? extends VisitTracker> supplier) {
    Failure smallest = first;
    Iterator<List<Call>> candidates = smaller(first.calls()).iterator();
    for (int i = 0; i < MAX_SHRINKING_TRIALS && candidates.hasNext(); i++) {
      Optional<Failure> failure = Failure.find(supplier, candidates.next()::stream);
      if (failure.isPresent() && comesAgain(failure.get(), supplier)) {
        smallest = failure.get();
        candidates = smaller(smallest.calls()).iterator();
      }
    }
    return smallest;
  }

  /**
   * An earlier trial may have left cells in a static buffer. A failure that comes only from those
   * does not come again at the same call, and would not for the user either.
   */
  private static boolean comesAgain(Failure once, Supplier<? extends VisitTracker> supplier) {
    Optional<Failure> again = Failure.find(supplier, once.calls()::stream);
    return again.isPresent() && again.get().calls().size() == once.calls().size();
  }

  /**
   * Offers the sequence without a stretch of calls, longest first, then with one call cut down. The
   * last call always stays, since those before it have passed.
   */
  private static Stream<List<Call>> smaller(List<Call> calls) {
    List<Supplier<List<Call>>> candidates = new ArrayList<>();
    int last = calls.size() - 1;
    for (int length = last; length > 0; length /= 2) {
      for (int from = 0; from < last; from += length) {
        int start = from;
        int end = Math.min(last, from + length);
        candidates.add(() -> splice(calls, start, end, List.of()));
      }
    }
    Stream<List<Call>> shorter =
        candidates.stream().map(Supplier::get).filter(Search::declaresWhatItUses);
    Stream<List<Call>> cutDown =
        IntStream.range(0, calls.size())
            .boxed()
            .flatMap(
                i ->
                    calls.get(i).parts().stream()
                        .map(part -> splice(calls, i, i + 1, List.of(part))));
    return Stream.concat(shorter, cutDown);
  }

  private static List<Call> splice(List<Call> calls, int from, int to, List<Call> replacement) {
    List<Call> result = new ArrayList<>(calls.subList(0, from));
    result.addAll(replacement);
    result.addAll(calls.subList(to, calls.size()));
    return result;
  }

  /** A stretch that was left out may have made the second tracker, which later calls need. */
  private static boolean declaresWhatItUses(List<Call> calls) {
    Set<String> declared = new HashSet<>(Set.of(Variables.TRACKER));
    for (Call call : calls) {
      if (!declared.containsAll(call.uses())) {
        return false;
      }
      declared.addAll(call.declares());
    }
    return true;
  }
}
