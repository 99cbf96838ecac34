package io.github.ropebridge.draw.pixels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The colours of a picture, by index. A new picture is all 0, which is the background. A higher
 * layer never has a lower index.
 */
public final class Palette {
  public static final int EMPTY_CELL = 1;
  static final int START = 2;
  static final int ROPE = 3;
  public static final int HEAD = 4;
  private static final int[] FIXED = {0x0f0f23, 0x1b1b35, 0x3ddc84, 0xffffff, 0xff4d4d};

  /** An index is one byte, so past this many layers neighbours share a colour. */
  private static final int MAX_LAYER_COLOURS = 256 - FIXED.length;

  /** Trails shade from the first of these to the last, which the hindmost tracked knot gets. */
  private static final int[] TRAIL_SHADES = {0x3d6fd9, 0xb45fd0, 0xf2c14e};

  /** Blue, orange, white, green, magenta, yellow, cyan and red. */
  private static final int[] FIRST_DISTINCT = {
    0x3d6fd9, 0xf28e2b, 0xffffff, 0x2ecc40, 0xf040d0, 0xffee33, 0x33e0f0, 0xd62728
  };

  /** The values of red, green and blue from which further distinct colours are mixed. */
  private static final int[] LEVELS = {0x30, 0x53, 0x75, 0x98, 0xba, 0xdd, 0xff};

  private final int layers;
  private final int[] layerColours;

  private Palette(int layers, int[] layerColours) {
    this.layers = layers;
    this.layerColours = layerColours;
  }

  /** For the trails of a rope, whose colours show their order. */
  public static Palette shaded(int trails) {
    int[] colours = new int[Math.min(trails, MAX_LAYER_COLOURS)];
    for (int i = 0; i < colours.length; i++) {
      double place = colours.length == 1 ? 2 : 2.0 * i / (colours.length - 1);
      int from = Math.min(1, (int) place);
      colours[i] = blend(TRAIL_SHADES[from], TRAIL_SHADES[from + 1], place - from);
    }
    return new Palette(trails, colours);
  }

  /** For unrelated sets. After the first few, each colour is the furthest from all before it. */
  public static Palette distinct(int layers) {
    int[] colours = Arrays.copyOf(FIRST_DISTINCT, Math.min(layers, MAX_LAYER_COLOURS));
    for (int i = FIRST_DISTINCT.length; i < colours.length; i++) {
      int[] earlier = Arrays.copyOf(colours, i);
      colours[i] =
          Collections.max(mixes(), Comparator.comparingInt(mix -> clearance(mix, earlier)));
    }
    return new Palette(layers, colours);
  }

  public int ofLayer(int layer) {
    return FIXED.length + layer * layerColours.length / layers;
  }

  public int[] rgb() {
    int[] rgb = Arrays.copyOf(FIXED, FIXED.length + layerColours.length);
    System.arraycopy(layerColours, 0, rgb, FIXED.length, layerColours.length);
    return rgb;
  }

  private static List<Integer> mixes() {
    List<Integer> mixes = new ArrayList<>();
    for (int red : LEVELS) {
      for (int green : LEVELS) {
        for (int blue : LEVELS) {
          mixes.add(red << 16 | green << 8 | blue);
        }
      }
    }
    return mixes;
  }

  /** Measures how far a colour is from the nearest of some others, or from an empty cell's. */
  private static int clearance(int colour, int[] others) {
    int least = squaredDistance(colour, FIXED[EMPTY_CELL]);
    for (int other : others) {
      least = Math.min(least, squaredDistance(colour, other));
    }
    return least;
  }

  private static int squaredDistance(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int difference = (one >> shift & 0xff) - (other >> shift & 0xff);
      sum += difference * difference;
    }
    return sum;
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
