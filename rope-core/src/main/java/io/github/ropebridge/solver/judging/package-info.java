/** Decides which printed number is the answer, and what is wrong with a solver. Not exported. */
@NullMarked
package io.github.ropebridge.solver.judging;

import org.jspecify.annotations.NullMarked;
