/** Phrases that messages and summaries share. Not exported. */
@NullMarked
package io.github.ropebridge.messages;

import org.jspecify.annotations.NullMarked;
