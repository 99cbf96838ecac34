package io.github.ropebridge.tiles;

import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Direction;

/**
 * The bits of 32×32 cells, kept in 32 words of a slab.
 *
 * <p>Cell (x, y) is bit {@code x} of word {@code y + 2x}, both modulo 32. That skew gives every
 * step a different word from the last, so no load has to wait for the store before it.
 *
 * <p>A cell is packed into an {@code int}: its column lowest, its row from bit 8 and its word in
 * the top five bits. One addition then takes a step, and one test sees it leave the tile.
 */
public final class Tile {
  /** Larger tiles speed a puzzle up a little, but cost long paths more memory and time. */
  static final int BITS = 5;

  public static final int SIZE = 1 << BITS;

  private static final int MASK = SIZE - 1;
  private static final int ROW_SHIFT = 8;
  private static final int WORD_SHIFT = Integer.SIZE - BITS;
  private static final int OUTSIDE = SIZE | SIZE << ROW_SHIFT;
  private static final int[] STEPS = new int[8];

  static {
    for (Direction direction : Direction.values()) {
      STEPS[direction.ordinal()] = pack(direction.dx(), direction.dy());
    }
  }

  /** Takes a cell of a tile. */
  public interface CellAction {
    void accept(int x, int y);
  }

  /** Takes a tile: its top left cell, and where its words are. */
  public interface Action {
    void accept(int left, int top, int[] slab, int firstWord);
  }

  private Tile() {}

  /** Returns the area of the tiles that meet another. */
  public static Bounds around(Bounds area) {
    return new Bounds(
        area.minX() & ~MASK, area.minY() & ~MASK, area.maxX() | MASK, area.maxY() | MASK);
  }

  public static boolean onOneTile(int x, int y, int otherX, int otherY) {
    return ((x ^ otherX) | (y ^ otherY)) >>> BITS == 0;
  }

  public static int cell(int x, int y) {
    return pack(x & MASK, y & MASK);
  }

  private static int pack(int column, int row) {
    return column + (row << ROW_SHIFT) + ((row + 2 * column) << WORD_SHIFT);
  }

  public static int step(int cell, int ordinal) {
    return cell + STEPS[ordinal];
  }

  public static boolean isOutside(int cell) {
    return (cell & OUTSIDE) != 0;
  }

  /** Returns the column of a cell in or just outside a tile, given any column of that tile. */
  public static int x(int tileX, int cell) {
    return (tileX & ~MASK) + (byte) cell;
  }

  public static int y(int tileY, int cell) {
    return (tileY & ~MASK) + (byte) ((cell + 128) >> ROW_SHIFT);
  }

  /** A shift uses only the low five bits: the column. */
  public static void set(int[] slab, int firstWord, int cell) {
    slab[firstWord + (cell >>> WORD_SHIFT)] |= 1 << cell;
  }

  /** Clears a line of cells within the tile, and returns how many of them were set. */
  static int clear(int[] slab, int firstWord, int firstCell, int dx, int dy, int cells) {
    int step = pack(dx, dy);
    int cleared = 0;
    for (int i = 0, cell = firstCell; i < cells; i++, cell += step) {
      int index = firstWord + (cell >>> WORD_SHIFT);
      int bit = slab[index] & 1 << cell;
      slab[index] ^= bit;
      cleared += Integer.bitCount(bit);
    }
    return cleared;
  }

  /** Adds the cells of another tile, and returns how many of them are new. */
  public static int addAll(int[] slab, int firstWord, int[] other, int otherFirstWord) {
    int added = 0;
    for (int word = 0; word < SIZE; word++) {
      added += Integer.bitCount(other[otherFirstWord + word] & ~slab[firstWord + word]);
      slab[firstWord + word] |= other[otherFirstWord + word];
    }
    return added;
  }

  /** Returns 1 for a cell that is set and otherwise 0, so that counting needs no branch. */
  public static int bit(int[] slab, int firstWord, int cell) {
    return slab[firstWord + (cell >>> WORD_SHIFT)] >>> cell & 1;
  }

  public static void forEach(int[] slab, int firstWord, int left, int top, CellAction action) {
    for (int word = 0; word < SIZE; word++) {
      for (int bits = slab[firstWord + word]; bits != 0; bits &= bits - 1) {
        int column = Integer.numberOfTrailingZeros(bits);
        action.accept(left + column, top + ((word - 2 * column) & MASK));
      }
    }
  }
}
