package io.github.ropebridge.shell;

import java.io.IOException;

/** Runs commands through the system's shell. */
public final class Shell {
  /** Windows has {@code cmd}, and every other system {@code /bin/sh}. */
  public static final boolean IS_WINDOWS = System.getProperty("os.name").startsWith("Windows");

  private Shell() {}

  /** Prepares a command line for the shell. */
  public static ProcessBuilder command(String line) {
    return command(line, IS_WINDOWS);
  }

  /** With {@code /s}, cmd strips the outer two quotes and leaves those of the line alone. */
  static ProcessBuilder command(String line, boolean onWindows) {
    return onWindows
        ? new ProcessBuilder("cmd", "/d", "/s", "/c", '"' + line + '"')
        : new ProcessBuilder("/bin/sh", "-c", line);
  }

  /** A plain path is left bare, so that it also works inside the user's own quotes. */
  public static String quoted(String path) {
    if (IS_WINDOWS) {
      return '"' + path + '"';
    }
    return path.matches("[\\w/.-]+") ? path : "'" + path.replace("'", "'\\''") + "'";
  }

  /** Runs a command to its end, and tells whether its status was 0. */
  public static boolean succeeds(ProcessBuilder command) {
    try {
      return command.start().waitFor() == 0;
    } catch (IOException noShell) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
