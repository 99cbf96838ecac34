package io.github.ropebridge.solver.running;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.shell.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * A command line that the system's shell runs. Its three streams are files, so that no pipe can
 * fill up or be held open by a stray child.
 *
 * <p>Pipes would also lose output. Node may write to a pipe later, and {@code process.exit} drops
 * what is still waiting, such as the answer after a large drawing. Files have a smaller cost: on
 * Linux, {@code > /dev/stderr} opens the file anew, which erases what was printed before.
 */
public record ShellCommand(String line) implements Command {
  /** The most that one run may print. */
  public static final int MAX_OUTPUT_MIB = 64;

  /** In the line, this stands for the path of a file that holds the moves. */
  private static final String INPUT_PATH = "{}";

  /**
   * For an unknown program, {@code cmd} exits with 1, as a crash does. Its error level is 9009, and
   * this passes that on. The caret and the call delay reading it until the line has run.
   */
  private static final String EXIT_WITH_ERROR_LEVEL = "& call exit %^errorlevel%";

  private static final int POLL_MILLIS = 25;

  @Override
  public boolean takesPath() {
    return line.contains(INPUT_PATH);
  }

  @Override
  public Execution start(Path input, Path workingFolder, Path spareFolder) throws IOException {
    String filled = line.replace(INPUT_PATH, Shell.quoted(input.toString()));
    Path out = spareFolder.resolve("out");
    Path err = spareFolder.resolve("err");
    ProcessBuilder shell =
        Shell.command(Shell.IS_WINDOWS ? filled + EXIT_WITH_ERROR_LEVEL : filled)
            .directory(workingFolder.resolve(".").toFile())
            .redirectInput(input.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // The output is read as UTF-8. Python would write it in the system's code page, and crash on a
    // letter that this lacks.
    shell.environment().putIfAbsent("PYTHONIOENCODING", "utf-8");
    return new ShellExecution(ProcessFamily.start(shell), out, err);
  }

  private record ShellExecution(ProcessFamily family, Path out, Path err) implements Execution {
    @Override
    public Outcome await(Duration limit) throws IOException, InterruptedException {
      long began = Ticker.SYSTEM.nanos();
      while (true) {
        boolean hasEnded = family.shell.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
        Duration took = Ticker.SYSTEM.since(began);
        if (Files.size(out) + Files.size(err) > MAX_OUTPUT_MIB << 20) {
          return Outcome.stopped(Outcome.Ending.PRINTED_TOO_MUCH, took);
        }
        if (hasEnded) {
          return Outcome.exited(family.shell.exitValue(), read(out), read(err), took);
        }
        if (took.compareTo(limit) > 0) {
          return Outcome.stopped(Outcome.Ending.TIMED_OUT, limit);
        }
        family.noteChildren();
      }
    }

    private static String read(Path stream) throws IOException {
      return new String(Files.readAllBytes(stream), UTF_8);
    }

    @Override
    public void end() {
      family.end();
    }
  }
}
