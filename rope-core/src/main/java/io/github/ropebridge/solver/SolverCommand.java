package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.internal.Shell;
import io.github.ropebridge.internal.Wording;
import io.github.ropebridge.moves.Moves;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the user's command on some moves, and leaves no process or file behind, even after Ctrl-C.
 *
 * <p>The three streams are files in a scratch folder, so that no pipe can fill up or be held open
 * by a stray child.
 */
final class SolverCommand implements AutoCloseable {
  private static final int MAX_OUTPUT_MIB = 64;
  private static final int POLL_MILLIS = 25;

  private final String command;
  private final SolverInput input;
  private final Consumer<String> progress;
  private final Path scratch = ScratchFolder.create();
  private final Path runFolder = scratch.resolve("run");
  private final Thread onShutdown = new Thread(this::cancel, "end solver");
  private @Nullable ProcessFamily running;
  private boolean cancelled;
  private int runs;

  SolverCommand(String command, SolverInput input, Consumer<String> progress) {
    this.command = command;
    this.input = input;
    this.progress = progress;
    Runtime.getRuntime().addShutdownHook(onShutdown);
  }

  /** Copies the folder around the user's file. */
  synchronized ProjectCopy copyProject(File file) {
    if (Wording.isGarbled(System.getProperty("user.dir") + file)) {
      throw new NoVerdict(
          "the solver needs a scratch copy, but "
              + Wording.cannotSpell("the name of the working folder"));
    }
    progress.accept("copying the solver's folder");
    try {
      awaitExitIfCancelled();
      ProjectCopy copy = new ProjectCopy(file.toPath(), scratch);
      copy.copy();
      return copy;
    } catch (IOException e) {
      throw new NoVerdict("cannot copy the solver's folder to " + scratch, e);
    }
  }

  /** Runs in a copy, or else in the working folder. */
  Run run(Moves moves, Duration limit, @Nullable ProjectCopy copy) {
    progress.accept("solver run " + ++runs + ", on " + Wording.count(moves.size(), "move"));
    try {
      try {
        return await(start(moves, copy), limit);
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

  private synchronized ProcessFamily start(Moves moves, @Nullable ProjectCopy copy)
      throws IOException {
    awaitExitIfCancelled();
    byte[] text = input.bytesOf(moves);
    Path file =
        Files.write(Files.createDirectories(runFolder.resolve("work")).resolve("input.txt"), text);
    ProcessBuilder shell = Shell.command(command.replace("{}", Shell.quoted(file.toString())));
    if (copy != null) {
      copy.replaceInput(text);
      shell.directory(copy.workingFolder().toFile());
    }
    running =
        new ProcessFamily(
            shell
                .redirectInput(file.toFile())
                .redirectOutput(stream("out"))
                .redirectError(stream("err")));
    return running;
  }

  private Run await(ProcessFamily family, Duration limit) throws IOException, InterruptedException {
    long began = System.nanoTime();
    while (true) {
      boolean ended = family.shell.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
      Duration took = Duration.ofNanos(System.nanoTime() - began);
      if (stream("out").length() + stream("err").length() > MAX_OUTPUT_MIB << 20) {
        return Run.stopped("printed more than " + MAX_OUTPUT_MIB + " MiB of output", took);
      }
      if (ended) {
        return Run.exited(family.shell.exitValue(), read("out"), read("err"), took);
      }
      if (took.compareTo(limit) > 0) {
        return Run.timedOut(limit);
      }
      family.noteChildren();
    }
  }

  private File stream(String name) {
    return runFolder.resolve(name).toFile();
  }

  private String read(String name) throws IOException {
    return new String(Files.readAllBytes(stream(name).toPath()), UTF_8);
  }

  /** After Ctrl-C the main thread runs on for a moment, and must start and report nothing. */
  private synchronized void awaitExitIfCancelled() throws InterruptedIOException {
    try {
      while (cancelled) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }

  private synchronized void cleanUp() throws IOException {
    awaitExitIfCancelled();
    endProcesses();
    ScratchFolder.remove(runFolder);
  }

  private synchronized void cancel() {
    cancelled = true;
    endProcesses();
    try {
      ScratchFolder.remove(scratch);
    } catch (IOException e) {
      System.err.println("cannot remove the scratch folder " + scratch + ": " + Wording.reason(e));
    }
  }

  private void endProcesses() {
    if (running != null) {
      running.end();
      running = null;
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
