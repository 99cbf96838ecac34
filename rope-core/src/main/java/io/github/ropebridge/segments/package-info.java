/**
 * Straight runs of cells, and the indexes that find and count them. Not exported, and not for use
 * by programs.
 */
@NullMarked
package io.github.ropebridge.segments;

import org.jspecify.annotations.NullMarked;
