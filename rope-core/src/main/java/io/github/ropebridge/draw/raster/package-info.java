/**
 * Cells marked in layers on a grid of dots, from which text and pictures are made. Not exported.
 */
@NullMarked
package io.github.ropebridge.draw.raster;

import org.jspecify.annotations.NullMarked;
