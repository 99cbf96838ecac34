package io.github.ropebridge.segments;

/**
 * Tells whether there is room for an index, which the library can always do without.
 *
 * <p>Small objects fit into any gap, so they may take seven eighths of the free heap. A large array
 * needs its bytes in one piece, and under G1 arrays that took three quarters have found no place.
 * They may take two thirds. So 240 MB have room for 210 MB of objects, or 160 MB of arrays, or half
 * of each.
 *
 * @param freeBytes what is not in use, whether or not the JVM has claimed it yet
 */
public record Heap(long freeBytes) {
  /** Garbage counts as used, since asking for a collection would pause the whole host program. */
  public static Heap now() {
    Runtime jvm = Runtime.getRuntime();
    return new Heap(jvm.maxMemory() - jvm.totalMemory() + jvm.freeMemory());
  }

  public boolean hasRoomForObjects(long bytes) {
    return hasRoomFor(bytes, 0);
  }

  public boolean hasRoomForArrays(long bytes) {
    return hasRoomFor(0, bytes);
  }

  public boolean hasRoomFor(long bytesInObjects, long bytesInArrays) {
    return bytesInObjects * 8 / 7 + bytesInArrays * 3 / 2 <= freeBytes;
  }
}
