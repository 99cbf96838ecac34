package io.github.ropebridge.cli;

import java.io.PrintStream;

/** A status line that appears after a second if errors go to a terminal, and is then wiped. */
class Progress extends Thread implements AutoCloseable {
  private static final int QUIET_MILLIS = 1_000;
  private static final int REFRESH_MILLIS = 200;

  private final PrintStream err;

  /** Empty while the user may be typing moves. */
  private volatile String stage = "";

  private int shownLength;
  private boolean closed;

  Progress(PrintStream err) {
    super("progress");
    this.err = err;
    setDaemon(true);
  }

  void report(String newStage) {
    stage = newStage;
  }

  /** Clears the line until the next report, so that other text can be printed. */
  synchronized void wipe() {
    stage = "";
    show("");
  }

  @Override
  public void run() {
    long began = System.nanoTime();
    try {
      Thread.sleep(QUIET_MILLIS);
      // Asked only now, since asking takes longer than most runs.
      if (!isClosed() && isInteractive()) {
        while (refresh((System.nanoTime() - began) / 1_000_000_000)) {
          Thread.sleep(REFRESH_MILLIS);
        }
      }
    } catch (InterruptedException | OutOfMemoryError stopped) {
      // The main thread reports what matters.
    }
  }

  boolean isInteractive() {
    return Terminal.showsErrors();
  }

  private synchronized boolean isClosed() {
    return closed;
  }

  private synchronized boolean refresh(long seconds) {
    show(stage.isEmpty() ? "" : stage + " (" + seconds + " s)");
    return !closed;
  }

  private void show(String line) {
    if (!closed && line.length() + shownLength > 0) {
      err.print("\r" + " ".repeat(shownLength) + "\r" + line);
      err.flush();
      shownLength = line.length();
    }
  }

  @Override
  public synchronized void close() {
    show("");
    closed = true;
  }
}
