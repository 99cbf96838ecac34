package io.github.ropebridge.check;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.moves.Moves;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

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
  private final @Nullable Throwable failure;

  Counterexample(Moves moves, long expected, long actual) {
    this(moves, expected, OptionalLong.of(actual), null);
  }

  Counterexample(Moves moves, long expected, Throwable failure) {
    this(moves, expected, OptionalLong.empty(), failure);
  }

  private Counterexample(
      Moves moves, long expected, OptionalLong actual, @Nullable Throwable failure) {
    this.moves = moves;
    this.expected = expected;
    this.actual = actual;
    this.failure = failure;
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

  /** {@return what the solver threw on this input, or empty if it gave an answer} */
  public Optional<Throwable> failure() {
    return Optional.ofNullable(failure);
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
        + (actual.isPresent()
            ? ", not " + actual.getAsLong()
            : ", but the solver fails with " + Wording.harmless(String.valueOf(failure)));
  }
}
