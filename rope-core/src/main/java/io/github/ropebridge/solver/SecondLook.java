package io.github.ropebridge.solver;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.Reading.Position;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * Checks a verdict against what the solver printed for the user's own input.
 *
 * <p>The place of an answer is learnt on the short probes, and a long input can move it: progress
 * lines appear, "6081" is written "6 081", or "Part 2:" becomes "Part 2 (slow):".
 */
final class SecondLook {
  private final Samples samples;
  private final List<Sample> probes;
  private final Sample whole;

  SecondLook(Samples samples) {
    this.samples = samples;
    probes = samples.probes();
    whole = samples.whole();
  }

  /**
   * Tells whether a solver whose answer looks wrong may have given the right one after all.
   *
   * <pre>
   * Part 2 (slow): 2487    It may. The answer's old place now holds the 2 of the label.
   *
   * set size 2487          It has not. A number that is still in its place, and is labelled as the
   * Part 2: 2488           answer, is not excused by another line.
   * </pre>
   */
  boolean mayBeRight(Figure accused, int length) {
    Reading given = whole.read(accused.slot);
    boolean isLabelledInPlace =
        given != null && Claim.of(given) == Claim.LABELLED && !accused.hasShiftedIn(whole);
    if (!isLabelledInPlace) {
      return printsRightAnswer(length);
    }
    Digits right = new Digits(whole.answer(length));
    return isMoreOftenThanOnProbes(sample -> right.countIn(accused.linesIn(sample)));
  }

  /** Tells whether the right answer stands anywhere in the output, however it is grouped. */
  boolean printsRightAnswer(int length) {
    Digits right = new Digits(whole.answer(length));
    return isMoreOftenThanOnProbes(sample -> right.countIn(sample.printout().uncutLines));
  }

  /** What is printed for every input, like the 36 of "example: 36", is no answer to this one. */
  private boolean isMoreOftenThanOnProbes(ToLongFunction<Sample> count) {
    return count.applyAsLong(whole) > probes.stream().mapToLong(count).min().orElse(0);
  }

  /**
   * Lists the later numbers that may be the real answer, when a right number has no label.
   *
   * <pre>
   * 2487           This may be only a debugging line,
   * Total: 2488    and this near miss what the solver stands by.
   * </pre>
   *
   * @param taken the answers of all lengths, which are no near misses of each other
   */
  List<Figure> nearMisses(Figure answer, int length, Collection<Figure> taken) {
    Reading right = whole.read(answer.slot);
    if (right == null || Claim.of(right) == Claim.LABELLED) {
      return List.of();
    }
    Set<Position> takenPositions =
        taken.stream()
            .map(figure -> whole.read(figure.slot))
            .filter(Objects::nonNull)
            .map(Reading::position)
            .collect(Collectors.toSet());
    return Figure.printedFor(whole, samples).stream()
        .filter(figure -> isLaterAndNear(figure.reading, right))
        .filter(figure -> !takenPositions.contains(figure.reading.position()))
        .filter(figure -> figure.mayAnswer(length) && !countsSomethingElse(figure))
        .toList();
  }

  private static boolean isLaterAndNear(Reading number, Reading right) {
    double distance = Math.abs((double) number.value() / right.value() - 1);
    return number.isAfter(right) && distance > 0 && distance <= Figure.CLOSE;
  }

  /** Knows a year, a timing, a count of the moves or the head's cells, a log, and "2490 checks". */
  private boolean countsSomethingElse(Figure figure) {
    boolean isConstant = !probes.isEmpty() && figure.isAlways(figure.reading.value());
    return isConstant
        || !figure.isSteady()
        || figure.isAlways(Moves::size)
        || figure.isOfTheHead()
        || figure.isInLogOf(whole)
        || Claim.isCoordinate(figure.reading)
        || Claim.hasUnit(figure.reading);
  }
}
