package io.github.ropebridge.moves;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.messages.TextLimit;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;

/**
 * A place in a text of any length, seen through a fixed window.
 *
 * <p>The scanner looks ahead and advances only over what it has accepted, so every fault is at the
 * cursor. The window keeps just enough of what came before to show the fault in its line.
 */
final class Cursor {
  static final int END = -1;
  private static final int SHOWN_BEFORE = 40;
  private static final int SHOWN_AFTER = 60;

  // Open to PlainLines, which reads the window directly.
  final char[] window = new char[4096];
  int position;
  int limit;

  /** False for UTF-16, where a broken pair of surrogates can swallow the line end after it. */
  final boolean keepsLineEnds;

  private final Reader source;
  private final int maxChars;
  private boolean exhausted;
  private int windowOffset;
  private int lineOffset;
  private int line = 1;

  Cursor(Reader source, boolean isUtf16, int maxBytes) {
    this.source = source;
    this.maxChars = isUtf16 ? maxBytes / 2 : maxBytes;
    this.keepsLineEnds = !isUtf16;
  }

  static Cursor reading(Reader source) {
    return new Cursor(source, false, TextLimit.MAX_LENGTH);
  }

  /** Picks the encoding by the byte-order mark. Bad bytes become U+FFFD. */
  static Cursor decoding(InputStream source) throws IOException {
    PushbackInputStream bytes = new EndsOnce(source);
    byte[] start = bytes.readNBytes(2);
    bytes.unread(start);
    int mark = start.length < 2 ? 0 : (start[0] & 0xff) << 8 | (start[1] & 0xff);
    boolean isUtf16 = mark == 0xfeff || mark == 0xfffe;
    return new Cursor(
        new InputStreamReader(bytes, isUtf16 ? UTF_16 : UTF_8), isUtf16, TextLimit.MAX_LENGTH);
  }

  /** Refuses a text whose length is known beforehand, without reading it. */
  static void checkLength(long length) {
    if (length > TextLimit.MAX_LENGTH) {
      throw new MoveParseException(1, 1, TextLimit.PASSED, "", "");
    }
  }

  int peek() throws IOException {
    return peek(0);
  }

  /** Looks up to a thousand or so characters ahead. */
  int peek(int ahead) throws IOException {
    return position + ahead < limit || fill(ahead) ? window[position + ahead] : END;
  }

  /** Returns characters that have been peeked at. */
  String ahead(int length) {
    return new String(window, position, length);
  }

  /** Returns what is left of the line, cut to a length. */
  String restOfLine(int maxLength) throws IOException {
    int length = 0;
    while (length < maxLength && !Syntax.endsLine(peek(length))) {
      length++;
    }
    return ahead(length);
  }

  /** Passes characters that have been peeked at. */
  void advance(int count) {
    position += count;
  }

  /** Passes as much printable ASCII as the window holds, which is most of any comment. */
  void skipPrintable() {
    int at = position;
    while (at < limit && window[at] >= ' ' && window[at] <= '~') {
      at++;
    }
    position = at;
  }

  /** Notes that a line starts here, {@code linesPassed} after the last one that did. */
  void startLine(int linesPassed) {
    line += linesPassed;
    lineOffset = windowOffset + position;
  }

  /** Files joined end to end bring their marks along, so one may start any line. */
  void skipByteOrderMark() throws IOException {
    if (peek() == Syntax.BYTE_ORDER_MARK) {
      advance(1);
      startLine(0);
    }
  }

  /** Passes the end of a line, which is at the cursor. */
  void skipLineEnd() throws IOException {
    if (peek() != END) {
      advance(peek() == '\r' && peek(1) == '\n' ? 2 : 1);
      startLine(1);
    }
  }

  MoveParseException fault(String reason) throws IOException {
    String after = restOfLine(SHOWN_AFTER + 1);
    return fault(
        FaultMessages.unlessNotText(reason, after), FaultMessages.printable(after, SHOWN_AFTER));
  }

  private MoveParseException fault(String reason, String after) {
    int passed = windowOffset + position - lineOffset;
    int shown = Math.min(passed, SHOWN_BEFORE);
    String before = FaultMessages.printable(new String(window, position - shown, shown), shown);
    return new MoveParseException(
        line, passed + 1, reason, shown < passed ? "..." + before : before, after);
  }

  private boolean fill(int ahead) throws IOException {
    while (!exhausted && position + ahead >= limit) {
      int dropped = Math.max(0, position - SHOWN_BEFORE);
      System.arraycopy(window, dropped, window, 0, limit - dropped);
      windowOffset += dropped;
      position -= dropped;
      limit -= dropped;
      int count = source.read(window, limit, window.length - limit);
      exhausted = count < 0;
      limit += Math.max(count, 0);
      if (windowOffset + limit > maxChars) {
        throw fault(TextLimit.PASSED, "");
      }
    }
    return position + ahead < limit;
  }

  /** A terminal reports its end once for each Ctrl-D, so it must not be asked again. */
  private static final class EndsOnce extends PushbackInputStream {
    private boolean ended;

    EndsOnce(InputStream source) {
      super(source, 2);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int unread = buf.length - pos;
      if (unread > 0) {
        return super.read(into, offset, Math.min(length, unread));
      }
      int count = ended ? -1 : super.read(into, offset, length);
      ended = count < 0;
      return count;
    }
  }
}
