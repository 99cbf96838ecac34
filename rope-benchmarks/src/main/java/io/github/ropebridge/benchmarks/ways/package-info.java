/** Small programs that call the library in the ways that its caches and budgets serve worst. */
@NullMarked
package io.github.ropebridge.benchmarks.ways;

import org.jspecify.annotations.NullMarked;
