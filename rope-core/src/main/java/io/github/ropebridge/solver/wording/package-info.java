/** Puts what a trial has found into sentences. Not exported. */
@NullMarked
package io.github.ropebridge.solver.wording;

import org.jspecify.annotations.NullMarked;
