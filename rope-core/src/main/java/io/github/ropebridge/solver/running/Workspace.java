package io.github.ropebridge.solver.running;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.shell.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a command, and leaves no process, scratch file or changed input, even after Ctrl-C. */
public final class Workspace implements AutoCloseable {
  private final Command command;
  private final Path workingFolder;
  private final Consumer<String> notes;
  private final Path scratch;
  private final Thread onShutdown = new Thread(this::cancel, "end solver");
  private @Nullable InputGuard guard;
  private Command.@Nullable Execution running;

  /** The input of the latest run. */
  private byte[] given = {};

  private int writesToInput;
  private boolean isCancelled;

  /** How many folders of earlier runs could not be removed. */
  private int abandonedFolders;

  /**
   * Makes a scratch folder, and so must be closed.
   *
   * @param temp where the scratch folder goes
   * @param notes takes what the user should know about their files
   */
  public Workspace(Command command, Path workingFolder, Path temp, Consumer<String> notes)
      throws IOException {
    this.command = command;
    this.workingFolder = workingFolder;
    this.notes = notes;
    scratch = ScratchFolder.createIn(temp);
    Runtime.getRuntime().addShutdownHook(onShutdown);
  }

  /** Keeps a copy of the user's file, from which it is put back after every run. */
  public synchronized void guard(Path input) throws IOException {
    try {
      guard = new InputGuard(workingFolder.resolve(input), scratch, notes);
    } catch (IOException e) {
      throw failure("cannot keep a copy of " + input + " in ", e);
    }
  }

  /** Counts the runs that have written to the guarded file. */
  public int writesToInput() {
    return writesToInput;
  }

  public boolean passesPath() {
    return command.takesPath();
  }

  /** Lists the folders whose copy might serve a solver that opens a file, the smallest first. */
  public List<Path> foldersAround(Path input) throws IOException {
    Spelling.checkWorkingFolder();
    return ProjectCopy.topsFor(workingFolder, input);
  }

  public synchronized ProjectCopy copy(Path top, Path input) throws IOException {
    awaitExitIfCancelled();
    ProjectCopy copy = new ProjectCopy(top, workingFolder, workingFolder.resolve(input), scratch);
    copy.copy();
    return copy;
  }

  /** Runs in a copy, or else in the working folder. */
  public Outcome run(byte[] text, Duration limit, @Nullable ProjectCopy copy) throws IOException {
    try {
      try {
        Outcome outcome = start(text, copy).await(limit);
        return copy == null ? outcome : outcome.withText(copy::withOriginalPaths);
      } finally {
        cleanUp();
      }
    } catch (IOException e) {
      throw failure("cannot run the solver with the scratch folder ", e);
    } catch (InterruptedException e) {
      throw interruption();
    }
  }

  private synchronized Command.Execution start(byte[] text, @Nullable ProjectCopy copy)
      throws IOException {
    awaitExitIfCancelled();
    given = text;
    Path folder = Files.createDirectories(runFolder().resolve("work"));
    Path file = Files.write(folder.resolve("input.txt"), text);
    if (copy != null) {
      copy.replaceInput(text);
    }
    running = command.start(file, copy == null ? workingFolder : copy.workingFolder(), runFolder());
    return running;
  }

  private synchronized void cleanUp() throws IOException {
    awaitExitIfCancelled();
    endRun();
    try {
      ScratchFolder.remove(runFolder());
    } catch (IOException triedAgainOnClosing) {
      // Windows removes no file that an orphan holds open, so the next run gets another folder.
      abandonedFolders++;
    }
  }

  /** Its name stays the same if it can, since the solver may print the path of its input. */
  private Path runFolder() {
    return scratch.resolve("run" + abandonedFolders);
  }

  /** If the input cannot be put back, the run stays unended, so its backup is never removed. */
  private void endRun() throws IOException {
    if (running == null) {
      return;
    }
    try {
      running.end();
    } finally {
      restoreInput();
      running = null;
    }
  }

  private void restoreInput() throws IOException {
    if (guard != null) {
      boolean wasWrittenTo = guard.putBackIfChanged(given);
      if (wasWrittenTo) {
        writesToInput++;
      }
    }
  }

  /** After Ctrl-C the main thread runs on for a moment, and must start and report nothing. */
  private synchronized void awaitExitIfCancelled() throws IOException {
    try {
      while (isCancelled) {
        wait();
      }
    } catch (InterruptedException e) {
      throw interruption();
    }
  }

  private static IOException interruption() {
    Thread.currentThread().interrupt();
    return new IOException("interrupted");
  }

  private IOException failure(String beforeScratch, IOException cause) {
    return new IOException(beforeScratch + scratch + ": " + Wording.reason(cause), cause);
  }

  private synchronized void cancel() {
    isCancelled = true;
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
