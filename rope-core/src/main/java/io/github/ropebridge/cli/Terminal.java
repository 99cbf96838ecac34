package io.github.ropebridge.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.ropebridge.cli.OptionValues.Size;
import java.io.Console;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks the shell about the terminal, since Java cannot tell one stream from another. */
final class Terminal {
  static final boolean IS_WINDOWS = System.getProperty("os.name").startsWith("Windows");

  private Terminal() {}

  static boolean showsOutput() {
    return IS_WINDOWS
        ? hasConsole()
        : succeeds(shell("test -t 1").redirectOutput(Redirect.INHERIT));
  }

  /** Windows has no way to ask, and so gets no. */
  static boolean showsErrors() {
    return !IS_WINDOWS && succeeds(shell("test -t 2").redirectError(Redirect.INHERIT));
  }

  static Size size() {
    try {
      byte[] answer = shell("stty size </dev/tty").start().getInputStream().readAllBytes();
      Matcher size =
          Pattern.compile("([1-9]\\d*) ([1-9]\\d*)").matcher(new String(answer, US_ASCII));
      if (size.find()) {
        return new Size(Integer.parseInt(size.group(2)), Integer.parseInt(size.group(1)));
      }
    } catch (IOException noShell) {
      // The classic size will do.
    }
    return new Size(80, 24);
  }

  static ProcessBuilder shell(String command) {
    return IS_WINDOWS
        ? new ProcessBuilder("cmd", "/c", command)
        : new ProcessBuilder("/bin/sh", "-c", command);
  }

  static boolean succeeds(ProcessBuilder command) {
    try {
      return command.start().waitFor() == 0;
    } catch (IOException noShell) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  @SuppressWarnings("SystemConsoleNull") // It is null on JDK 17, and again on JDK 25.
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      // JDK 22 to 24 give a console even when output is redirected.
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }
}
