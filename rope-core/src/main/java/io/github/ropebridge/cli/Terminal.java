package io.github.ropebridge.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.ropebridge.cli.OptionValues.Size;
import io.github.ropebridge.internal.Shell;
import java.io.Console;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds out where the output goes. Java cannot tell, so this mostly asks the shell. */
final class Terminal {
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

  static Size size() {
    try {
      byte[] answer = Shell.command("stty size </dev/tty").start().getInputStream().readAllBytes();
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

  /** Java gives only the system's words, which vary by language, so break a pipe and compare. */
  static boolean isClosedPipe(IOException failure) {
    String message = String.valueOf(failure.getMessage());
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
    } catch (IOException broken) {
      if (message.equals(broken.getMessage())) {
        return true;
      }
    }
    // Windows makes a Pipe from sockets, so its own two messages are listed.
    return message.equals("The pipe is being closed") || message.equals("The pipe has been ended");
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
