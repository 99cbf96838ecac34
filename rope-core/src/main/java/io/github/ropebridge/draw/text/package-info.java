/** Drawings as text. Not exported. */
@NullMarked
package io.github.ropebridge.draw.text;

import org.jspecify.annotations.NullMarked;
