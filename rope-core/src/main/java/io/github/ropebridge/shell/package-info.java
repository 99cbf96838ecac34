/**
 * The system's shell, which runs solvers and answers questions about the terminal. Not exported.
 */
@NullMarked
package io.github.ropebridge.shell;

import org.jspecify.annotations.NullMarked;
