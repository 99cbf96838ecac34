/** Making a failing list of moves small. Not exported. */
@NullMarked
package io.github.ropebridge.shrinking;

import org.jspecify.annotations.NullMarked;
