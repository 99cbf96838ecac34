/** Commands for the system's shell, and names that its locale cannot spell. Not exported. */
@NullMarked
package io.github.ropebridge.shell;

import org.jspecify.annotations.NullMarked;
