/** Runs a user's program, and leaves their files and processes as they were. Not exported. */
@NullMarked
package io.github.ropebridge.solver.running;

import org.jspecify.annotations.NullMarked;
