package io.github.ropebridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the user's command on some moves, and leaves no process or file behind, even after Ctrl-C.
 *
 * <p>Each run has a scratch folder of its own. The three streams are files in it, so that no pipe
 * can fill up or be held open by a stray child.
 */
final class SolverCommand implements AutoCloseable {
  /** The shell found no such program, or could not run it. */
  static final class CannotStart extends IOException {
    private static final long serialVersionUID = 1L;

    CannotStart(String message) {
      super(message);
    }
  }

  private static final int MAX_OUTPUT_MIB = 64;
  private static final int BYTES_READ = 1 << 21;
  private static final int POLL_MILLIS = 25;
  private static final Set<Integer> CANNOT_START = Set.of(126, 127, 9009);

  private final String command;
  private final int answerCount;

  /** In a session of its own, even a child whose parent has gone can be ended. */
  private final boolean hasSetsid =
      !Terminal.IS_WINDOWS && Terminal.succeeds(Terminal.shell("command -v setsid"));

  private final Thread onShutdown = new Thread(this::cancel, "end solver");
  private final Set<ProcessHandle> children = new HashSet<>();
  private @Nullable Process process;
  private @Nullable Path scratch;
  private boolean cancelled;
  private boolean hasRun;

  SolverCommand(String command, int answerCount) {
    this.command = command;
    this.answerCount = answerCount;
    Runtime.getRuntime().addShutdownHook(onShutdown);
  }

  SolverOutput run(Moves moves, Duration limit) throws IOException, InterruptedException {
    Path folder = newScratchFolder();
    try {
      Path out = folder.resolve("out");
      Path err = folder.resolve("err");
      Process running = start(moves, folder, out, err);
      long deadline = System.nanoTime() + limit.toNanos();
      for (boolean ended = false; !ended; ) {
        ended = running.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (out.toFile().length() + err.toFile().length() > MAX_OUTPUT_MIB << 20) {
          return SolverOutput.failed("printed more than " + MAX_OUTPUT_MIB + " MiB of output");
        }
        if (!ended && System.nanoTime() - deadline > 0) {
          return SolverOutput.failed("timed out after " + limit.toSeconds() + " s");
        }
        noteChildren(running);
      }
      int status = running.exitValue();
      if (status == 0) {
        return SolverOutput.parse(endOf(out), answerCount);
      }
      String failure = "exited with status " + status + SolverOutput.complaint(endOf(err));
      if (!hasRun && CANNOT_START.contains(status)) {
        throw new CannotStart("the shell " + failure);
      }
      return SolverOutput.failed(failure);
    } finally {
      hasRun = true;
      cleanUp();
    }
  }

  private synchronized Path newScratchFolder() throws IOException, InterruptedException {
    awaitExitIfCancelled();
    scratch = Files.createTempDirectory("rope-bridge-").toAbsolutePath();
    return scratch;
  }

  private synchronized Process start(Moves moves, Path folder, Path out, Path err)
      throws IOException, InterruptedException {
    awaitExitIfCancelled();
    Path input = Files.createDirectory(folder.resolve("work")).resolve("input.txt");
    try (Writer text = Files.newBufferedWriter(input)) {
      for (int i = 0; i < moves.size(); i++) {
        text.write(moves.get(i) + "\n");
      }
    }
    ProcessBuilder shell = Terminal.shell(command.replace("{}", quoted(input.toString())));
    if (hasSetsid) {
      shell.command().add(0, "setsid");
    }
    process =
        shell
            .redirectInput(input.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    return process;
  }

  /** A plain path is left bare, so that it also works inside the user's own quotes. */
  static String quoted(String path) {
    if (Terminal.IS_WINDOWS) {
      return '"' + path + '"';
    }
    return path.matches("[\\w/.-]+") ? path : "'" + path.replace("'", "'\\''") + "'";
  }

  private static String endOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(Math.max(0, Files.size(file) - BYTES_READ));
      return new String(in.readNBytes(BYTES_READ), UTF_8);
    }
  }

  private synchronized void noteChildren(Process running) {
    if (running.isAlive()) {
      running.descendants().forEach(children::add);
    }
  }

  /** After Ctrl-C the main thread runs on for a moment, and must start and report nothing. */
  private synchronized void awaitExitIfCancelled() throws InterruptedException {
    while (cancelled) {
      wait();
    }
  }

  private synchronized void cancel() {
    cancelled = true;
    try {
      endProcessesAndRemoveFiles();
    } catch (IOException e) {
      System.err.println("cannot remove the scratch folder " + scratch);
    }
  }

  private synchronized void cleanUp() throws IOException, InterruptedException {
    awaitExitIfCancelled();
    endProcessesAndRemoveFiles();
  }

  private void endProcessesAndRemoveFiles() throws IOException {
    if (process != null) {
      noteChildren(process);
      if (hasSetsid) {
        Terminal.succeeds(Terminal.shell("kill -s KILL -- -" + process.pid()));
      }
      process.destroyForcibly().onExit().join();
      children.forEach(ProcessHandle::destroyForcibly);
      children.clear();
      process = null;
    }
    if (scratch != null && Files.exists(scratch)) {
      List<Path> deepestFirst;
      try (Stream<Path> paths = Files.walk(scratch)) {
        deepestFirst = paths.sorted(Comparator.reverseOrder()).toList();
      }
      for (Path path : deepestFirst) {
        Files.deleteIfExists(path);
      }
    }
    scratch = null;
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(onShutdown);
  }
}
