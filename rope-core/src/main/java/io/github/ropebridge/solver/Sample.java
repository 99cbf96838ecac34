package io.github.ropebridge.solver;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.moves.Moves;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An input, what the solver made of it, and the right answers. */
final class Sample {
  final Moves moves;
  final Run run;

  private final FollowRule rule;
  private final Function<Moves, Run> solver;
  private final Map<Integer, Long> answers = new HashMap<>();
  private @Nullable Run secondRun;

  Sample(Moves moves, FollowRule rule, Function<Moves, Run> solver) {
    this.moves = moves;
    this.rule = rule;
    this.solver = solver;
    this.run = solver.apply(moves);
  }

  static long answer(Moves moves, FollowRule rule, int length) {
    return RopeBridge.ofKnots(length).rule(rule).simulate(moves).tailVisits().count();
  }

  long answer(int length) {
    return answers.computeIfAbsent(length, unknown -> answer(moves, rule, length));
  }

  Printout.@Nullable Reading read(Printout.Slot slot) {
    return run.printout().read(slot);
  }

  boolean isRight(Printout.Slot slot, int length) {
    Printout.Reading reading = read(slot);
    return reading != null && reading.value() == answer(length);
  }

  /** Tells how far a number is from the right answer, as a share of it and at most a half. */
  double error(Printout.Slot slot, int length) {
    Printout.Reading reading = read(slot);
    return reading == null
        ? 0.5
        : Math.min(0.5, Math.abs((double) reading.value() / answer(length) - 1));
  }

  /** Tells whether a second run prints the same number, which a timing seldom does. */
  boolean isSteady(Printout.Slot slot) {
    if (secondRun == null) {
      secondRun = solver.apply(moves);
    }
    Printout.Reading first = read(slot);
    Printout.Reading second = secondRun.printout().read(slot);
    return first != null && second != null && first.value() == second.value();
  }
}
