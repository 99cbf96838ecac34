/** How the library reads a built-in set by its tiles and runs. Not exported. */
@NullMarked
package io.github.ropebridge.bulk;

import org.jspecify.annotations.NullMarked;
