/** Encoding pictures, and saving them whole or not at all. Not exported. */
@NullMarked
package io.github.ropebridge.draw.files;

import org.jspecify.annotations.NullMarked;
