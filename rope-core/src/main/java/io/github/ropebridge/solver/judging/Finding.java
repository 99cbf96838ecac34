package io.github.ropebridge.solver.judging;

import io.github.ropebridge.solver.running.Outcome;

/** One thing that a trial has established. */
public sealed interface Finding {
  /** Tells whether it shows that the solver has a fault. */
  default boolean isFault() {
    return true;
  }

  /** A verdict on the user's input, or on the same moves as plain lines. */
  record Judged(Verdict verdict, boolean isOnPlainLines) implements Finding {
    @Override
    public boolean isFault() {
      return !verdict.isRight();
    }
  }

  /**
   * It got through the user's moves but neither of the {@link Probes}, as a right solver does if it
   * checks its own answers.
   */
  record FailsOnBothProbes(Outcome outcome) implements Finding {
    @Override
    public boolean isFault() {
      return false;
    }
  }

  /** It crashed or hung on the user's input. */
  record Failed(Outcome outcome) implements Finding {}

  /** It does better on plain lines, which differ from the user's file in ways the eye misses. */
  record TripsOver(String differences, boolean hadFailed) implements Finding {}

  /** It fails on the smallest input of all. */
  record FailsOnOneStep(Outcome outcome, Outcome onUsersInput) implements Finding {}

  /** It crashed on an input on which it later ran to its end. */
  record CrashComesAndGoes(Outcome outcome) implements Finding {}

  /** It is wrong on the small input too. */
  record AlsoWrong(Verdict verdict) implements Finding {}

  /** It crashes or hangs on the small input too. */
  record AlsoFails(Outcome outcome, Outcome onUsersInput) implements Finding {}

  /** Something about the trial itself. */
  enum Remark implements Finding {
    INPUT_WAS_REWRITTEN,
    SHRINKING_WAS_STOPPED,
    NOTHING_SMALLER_FAILS;

    @Override
    public boolean isFault() {
      return false;
    }
  }
}
