package io.github.ropebridge.tiles;

import io.github.ropebridge.model.Bounds;
import java.util.Arrays;

/**
 * Finds the 32×32 tile that holds a cell.
 *
 * <p>A hash table numbers the 256×256 pages from 1, and each page has a directory of its 64 tiles.
 * A path mostly stays on its page, so it seldom hashes, and the table stays small enough to cache.
 */
public final class Pages {
  public static final int NONE = 0;
  private static final int PAGE_BITS = 8;
  public static final int PAGE_SIZE = 1 << PAGE_BITS;
  private static final int TILES_ACROSS = PAGE_SIZE / Tile.SIZE;

  private final Slabs slabs = new Slabs();
  private int[] table = new int[4];
  private long[] keys = new long[2];
  private int[] directories = new int[2];
  private int count;

  public int count() {
    return count;
  }

  public long bytes() {
    return slabs.bytes();
  }

  public int find(int x, int y) {
    return table[slotOf(key(x, y))];
  }

  /** Finds or adds a cell's page. */
  public int open(int x, int y) {
    int page = find(x, y);
    return page == NONE ? add(key(x, y)) : page;
  }

  /** Returns the handle of a cell's tile, or NONE. */
  public int tile(int page, int x, int y) {
    return directory(page)[firstEntry(page) + entry(x, y)];
  }

  /** Returns the slab that holds a page's directory of tiles. */
  public int[] directory(int page) {
    return slabs.array(directories[page]);
  }

  public int firstEntry(int page) {
    return Slabs.offset(directories[page]);
  }

  public static boolean onOnePage(int x, int y, int otherX, int otherY) {
    return ((x ^ otherX) | (y ^ otherY)) >>> PAGE_BITS == 0;
  }

  public Bounds bounds(int page) {
    int x = (int) (keys[page] >> 32) << PAGE_BITS;
    int y = (int) keys[page] << PAGE_BITS;
    return new Bounds(x, y, x + (PAGE_SIZE - 1), y + (PAGE_SIZE - 1));
  }

  /** Returns the place of a cell's tile in its directory. */
  public static int entry(int x, int y) {
    int column = (x >> Tile.BITS) & (TILES_ACROSS - 1);
    int row = (y >> Tile.BITS) & (TILES_ACROSS - 1);
    return row * TILES_ACROSS + column;
  }

  private static long key(int x, int y) {
    return (long) (x >> PAGE_BITS) << 32 | (y >>> PAGE_BITS);
  }

  private int slotOf(long key) {
    int mask = table.length - 1;
    int slot = (int) ((key * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(mask));
    while (table[slot] != NONE && keys[table[slot]] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private int add(long key) {
    if (count + 1 == keys.length) {
      grow();
    }
    int page = ++count;
    keys[page] = key;
    directories[page] = slabs.allocate(TILES_ACROSS * TILES_ACROSS);
    table[slotOf(key)] = page;
    return page;
  }

  private void grow() {
    int capacity = 2 * keys.length;
    keys = Arrays.copyOf(keys, capacity);
    directories = Arrays.copyOf(directories, capacity);
    table = new int[2 * capacity];
    for (int page = 1; page <= count; page++) {
      table[slotOf(keys[page])] = page;
    }
  }
}
