package io.github.ropebridge.benchmarks.comparison;

/** One tracker's figures on one path, for each distinct cell. The error is JMH's 99.9% interval. */
public record TrackerScore(String tracker, double nanos, double error, double bytes) {}
