/** Solvers and sets as people write them without this library. */
@NullMarked
package io.github.ropebridge.benchmarks.baselines;

import org.jspecify.annotations.NullMarked;
