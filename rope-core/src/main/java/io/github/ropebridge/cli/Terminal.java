package io.github.ropebridge.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.ropebridge.cli.OptionValues.Size;
import io.github.ropebridge.internal.Shell;
import java.io.Console;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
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

  /** Java gives only the system's words, which vary by language, so break a pipe and compare. */
  static boolean isClosedPipe(IOException failure) {
    String message = String.valueOf(failure.getMessage());
    try {
      if (Shell.IS_WINDOWS) {
        writeToEndedChild();
      } else {
        writeToClosedPipe();
      }
    } catch (IOException broken) {
      if (message.equals(broken.getMessage())) {
        return true;
      }
    }
    // Windows has two errors for a closed pipe, and one trial shows only one of them.
    return message.equals("The pipe is being closed") || message.equals("The pipe has been ended");
  }

  private static void writeToClosedPipe() throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (Pipe.SinkChannel sink = pipe.sink()) {
      sink.write(ByteBuffer.allocate(1));
    }
  }

  /** Windows makes Java's own {@link Pipe} from sockets, but a child's input is a real pipe. */
  private static void writeToEndedChild() throws IOException {
    Process child = Shell.command("exit").start();
    child.onExit().join();
    try (OutputStream pipe = child.getOutputStream()) {
      pipe.write(0);
      pipe.flush();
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
