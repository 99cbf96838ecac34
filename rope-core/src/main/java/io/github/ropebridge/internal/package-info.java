/** Small parts that several packages share. Not exported, and not for use by programs. */
@NullMarked
package io.github.ropebridge.internal;

import org.jspecify.annotations.NullMarked;
