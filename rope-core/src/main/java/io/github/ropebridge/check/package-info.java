/** Checks of your own rule, tracker or solver. They need no test framework. */
@NullMarked
package io.github.ropebridge.check;

import org.jspecify.annotations.NullMarked;
