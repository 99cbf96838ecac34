/** The JMH benchmarks, and the two commands that compare trackers and builds. */
@NullMarked
package io.github.ropebridge.benchmarks;

import org.jspecify.annotations.NullMarked;
