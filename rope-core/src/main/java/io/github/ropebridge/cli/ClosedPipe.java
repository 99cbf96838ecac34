package io.github.ropebridge.cli;

import io.github.ropebridge.shell.Shell;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.HashSet;
import java.util.Set;

/**
 * Tells a reader that has had enough, as with {@code | head}, from a write that really failed. Java
 * gives only the system's words, which vary by language, so this breaks a pipe and compares.
 *
 * <p>Knowing that the output is a pipe would not do. A write to a full, non-blocking pipe fails
 * too, and that loses output which somebody is waiting for.
 */
final class ClosedPipe {
  /** A trial misses the first of these if its child ends before the write begins. */
  private static final Set<String> WINDOWS_IN_ENGLISH =
      Set.of("The pipe has been ended", "The pipe is being closed");

  /**
   * Windows has one error for a write that waits when the reader goes, and one for a later write.
   */
  private static final int WRITES = 2;

  private static final int MORE_THAN_A_PIPE_HOLDS = 1 << 20;

  private ClosedPipe() {}

  static boolean caused(IOException failure) {
    String message = String.valueOf(failure.getMessage());
    return WINDOWS_IN_ENGLISH.contains(message) || wordsOfThisSystem().contains(message);
  }

  private static Set<String> wordsOfThisSystem() {
    try (OutputStream pipe = pipeThatNobodyReads()) {
      return errorsOfWritingTo(pipe);
    } catch (IOException noPipe) {
      return Set.of();
    }
  }

  private static OutputStream pipeThatNobodyReads() throws IOException {
    if (Shell.IS_WINDOWS) {
      // Java's own Pipe is made of sockets there, but a child's input is a real pipe.
      return Shell.command("exit").start().getOutputStream();
    }
    Pipe pipe = Pipe.open();
    pipe.source().close();
    return Channels.newOutputStream(pipe.sink());
  }

  private static Set<String> errorsOfWritingTo(OutputStream pipe) {
    Set<String> errors = new HashSet<>();
    for (int i = 0; i < WRITES; i++) {
      try {
        pipe.write(new byte[MORE_THAN_A_PIPE_HOLDS]);
      } catch (IOException broken) {
        errors.add(String.valueOf(broken.getMessage()));
      }
    }
    return errors;
  }
}
