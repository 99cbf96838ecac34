package io.github.ropebridge.draw;

/** The colours of a picture, by index. A new picture is all 0, which is the background. */
final class Palette {

  static final int EMPTY_CELL = 1;
  static final int START = 2;
  static final int ROPE = 3;
  static final int HEAD = 4;
  private static final int[] FIXED = {0x0f0f23, 0x1b1b35, 0x3ddc84, 0xffffff, 0xff4d4d};

  /** Trails shade from the first of these to the last, which the hindmost tracked knot gets. */
  private static final int[] TRAIL_SHADES = {0x3d6fd9, 0xb45fd0, 0xf2c14e};

  private final int trails;
  private final int trailColours;

  Palette(int trails) {
    this.trails = trails;
    this.trailColours = Math.min(trails, 256 - FIXED.length);
  }

  int ofTrail(int trail) {
    return FIXED.length + trail * trailColours / trails;
  }

  int[] rgb() {
    int[] rgb = new int[FIXED.length + trailColours];
    System.arraycopy(FIXED, 0, rgb, 0, FIXED.length);
    for (int i = 0; i < trailColours; i++) {
      double place = trailColours == 1 ? 2 : 2.0 * i / (trailColours - 1);
      int from = Math.min(1, (int) place);
      rgb[FIXED.length + i] = blend(TRAIL_SHADES[from], TRAIL_SHADES[from + 1], place - from);
    }
    return rgb;
  }

  private static int blend(int from, int to, double share) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      rgb |=
          (int) Math.round((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share)
              << shift;
    }
    return rgb;
  }
}
