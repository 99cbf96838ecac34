package io.github.ropebridge.cli;

import io.github.ropebridge.cli.OptionValues.Range;
import io.github.ropebridge.cli.OptionValues.Size;
import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.draw.scene.Pace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Plays the rope on the terminal's alternate screen, and leaves the last frame behind. */
final class Watch {
  private static final String ENTER = "\u001b[?1049h\u001b[?25l";
  private static final String LEAVE = "\u001b[?25h\u001b[?1049l";
  private static final String HOME = "\u001b[H";
  private static final String CLEAR_BELOW = "\u001b[J";
  private static final String CLEAR_TO_LINE_END = "\u001b[K";

  /** Measuring the terminal starts a program, which is too slow to do for every frame. */
  private static final long NANOS_BETWEEN_MEASURES = TimeUnit.MILLISECONDS.toNanos(250);

  private final Writer out;
  private final Options options;
  private int framesShown;
  private boolean left;
  private String lastFrame = "";
  private Size screen = Terminal.size();
  private long measuredAt = System.nanoTime();

  private Watch(Writer out, Options options) {
    this.out = out;
    this.options = options;
  }

  static void play(Drawing drawing, Options options, Range steps, Writer out) throws IOException {
    Watch watch = new Watch(out, options);
    if (Terminal.isDumb()) {
      Size window = watch.window(watch.room());
      drawing.followHead(window.width(), window.height()).animate(frame -> watch.lastFrame = frame);
    } else {
      watch.animate(drawing, Pace.frameMillis(steps.last() - steps.first()));
    }
    out.write(String.join("\n", fit(watch.lastFrame, watch.room())) + "\n");
  }

  private void animate(Drawing drawing, long frameMillis) {
    Runtime.getRuntime().addShutdownHook(new Thread(this::leave, "leave screen"));
    try {
      write(ENTER);
      Showing showing;
      do {
        showing = new Showing(frameMillis);
        drawing.followHead(showing.window.width(), showing.window.height()).animate(showing);
      } while (showing.isOutgrown);
    } finally {
      leave();
    }
  }

  /**
   * One pass over the frames, in a window of one size. If the terminal outgrows that window, the
   * pass shows no more, and the next one skips the frames that have been shown.
   */
  private final class Showing implements Consumer<String> {
    final Size window = window(room());
    boolean isOutgrown;
    private final long frameMillis;
    private int framesToSkip = framesShown;

    Showing(long frameMillis) {
      this.frameMillis = frameMillis;
    }

    @Override
    public void accept(String frame) {
      if (framesToSkip > 0) {
        framesToSkip--;
      } else if (!isOutgrown) {
        showUnlessOutgrown(frame);
      }
    }

    private void showUnlessOutgrown(String frame) {
      long due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(frameMillis);
      Size room = room();
      Size wanted = window(room);
      isOutgrown = wanted.width() > window.width() || wanted.height() > window.height();
      if (!isOutgrown) {
        framesShown++;
        lastFrame = frame;
        write(HOME + String.join(CLEAR_TO_LINE_END + "\n", fit(frame, room)) + CLEAR_BELOW);
        LockSupport.parkNanos(due - System.nanoTime());
      }
    }
  }

  private Size window(Size room) {
    Size wanted = options.window == null ? room : options.window;
    return new Size(
        Math.min(wanted.width(), room.width()), Math.min(wanted.height(), room.height()));
  }

  /**
   * The space for the grid. A full line would wrap, and the caption, answers and prompt need rows.
   */
  private Size room() {
    long now = System.nanoTime();
    if (now - measuredAt >= NANOS_BETWEEN_MEASURES) {
      screen = Terminal.size();
      measuredAt = now;
    }
    int answers = Math.min(options.lengths.length, 2);
    return new Size(Math.max(1, screen.width() - 1), Math.max(1, screen.height() - 2 - answers));
  }

  /**
   * Crops a frame around the head to the terminal's present size. Java is not told when that
   * changes.
   */
  private static List<String> fit(String frame, Size room) {
    List<String> lines = frame.lines().toList();
    int height = lines.size() - 1;
    int width = lines.get(1).length();
    int rows = Math.min(height, room.height());
    int columns = Math.min(width, room.width());
    int top = 1 + height / 2 - rows / 2;
    int from = width / 2 - columns / 2;
    List<String> fitted = new ArrayList<>();
    fitted.add(lines.get(0).substring(0, Math.min(lines.get(0).length(), room.width())));
    lines
        .subList(top, top + rows)
        .forEach(line -> fitted.add(line.substring(from, from + columns)));
    return fitted;
  }

  /** After Ctrl-C the main thread runs on for a moment, and must not draw on the user's screen. */
  private synchronized void write(String text) {
    try {
      if (!left) {
        out.append(text).flush();
      }
    } catch (IOException e) {
      left = true;
      throw new UncheckedIOException(e);
    }
  }

  private synchronized void leave() {
    try {
      write(LEAVE);
    } catch (UncheckedIOException terminalIsGone) {
      // There is nothing left to restore.
    }
    left = true;
  }
}
