/** The sequences of calls with which {@code TrackerContract} tests a tracker. Not exported. */
@NullMarked
package io.github.ropebridge.check.calls;

import org.jspecify.annotations.NullMarked;
