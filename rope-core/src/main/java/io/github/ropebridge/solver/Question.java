package io.github.ropebridge.solver;

import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.solver.judging.Verdict;
import java.util.List;
import java.util.Map;

/**
 * What a trial is to find out.
 *
 * @param lengths the ropes that the solver should simulate, each once
 * @param namedAnswers by length, the numbers that the user takes for their answers, or none
 */
public record Question(FollowRule rule, List<Integer> lengths, Map<Integer, Long> namedAnswers) {
  /** Tells whether every length has a verdict, and none is wrong. */
  boolean isAnsweredRightBy(List<Verdict> verdicts) {
    return verdicts.stream().filter(Verdict::isRight).count() == lengths.size();
  }
}
