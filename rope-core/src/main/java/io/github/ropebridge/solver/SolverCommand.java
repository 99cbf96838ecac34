package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.internal.Shell;
import io.github.ropebridge.internal.Wording;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the user's command, and leaves no process, scratch file or changed input, even after Ctrl-C.
 *
 * <p>The three streams are files in a scratch folder, so that no pipe can fill up or be held open
 * by a stray child.
 */
final class SolverCommand implements AutoCloseable {
  /** In the command, this stands for the path of a file that holds the moves. */
  static final String INPUT_PATH = "{}";

  private static final int MAX_OUTPUT_MIB = 64;
  private static final int POLL_MILLIS = 25;

  private final String line;
  private final Consumer<String> notes;
  private final Path scratch = ScratchFolder.create();
  private final Thread onShutdown = new Thread(this::cancel, "end solver");
  private @Nullable InputGuard guard;
  private @Nullable ProcessFamily running;

  /** The input of the latest run. */
  private byte[] given = {};

  private int writesToInput;
  private boolean cancelled;

  /** How many folders of earlier runs could not be removed. */
  private int abandonedFolders;

  SolverCommand(String line, @Nullable File input, Consumer<String> notes) {
    this.line = line;
    this.notes = notes;
    Runtime.getRuntime().addShutdownHook(onShutdown);
    try {
      guard = input == null ? null : new InputGuard(input.toPath(), scratch, notes);
    } catch (IOException e) {
      throw new NoVerdict("cannot keep a copy of " + input + " in " + scratch, e);
    }
  }

  /** Counts the runs that have written to the user's file. */
  int writesToInput() {
    return writesToInput;
  }

  synchronized ProjectCopy copy(Path top, Path file) throws IOException {
    awaitExitIfCancelled();
    ProjectCopy copy = new ProjectCopy(top, file, scratch);
    copy.copy();
    return copy;
  }

  /** Runs in a copy, or else in the working folder. */
  Run run(byte[] text, Duration limit, @Nullable ProjectCopy copy) {
    try {
      try {
        return await(start(text, copy), limit, copy);
      } finally {
        cleanUp();
      }
    } catch (IOException e) {
      throw new NoVerdict("cannot run the solver with the scratch folder " + scratch, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new NoVerdict("interrupted");
    }
  }

  private synchronized void cleanUp() throws IOException {
    awaitExitIfCancelled();
    endRun();
    clearRunFolder();
  }

  private synchronized ProcessFamily start(byte[] text, @Nullable ProjectCopy copy)
      throws IOException {
    awaitExitIfCancelled();
    given = text;
    Path folder = Files.createDirectories(runFolder().resolve("work"));
    Path file = Files.write(folder.resolve("input.txt"), text);
    ProcessBuilder shell = Shell.command(line.replace(INPUT_PATH, Shell.quoted(file.toString())));
    if (copy != null) {
      copy.replaceInput(text);
      shell.directory(copy.workingFolder().toFile());
    }
    shell.redirectInput(file.toFile()).redirectOutput(stream("out")).redirectError(stream("err"));
    running = new ProcessFamily(shell);
    return running;
  }

  private Run await(ProcessFamily family, Duration limit, @Nullable ProjectCopy copy)
      throws IOException, InterruptedException {
    long began = System.nanoTime();
    while (true) {
      boolean ended = family.shell.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
      Duration took = Duration.ofNanos(System.nanoTime() - began);
      long bytesPrinted = stream("out").length() + stream("err").length();
      if (bytesPrinted > MAX_OUTPUT_MIB << 20) {
        return Run.stopped("printed more than " + MAX_OUTPUT_MIB + " MiB of output", took);
      }
      if (ended) {
        return Run.exited(family.shell.exitValue(), read("out", copy), read("err", copy), took);
      }
      if (took.compareTo(limit) > 0) {
        return Run.timedOut(limit);
      }
      family.noteChildren();
    }
  }

  /** Its name stays the same if it can, since the solver may print the path of its input. */
  private Path runFolder() {
    return scratch.resolve("run" + abandonedFolders);
  }

  /** Windows removes no file that an orphan holds open, so the next run gets another folder. */
  private void clearRunFolder() {
    try {
      ScratchFolder.remove(runFolder());
    } catch (IOException triedAgainOnClosing) {
      abandonedFolders++;
    }
  }

  private File stream(String name) {
    return runFolder().resolve(name).toFile();
  }

  private String read(String name, @Nullable ProjectCopy copy) throws IOException {
    String text = new String(Files.readAllBytes(stream(name).toPath()), UTF_8);
    return copy == null ? text : copy.withOriginalPaths(text);
  }

  /** After Ctrl-C the main thread runs on for a moment, and must start and report nothing. */
  private synchronized void awaitExitIfCancelled() {
    try {
      while (cancelled) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new NoVerdict("interrupted");
    }
  }

  /** If the input cannot be put back, the run stays unended, so its backup is never removed. */
  private void endRun() throws IOException {
    if (running != null) {
      running.end();
      if (guard != null) {
        boolean wasWrittenTo = guard.restore(given);
        if (wasWrittenTo) {
          writesToInput++;
        }
      }
      running = null;
    }
  }

  private synchronized void cancel() {
    cancelled = true;
    try {
      endRun();
      ScratchFolder.remove(scratch);
    } catch (IOException e) {
      boolean isInputBack = running == null;
      String problem =
          isInputBack
              ? "cannot remove the scratch folder "
              : "cannot put your input back; a copy is in ";
      notes.accept(problem + scratch + ": " + Wording.reason(e));
    }
  }

  @Override
  public void close() {
    cancel();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException alreadyExiting) {
      // The hook finds nothing left to do.
    }
  }
}
