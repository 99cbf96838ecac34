package io.github.ropebridge.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A stream that keeps the first bytes that are read through it.
 *
 * <p>It reads nothing ahead, so an endless stream of bad lines is refused at the first of them.
 */
final class KeptBytes extends InputStream {
  private final InputStream source;
  private final int limit;
  private final List<byte[]> pieces = new ArrayList<>();
  private int size;

  KeptBytes(InputStream source, int limit) {
    this.source = source;
    this.limit = limit;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = source.read(into, offset, length);
    int toKeep = Math.min(count, limit - size);
    if (toKeep > 0) {
      pieces.add(Arrays.copyOfRange(into, offset, offset + toKeep));
      size += toKeep;
    }
    return count;
  }

  byte[] toArray() {
    ByteBuffer all = ByteBuffer.allocate(size);
    for (byte[] piece : pieces) {
      all.put(piece);
    }
    return all.array();
  }
}
