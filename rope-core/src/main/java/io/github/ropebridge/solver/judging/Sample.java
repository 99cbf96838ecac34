package io.github.ropebridge.solver.judging;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.output.Printout;
import java.util.HashMap;
import java.util.Map;

/** An input, its right answers, and what the solver printed for it in one or two runs. */
public final class Sample {
  public final Moves moves;
  public final Printout printout;

  /** The first printout again, until there is a second run. */
  final Printout secondPrintout;

  private final FollowRule rule;
  private final Map<Integer, Long> answersByLength = new HashMap<>();

  public Sample(Moves moves, FollowRule rule, Printout printout) {
    this(moves, rule, printout, printout);
  }

  private Sample(Moves moves, FollowRule rule, Printout printout, Printout secondPrintout) {
    this.moves = moves;
    this.rule = rule;
    this.printout = printout;
    this.secondPrintout = secondPrintout;
  }

  public Sample withSecondRun(Printout second) {
    return new Sample(moves, rule, printout, second);
  }

  static long answer(Moves moves, FollowRule rule, int length) {
    return RopeBridge.ofKnots(length).rule(rule).simulate(moves).tailVisits().count();
  }

  boolean printsRightAnswer(int length) {
    return printout.lastLineWith(answer(length)).isPresent();
  }

  long answer(int length) {
    return answersByLength.computeIfAbsent(length, unknown -> answer(moves, rule, length));
  }
}
