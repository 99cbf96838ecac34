/** How the library knows a built-in set, and reads it by its tiles and runs. Not exported. */
@NullMarked
package io.github.ropebridge.bulk;

import org.jspecify.annotations.NullMarked;
