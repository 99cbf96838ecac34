package io.github.ropebridge.benchmarks.comparison;

import java.util.OptionalDouble;

/**
 * One tracker's figures on one path, for each distinct cell.
 *
 * @param error JMH's 99.9% interval. A quick run has none, since one fork cannot show how forks
 *     differ
 */
public record TrackerScore(String tracker, double nanos, OptionalDouble error, double bytes) {
  /** Quick runs of one tracker differ by up to about this factor on a shared machine. */
  static final int QUICK_NOISE = 2;

  /** Tells whether either tracker may be the faster. */
  boolean isTooCloseTo(TrackerScore other) {
    if (error.isEmpty() || other.error.isEmpty()) {
      return Math.max(nanos, other.nanos) <= QUICK_NOISE * Math.min(nanos, other.nanos);
    }
    return Math.abs(nanos - other.nanos) <= error.getAsDouble() + other.error.getAsDouble();
  }

  boolean isClearlyFasterThan(TrackerScore other) {
    return nanos < other.nanos && !isTooCloseTo(other);
  }
}
