/** Cells as bits, in tiles and pages. Not exported, and not for use by programs. */
@NullMarked
package io.github.ropebridge.tiles;

import org.jspecify.annotations.NullMarked;
