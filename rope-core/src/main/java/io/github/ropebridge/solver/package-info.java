/**
 * The trial of a user's solver, for {@code --solver}. Not exported, and not for use by programs.
 */
@NullMarked
package io.github.ropebridge.solver;

import org.jspecify.annotations.NullMarked;
