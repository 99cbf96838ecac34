/** Reads what a program printed: its numbers and their labels. Not exported. */
@NullMarked
package io.github.ropebridge.solver.output;

import org.jspecify.annotations.NullMarked;
