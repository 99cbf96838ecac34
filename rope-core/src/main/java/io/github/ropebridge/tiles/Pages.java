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
  public static final Bounds PLANE =
      new Bounds(Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);
  private static final int PAGE_BITS = 8;
  public static final int PAGE_SIZE = 1 << PAGE_BITS;
  private static final int TILES_ACROSS = PAGE_SIZE / Tile.SIZE;

  /** A bit for each entry in the first column of a directory. */
  private static final long FIRST_COLUMN = 0x0101010101010101L;

  private final Slabs slabs = new Slabs();
  private int[] table = new int[4];
  private long[] keys = new long[2];
  private int[] directories = new int[2];

  /**
   * By page, a bit for each entry, so that listing a sparse page does not read its whole directory.
   */
  private long[] entriesInUse = new long[2];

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

  /** Enters the handle of a cell's new tile. */
  public void setTile(int page, int x, int y, int tile) {
    directory(page)[firstEntry(page) + entry(x, y)] = tile;
    entriesInUse[page] |= 1L << entry(x, y);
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
    return boundsAround((int) (keys[page] >> 32) << PAGE_BITS, (int) keys[page] << PAGE_BITS);
  }

  /** Returns the area of the page that a cell is on. */
  public static Bounds boundsAround(int x, int y) {
    int withinPage = PAGE_SIZE - 1;
    return new Bounds(x & ~withinPage, y & ~withinPage, x | withinPage, y | withinPage);
  }

  /** Returns the smallest area that holds a page's tiles. */
  public Bounds aroundTiles(int page) {
    long entries = entriesInUse[page];
    int columns = 0;
    for (long rows = entries; rows != 0; rows >>>= TILES_ACROSS) {
      columns |= (int) rows & 0xff;
    }
    Bounds all = bounds(page);
    return new Bounds(
        all.minX() + Integer.numberOfTrailingZeros(columns) * Tile.SIZE,
        all.minY() + Long.numberOfTrailingZeros(entries) / TILES_ACROSS * Tile.SIZE,
        all.maxX() - Integer.numberOfLeadingZeros(columns << 24) * Tile.SIZE,
        all.maxY() - Long.numberOfLeadingZeros(entries) / TILES_ACROSS * Tile.SIZE);
  }

  /** Passes on the tiles that meet an area, and returns how many pages and tiles it looked for. */
  public long forEachTile(Bounds area, Slabs tiles, Tile.Action action) {
    int left = area.minX() >> PAGE_BITS;
    int right = area.maxX() >> PAGE_BITS;
    int top = area.minY() >> PAGE_BITS;
    int bottom = area.maxY() >> PAGE_BITS;
    long lookups = 0;
    if ((right - left + 1L) * (bottom - top + 1L) > count) {
      for (int page = 1; page <= count; page++) {
        lookups += 1 + forEachTileOn(page, area, tiles, action);
      }
      return lookups;
    }
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++, lookups++) {
        int page = find(column << PAGE_BITS, row << PAGE_BITS);
        lookups += page == NONE ? 0 : forEachTileOn(page, area, tiles, action);
      }
    }
    return lookups;
  }

  private int forEachTileOn(int page, Bounds area, Slabs tiles, Tile.Action action) {
    int x = (int) (keys[page] >> 32) << PAGE_BITS;
    int y = (int) keys[page] << PAGE_BITS;
    int left = Math.max(x, area.minX());
    int top = Math.max(y, area.minY());
    int right = Math.min(x + (PAGE_SIZE - 1), area.maxX());
    int bottom = Math.min(y + (PAGE_SIZE - 1), area.maxY());
    if (left > right || top > bottom) {
      return 0;
    }
    long columns = bits(entry(left, 0), entry(right, 0)) * FIRST_COLUMN;
    long found = entriesInUse[page] & columns & bits(entry(left, top), entry(right, bottom));
    for (long rest = found; rest != 0; rest &= rest - 1) {
      int entry = Long.numberOfTrailingZeros(rest);
      int tile = directory(page)[firstEntry(page) + entry];
      action.accept(
          x + entry % TILES_ACROSS * Tile.SIZE,
          y + entry / TILES_ACROSS * Tile.SIZE,
          tiles.array(tile),
          Slabs.offset(tile));
    }
    return Long.bitCount(found);
  }

  private static long bits(int first, int last) {
    return (2L << last) - (1L << first);
  }

  /** Clears a line, a tile or an absent page at a time, and returns how many cells were set. */
  public int clear(int x, int y, int dx, int dy, int length, Slabs tiles) {
    int cleared = 0;
    for (int left = length; left > 0; ) {
      int page = find(x, y);
      int side = page == NONE ? PAGE_SIZE : Tile.SIZE;
      int cells = Math.min(left, Math.min(toEdge(x, dx, side), toEdge(y, dy, side)));
      int tile = page == NONE ? NONE : tile(page, x, y);
      if (tile != NONE) {
        cleared +=
            Tile.clear(tiles.array(tile), Slabs.offset(tile), Tile.cell(x, y), dx, dy, cells);
      }
      x += cells * dx;
      y += cells * dy;
      left -= cells;
    }
    return cleared;
  }

  /** Counts the cells from a coordinate to the edge of its tile or page, itself included. */
  private static int toEdge(int coordinate, int sign, int side) {
    int offset = coordinate & (side - 1);
    return sign == 0 ? side : sign > 0 ? side - offset : 1 + offset;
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
    entriesInUse = Arrays.copyOf(entriesInUse, capacity);
    table = new int[2 * capacity];
    for (int page = 1; page <= count; page++) {
      table[slotOf(keys[page])] = page;
    }
  }
}
