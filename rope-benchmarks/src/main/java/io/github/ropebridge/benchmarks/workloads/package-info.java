/** Seeded moves, and the work that more than one benchmark does on them. */
@NullMarked
package io.github.ropebridge.benchmarks.workloads;

import org.jspecify.annotations.NullMarked;
