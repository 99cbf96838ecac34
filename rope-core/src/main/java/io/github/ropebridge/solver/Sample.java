package io.github.ropebridge.solver;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.moves.Moves;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * An input, its right answers by rope length, and what the solver printed for it.
 *
 * @param again the printout of a second run, or the first if there was only one
 */
record Sample(Moves moves, IntToLongFunction answers, Printout printout, Printout again) {
  /** Each right answer is worked out when it is first asked for. */
  static Sample of(Moves moves, FollowRule rule, Printout printout) {
    Map<Integer, Long> known = new HashMap<>();
    IntToLongFunction answers =
        length -> known.computeIfAbsent(length, unknown -> answer(moves, rule, length));
    return new Sample(moves, answers, printout, printout);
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

  @Nullable Reading read(Slot slot) {
    return printout.numbers().read(slot);
  }

  long valueAt(Slot slot) {
    return printout.valueAt(slot);
  }

  /** Counts the printed numbers that are of the same kind as the one in a slot. */
  int countLike(Slot slot) {
    return printout.numbers().count(slot.kind());
  }

  boolean isRight(Slot slot, int length) {
    return valueAt(slot) == answer(length);
  }
}
