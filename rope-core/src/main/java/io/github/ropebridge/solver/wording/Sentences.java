package io.github.ropebridge.solver.wording;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.solver.judging.Finding;
import io.github.ropebridge.solver.judging.Verdict;

/** Says what a trial has found. Each sentence is without its full stop. */
public final class Sentences {
  private Sentences() {}

  public static String of(Finding finding) {
    if (finding instanceof Finding.Judged judged) {
      return of(judged.verdict(), judged.isOnPlainLines() ? "the plain lines" : "your input");
    }
    if (finding instanceof Finding.FailsOnBothProbes fails) {
      return "The solver gets through your moves, but fails on both of the easy inputs that it was"
          + " also given. If it checks its own answers, turn that off. On one of those inputs it "
          + Quotes.failureOf(fails.outcome());
    }
    if (finding instanceof Finding.Failed failed) {
      return "The solver gives no answer on your input: it " + Quotes.failureOf(failed.outcome());
    }
    if (finding instanceof Finding.TripsOver trip) {
      return "It %s on the same moves as plain lines, so it trips over %s in your input"
          .formatted(trip.hadFailed() ? "runs" : "is right", trip.differences());
    }
    if (finding instanceof Finding.FailsOnOneStep fails) {
      return fails.outcome().failsExactlyAs(fails.onUsersInput())
          ? "The solver fails on even one step, in the same way"
          : "The solver fails on even one step: it " + Quotes.failureOf(fails.outcome());
    }
    if (finding instanceof Finding.CrashComesAndGoes crash) {
      return "The solver's crash comes and goes. On an input that it later got through, it "
          + Quotes.failureOf(crash.outcome());
    }
    if (finding instanceof Finding.AlsoWrong wrong) {
      return "It is also wrong on the moves below, for %s. %s"
          .formatted(knots(wrong.verdict().length()), contrast(wrong.verdict()));
    }
    if (finding instanceof Finding.AlsoFails fails) {
      return fails.outcome().failsExactlyAs(fails.onUsersInput())
          ? "It also fails on the moves below, in the same way"
          : "It also gives no answer on the moves below: it " + Quotes.failureOf(fails.outcome());
    }
    return switch ((Finding.Remark) finding) {
      case INPUT_WAS_REWRITTEN ->
          "Your input is not one plain move a line, so the solver was given it as plain lines";
      case SHRINKING_WAS_STOPPED ->
          "Shrinking took too long and was stopped, so this is the best so far";
      case NOTHING_SMALLER_FAILS -> "No input smaller than yours was confirmed to fail";
    };
  }

  /** Returns the lines that go below a finding's sentence, which are those of a new crash. */
  public static String detailOf(Finding finding) {
    if (finding instanceof Finding.FailsOnBothProbes fails) {
      return Quotes.crashOf(fails.outcome());
    }
    if (finding instanceof Finding.Failed failed) {
      return Quotes.crashOf(failed.outcome());
    }
    if (finding instanceof Finding.FailsOnOneStep fails) {
      return Quotes.whatIsNewIn(fails.outcome(), fails.onUsersInput());
    }
    if (finding instanceof Finding.AlsoFails fails) {
      return Quotes.whatIsNewIn(fails.outcome(), fails.onUsersInput());
    }
    if (finding instanceof Finding.CrashComesAndGoes crash) {
      return Quotes.crashOf(crash.outcome());
    }
    return "";
  }

  /** Without its part's label, a right number may be only a debugging line. */
  private static String of(Verdict verdict, String input) {
    String lead = knots(verdict.length()) + ": ";
    String line = Quotes.of(verdict.given().line());
    if (!verdict.isRight()) {
      return lead + "the solver is wrong on " + input + ". " + contrast(verdict);
    }
    if (verdict.given().isLabelledFor(verdict.length())) {
      return lead
          + "the solver is right on "
          + input
          + ", with "
          + verdict.answer()
          + ". It printed "
          + line;
    }
    return lead + "it printed the right answer, " + verdict.answer() + ", in " + line;
  }

  private static String contrast(Verdict verdict) {
    String contrast =
        "The answer is "
            + verdict.answer()
            + ", but it gave "
            + verdict.given().value()
            + ". It printed "
            + Quotes.of(verdict.given().line());
    return verdict.rightFor().isEmpty()
        ? contrast
        : contrast + ", which is the answer for " + knots(verdict.rightFor().getAsInt());
  }

  static String knots(int length) {
    return Wording.count(length, "knot");
  }
}
