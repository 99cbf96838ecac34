package io.github.ropebridge.draw.scene;

/** How quickly an animation plays, in a terminal and in a GIF alike. */
public final class Pace {
  private static final long SHORTEST_FRAME_MILLIS = 40;
  private static final long LONGEST_FRAME_MILLIS = 300;
  private static final long SHORT_CLIP_MILLIS = 10_000;

  private Pace() {}

  /** Returns how long each frame shows. A run of few steps is slowed down to fill a short clip. */
  public static long frameMillis(long steps) {
    return Math.max(
        SHORTEST_FRAME_MILLIS, Math.min(LONGEST_FRAME_MILLIS, SHORT_CLIP_MILLIS / (steps + 1)));
  }
}
