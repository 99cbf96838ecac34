/** The parts of {@code CompareTrackers}, which checks, weighs and times trackers. */
@NullMarked
package io.github.ropebridge.benchmarks.comparison;

import org.jspecify.annotations.NullMarked;
