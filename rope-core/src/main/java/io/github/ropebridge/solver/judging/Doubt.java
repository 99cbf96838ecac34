package io.github.ropebridge.solver.judging;

import io.github.ropebridge.solver.output.PrintedNumber;
import java.util.List;
import java.util.Set;

/**
 * Why some rope lengths have no verdict.
 *
 * @param lengths those that have none
 * @param rivals the printed numbers that may be their answers, in order
 * @param answeredLengths those for which the solver does print an answer, asked about or not
 */
public record Doubt(
    List<Integer> lengths, List<PrintedNumber> rivals, Set<Integer> answeredLengths) {}
