package io.github.ropebridge.draw.text;

/** The styles of {@code Drawing.Style}, which this package cannot name without a cycle. */
public enum TextStyle {
  PUZZLE,
  PADDED
}
