package io.github.ropebridge.solver.judging;

import io.github.ropebridge.solver.output.PrintedNumber;
import java.util.OptionalInt;

/**
 * The number that a solver gave for one rope length, beside the right one.
 *
 * @param rightFor another length whose answers it gives on every input, if there is one
 */
public record Verdict(int length, long answer, PrintedNumber given, OptionalInt rightFor) {
  public boolean isRight() {
    return given.value() == answer;
  }
}
