package io.github.ropebridge.check;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.shrinking.Shrinker;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Finds small inputs on which a solver is wrong. */
final class Counterexamples {
  private static final int RANDOM_INPUTS = 40;

  /** Keeps each random input quick to try, as steps times knots. */
  private static final long MAX_WORK = 200_000;

  private final RopeBridge reference;

  /** Takes a bridge that tracks its tail. */
  Counterexamples(RopeBridge reference) {
    this.reference = reference;
  }

  /** Returns a small input on which a solver is wrong, or null if it is right on these moves. */
  @Nullable Counterexample shrink(Moves moves, ToLongFunction<Moves> solver) {
    Counterexample first = check(moves, answerTo(moves), solver);
    return first == null ? null : shrink(first, solver, found -> true);
  }

  private Counterexample shrink(
      Counterexample first, ToLongFunction<Moves> solver, Predicate<Counterexample> isUseful) {
    Counterexample[] smallest = {first};
    Shrinker.shrink(
        first.moves(),
        input -> {
          Counterexample found = check(input, solver);
          if (found == null || !isUseful.test(found)) {
            return false;
          }
          smallest[0] = found;
          return true;
        },
        runs -> true);
    return smallest[0];
  }

  /**
   * Gives a suspect an input on which as few of the others as possible come to its number. They all
   * agree on the user's moves, so random inputs are tried too.
   */
  Mistake confirm(KnownMistakes.Entry suspect, List<KnownMistakes.Entry> suspects, Moves moves) {
    Rope start = reference.initialRope();
    ToLongFunction<Moves> solver = input -> suspect.solver().count(start, input);
    Function<Counterexample, List<String>> alike =
        example ->
            suspects.stream()
                .filter(other -> !other.name().equals(suspect.name()))
                .filter(
                    other ->
                        other.solver().count(start, example.moves())
                            == example.actual().orElseThrow())
                .map(KnownMistakes.Entry::name)
                .distinct()
                .toList();
    Counterexample best = requireNonNull(shrink(moves, solver));
    int fewest = alike.apply(best).size();
    Random random = new Random(9);
    for (int i = 0; i < RANDOM_INPUTS && fewest > 0; i++) {
      Moves input = wander(random, 4 + i * i / 2, Math.max(20, 2 * start.knots().size()));
      Counterexample found =
          input.totalSteps() * start.knots().size() > MAX_WORK ? null : check(input, solver);
      if (found != null && alike.apply(found).size() < fewest) {
        int most = alike.apply(found).size();
        best = shrink(found, solver, small -> alike.apply(small).size() <= most);
        fewest = alike.apply(best).size();
      }
    }
    return new Mistake(suspect, best, alike.apply(best));
  }

  private static Moves wander(Random random, int size, int longest) {
    List<Move> moves = new ArrayList<>();
    while (moves.size() < size) {
      moves.add(new Move(Direction.values()[random.nextInt(4)], 1 + random.nextInt(longest)));
    }
    return Moves.copyOf(moves);
  }

  private @Nullable Counterexample check(Moves input, ToLongFunction<Moves> solver) {
    long expected;
    try {
      expected = answerTo(input);
    } catch (IllegalArgumentException | IllegalStateException | ArithmeticException noAnswer) {
      return null; // On these moves, the rope leaves the plane or its rule fails.
    }
    return check(input, expected, solver);
  }

  private static @Nullable Counterexample check(
      Moves input, long expected, ToLongFunction<Moves> solver) {
    try {
      long actual = solver.applyAsLong(input);
      return actual == expected ? null : new Counterexample(input, expected, actual);
    } catch (Exception | AssertionError | VirtualMachineError failure) {
      return new Counterexample(input, expected, failure);
    }
  }

  private long answerTo(Moves input) {
    return reference.simulate(input).tailVisits().count();
  }
}
