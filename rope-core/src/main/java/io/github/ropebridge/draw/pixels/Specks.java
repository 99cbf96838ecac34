package io.github.ropebridge.draw.pixels;

import io.github.ropebridge.draw.raster.Raster;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Finds the dots of one layer that stand alone or nearly so, like the crossing of two wires. In a
 * picture that is scaled down, each would be one pixel in a million, and so is painted larger.
 */
public final class Specks {
  /** Dots that touch are a shape of their own, such as a line, once there are more than this. */
  private static final int MAX_TOUCHING = 6;

  /** More specks than this are seen by their number, and would blot out the rest if enlarged. */
  private static final int MAX_PER_LAYER = 2_000;

  /** A place on the raster, and the layer that has it. */
  public record Dot(int layer, int column, int row) {}

  private final Raster raster;
  private final int layer;

  /** The layer's dots that are in no group yet, numbered as the raster numbers them. */
  private final BitSet ungrouped;

  private Specks(Raster raster, int layer) {
    this.raster = raster;
    this.layer = layer;
    ungrouped = raster.takeChangedDots();
  }

  /**
   * Must follow the marking of each layer, since it takes the dots that have changed for that
   * layer's.
   */
  public static List<Dot> findIn(Raster raster, int layer) {
    return new Specks(raster, layer).find();
  }

  private List<Dot> find() {
    List<Dot> specks = new ArrayList<>();
    for (int dot = ungrouped.nextSetBit(0); dot >= 0; dot = ungrouped.nextSetBit(dot)) {
      List<Dot> group = takeGroupOf(dot);
      if (group.size() <= MAX_TOUCHING) {
        specks.addAll(group);
      }
      if (specks.size() > MAX_PER_LAYER) {
        return List.of();
      }
    }
    return specks;
  }

  /** Spreads from a dot to all that touch it. Of a large group it returns just one too many. */
  private List<Dot> takeGroupOf(int first) {
    List<Dot> group = new ArrayList<>();
    Deque<Dot> edge = new ArrayDeque<>();
    take(first % raster.width, first / raster.width, edge);
    while (!edge.isEmpty()) {
      Dot dot = edge.remove();
      if (group.size() <= MAX_TOUCHING) {
        group.add(dot);
      }
      for (int row = dot.row - 1; row <= dot.row + 1; row++) {
        for (int column = dot.column - 1; column <= dot.column + 1; column++) {
          take(column, row, edge);
        }
      }
    }
    return group;
  }

  private void take(int column, int row, Deque<Dot> edge) {
    boolean isInside = 0 <= column && column < raster.width && 0 <= row && row < raster.height;
    int dot = row * raster.width + column;
    if (isInside && ungrouped.get(dot)) {
      ungrouped.clear(dot);
      edge.add(new Dot(layer, column, row));
    }
  }
}
