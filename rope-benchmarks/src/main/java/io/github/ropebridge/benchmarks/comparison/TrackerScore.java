package io.github.ropebridge.benchmarks.comparison;

/** One tracker's figures on one path, for each distinct cell. The error is JMH's 99.9% interval. */
public record TrackerScore(String tracker, double nanos, double error, double bytes) {
  /** Tells whether the two intervals overlap, so that either tracker may be the faster. */
  boolean isTooCloseTo(TrackerScore other) {
    return Math.abs(nanos - other.nanos) <= error + other.error;
  }
}
