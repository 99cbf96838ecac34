package io.github.ropebridge.check.calls;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.check.calls.Call.Combine;
import io.github.ropebridge.check.calls.Call.NewTracker;
import io.github.ropebridge.check.calls.Read.WrongAnswer;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A sequence of calls, of which the last went wrong.
 *
 * @param thrown a {@link WrongAnswer}, or what the tracker threw
 */
record Failure(List<Call> calls, Throwable thrown) {
  /**
   * Makes some calls on a new tracker.
   *
   * @param calls gives the same calls each time, so that a long sequence is kept only if it fails
   */
  static Optional<Failure> find(
      Supplier<? extends VisitTracker> supplier, Supplier<Stream<Call>> calls) {
    Variables variables = new Variables(supplier);
    long[] begun = {0};
    try {
      calls
          .get()
          .forEachOrdered(
              call -> {
                begun[0]++;
                call.make(variables);
              });
      return Optional.empty();
    } catch (RuntimeException | AssertionError | VirtualMachineError thrown) {
      // Running out of memory is how a flat grid fails at the ends of int.
      return Optional.of(new Failure(calls.get().limit(begun[0]).toList(), thrown));
    }
  }

  /** A read with a wrong answer heads the report, and the calls before it are listed. */
  AssertionError report() {
    if (thrown instanceof WrongAnswer) {
      return new AssertionError(thrown.getMessage() + after(calls.subList(0, calls.size() - 1)));
    }
    return new AssertionError("the tracker threw " + thrown + after(calls), thrown);
  }

  private String after(List<Call> listed) {
    if (listed.isEmpty()) {
      boolean beginsWithCells = calls.get(0) instanceof Read read && read.kind() == Read.Kind.COUNT;
      return " on a new tracker" + (beginsWithCells ? " (do the trackers share state?)" : "");
    }
    String cause =
        doTrackersDisturbEachOther()
            ? ", probably because the trackers share state such as a static field,"
            : "";
    return cause
        + " after:"
        + listed.stream().map(call -> "\n  " + call.statement()).collect(joining());
  }

  /** The fault needs both trackers, although no call gives one to the other. */
  private boolean doTrackersDisturbEachOther() {
    return calls.contains(new NewTracker(Variables.OTHER))
        && calls.stream().anyMatch(call -> call.uses().contains(Variables.TRACKER))
        && calls.stream().noneMatch(Combine.class::isInstance);
  }
}
