package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.ropebridge.internal.Shell;
import java.io.IOException;
import java.io.StringWriter;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Recognises the shell's complaint that it knows no such program.
 *
 * <p>The exit status cannot tell, since {@code cmd} gives 1, as a crash does. The words differ by
 * language, so they are learnt by asking the shell for a program that does not exist.
 */
final class UnknownProgram {
  static final String NAME = "rope-bridge-no-such-program";

  private UnknownProgram() {}

  /** Tells whether a run's errors end with that complaint. */
  static boolean endsErrorsOf(Printout printout) {
    try {
      Process shell = Shell.command(NAME).start();
      shell.getOutputStream().close();
      // On JDK 17 the stream's own readAllBytes seeks, which a Windows pipe refuses.
      StringWriter complaint = new StringWriter();
      shell.errorReader(UTF_8).transferTo(complaint);
      shell.onExit().join(); // On Windows it keeps the working folder from being removed.
      return endsErrorsOf(printout, complaint.toString());
    } catch (IOException noShell) {
      return false;
    }
  }

  /** Takes what the shell says about {@link #NAME}, and allows any other name in its place. */
  static boolean endsErrorsOf(Printout printout, String complaint) {
    if (!complaint.contains(NAME)) {
      return false;
    }
    String oneLine = String.join(" ", new Printout("", complaint).err);
    String anyName = Stream.of(oneLine.split(NAME, -1)).map(Pattern::quote).collect(joining(".+"));
    return Pattern.compile(anyName + "$").matcher(printout.lastErrors()).find();
  }
}
