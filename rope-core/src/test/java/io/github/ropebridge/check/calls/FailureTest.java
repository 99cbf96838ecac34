package io.github.ropebridge.check.calls;

import static io.github.ropebridge.check.calls.Variables.OTHER;
import static io.github.ropebridge.check.calls.Variables.TRACKER;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.check.calls.Call.NewTracker;
import io.github.ropebridge.check.calls.Call.WriteTo;
import io.github.ropebridge.model.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class FailureTest {
  @Test
  void sharedStateIsBlamedOnlyIfBothTrackersAreCalled() {
    assertThat(reportAfterAVisitTo(TRACKER)).hasMessageContaining("share state");
    assertThat(reportAfterAVisitTo(OTHER)).hasMessageNotContaining("share state");
  }

  private static AssertionError reportAfterAVisitTo(String variable) {
    List<Call> calls =
        List.of(
            new NewTracker(OTHER),
            new WriteTo(variable, new Write.Visit(Point.ORIGIN)),
            new Read(OTHER, Read.Kind.COUNT));
    return new Failure(calls, new Read.WrongAnswer("other.count() was 2")).report();
  }
}
