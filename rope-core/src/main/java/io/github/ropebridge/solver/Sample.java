package io.github.ropebridge.solver;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.moves.Moves;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToLongFunction;

/**
 * An input, its right answers by rope length, and what the solver printed for it.
 *
 * @param again the printout of a second run, or the first if there was only one
 */
record Sample(Moves moves, IntToLongFunction answers, Printout printout, Printout again) {
  static Sample of(Moves moves, FollowRule rule, Printout printout) {
    Map<Integer, Long> known = new HashMap<>();
    return new Sample(
        moves, n -> known.computeIfAbsent(n, length -> answer(moves, rule, n)), printout, printout);
  }

  static long answer(Moves moves, FollowRule rule, int length) {
    return RopeBridge.ofKnots(length).rule(rule).simulate(moves).tailVisits().count();
  }

  long answer(int length) {
    return answers.applyAsLong(length);
  }

  Sample withSecondRun(Printout second) {
    return new Sample(moves, answers, printout, second);
  }

  boolean isRight(Printout.Slot slot, int length) {
    return printout.valueAt(slot) == answer(length);
  }
}
