package io.github.ropebridge.check;

import io.github.ropebridge.moves.Moves;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * An input on which a solver is wrong. Immutable and safe to share.
 *
 * @see SolverCheck#shrink
 */
public final class Counterexample {
  private static final int MOVES_PRINTED = 20;

  private final Moves moves;
  private final long expected;
  private final OptionalLong actual;

  Counterexample(Moves moves, long expected, OptionalLong actual) {
    this.moves = moves;
    this.expected = expected;
    this.actual = actual;
  }

  /** {@return the input, which has at least one move} */
  public Moves moves() {
    return moves;
  }

  /** {@return the right answer to it} */
  public long expected() {
    return expected;
  }

  /** {@return the solver's answer, or empty if the solver failed} */
  public OptionalLong actual() {
    return actual;
  }

  /** Returns the moves and both answers on one line. The wording may change between releases. */
  @Override
  public String toString() {
    return moves.stream()
            .limit(MOVES_PRINTED)
            .map(String::valueOf)
            .collect(Collectors.joining(", "))
        + (moves.size() > MOVES_PRINTED ? " and " + (moves.size() - MOVES_PRINTED) + " more" : "")
        + " should give "
        + expected
        + (actual.isPresent() ? ", not " + actual.getAsLong() : ", but the solver fails");
  }
}
