package io.github.ropebridge.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.ropebridge.cli.OptionValues.Size;
import io.github.ropebridge.shell.Shell;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds out where the output goes. Java cannot tell, so this mostly asks the shell. */
final class Terminal {
  private static final Size CLASSIC_SIZE = new Size(80, 24);

  private Terminal() {}

  static boolean showsOutput() {
    return Shell.IS_WINDOWS
        ? hasConsole()
        : Shell.succeeds(Shell.command("test -t 1").redirectOutput(Redirect.INHERIT));
  }

  /** Windows has no way to ask, and so gets no. */
  static boolean showsErrors() {
    return !Shell.IS_WINDOWS
        && Shell.succeeds(Shell.command("test -t 2").redirectError(Redirect.INHERIT));
  }

  /** Such a terminal, as in an editor's shell, shows escape codes instead of obeying them. */
  static boolean isDumb() {
    return "dumb".equals(System.getenv("TERM"));
  }

  /** Asks {@code stty}. Windows has none, and so always gets the classic size. */
  static Size size() {
    if (Shell.IS_WINDOWS) {
      return CLASSIC_SIZE;
    }
    try {
      byte[] answer = Shell.command("stty size </dev/tty").start().getInputStream().readAllBytes();
      Matcher size =
          Pattern.compile("([1-9]\\d*) ([1-9]\\d*)").matcher(new String(answer, US_ASCII));
      return size.find()
          ? new Size(Integer.parseInt(size.group(2)), Integer.parseInt(size.group(1)))
          : CLASSIC_SIZE;
    } catch (IOException noShell) {
      return CLASSIC_SIZE;
    }
  }

  /** Java has a console only if standard input and output both belong to a terminal. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    // With their default provider, JDK 22 to 24 give a console even when output is redirected.
    System.setProperty("jdk.console", "java.base");
    return System.console() != null;
  }
}
