/** Drawings as pixels. Not exported. */
@NullMarked
package io.github.ropebridge.draw.pixels;

import org.jspecify.annotations.NullMarked;
