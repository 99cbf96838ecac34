/** Reads what a program printed: its numbers, their labels, and why it crashed. Not exported. */
@NullMarked
package io.github.ropebridge.solver.output;

import org.jspecify.annotations.NullMarked;
