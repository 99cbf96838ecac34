/**
 * Interfaces that mark a set as built in, give its size in bytes and copy it whole. Not exported.
 */
@NullMarked
package io.github.ropebridge.bulk;

import org.jspecify.annotations.NullMarked;
