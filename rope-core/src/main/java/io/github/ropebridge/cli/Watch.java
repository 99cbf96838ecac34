package io.github.ropebridge.cli;

import io.github.ropebridge.cli.OptionValues.Range;
import io.github.ropebridge.cli.OptionValues.Size;
import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.internal.Pace;
import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Plays the rope on the terminal's alternate screen, and leaves the last frame behind. */
final class Watch {
  private static final String ENTER = "\u001b[?1049h\u001b[?25l";
  private static final String LEAVE = "\u001b[?25h\u001b[?1049l";
  private static final String HOME = "\u001b[H";
  private static final String CLEAR_TO_LINE_END = "\u001b[K";

  private final Writer out;
  private final int columns;
  private boolean left;
  private String lastFrame = "";

  private Watch(Writer out, int columns) {
    this.out = out;
    this.columns = columns;
  }

  static void play(Drawing drawing, Options options, Moves moves, Writer out) throws IOException {
    Size screen = Terminal.size();
    Size wanted = options.window == null ? screen : options.window;
    // A full line would wrap. The caption, the answers and the prompt need rows.
    int columns = Math.max(1, screen.width() - 1);
    int rows = Math.max(1, screen.height() - 2 - Math.min(options.lengths.length, 2));
    Drawing fitted =
        drawing.followHead(Math.min(wanted.width(), columns), Math.min(wanted.height(), rows));
    Range range = options.steps == null ? new Range(0, Long.MAX_VALUE) : options.steps;
    long steps = Math.min(range.last(), moves.totalSteps()) - range.first();
    long delay = Pace.frameMillis(steps);

    Watch watch = new Watch(out, columns);
    Runtime.getRuntime().addShutdownHook(new Thread(watch::leave, "leave screen"));
    try {
      watch.write(ENTER);
      fitted.animate(
          frame -> {
            watch.show(frame);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(delay));
          });
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } finally {
      watch.leave();
    }
    out.write(watch.lastFrame);
  }

  private void show(String frame) {
    lastFrame = frame;
    write(
        frame
            .lines()
            .map(line -> line.substring(0, Math.min(line.length(), columns)) + CLEAR_TO_LINE_END)
            .collect(Collectors.joining("\n", HOME, "")));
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
