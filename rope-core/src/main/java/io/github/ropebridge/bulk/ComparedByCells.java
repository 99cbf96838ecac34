package io.github.ropebridge.bulk;

/**
 * Marks the sets that the library makes, which equal each other if their cells do. A user's own set
 * would not answer in kind, so it equals none of them.
 */
public interface ComparedByCells {}
