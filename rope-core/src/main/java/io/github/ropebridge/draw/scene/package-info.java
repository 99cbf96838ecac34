/** The run that a drawing shows, and its replay. Not exported. */
@NullMarked
package io.github.ropebridge.draw.scene;

import org.jspecify.annotations.NullMarked;
