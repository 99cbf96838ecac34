package io.github.ropebridge.cli;

import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.internal.HeadPath;
import io.github.ropebridge.internal.Wording;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.MoveParseException;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.SolverInput;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The files that the user names: the moves to read, and the image to write. */
final class UserFiles {
  static final int MARK_BYTES = 3;

  private static final String DEFAULT_INPUT = "input.txt";

  /** The most that {@link Moves#read(Path)} takes. */
  private static final int MAX_BYTES = 1 << 30;

  private final String input;
  private final boolean isDefault;
  private byte[] kept = {};

  UserFiles(@Nullable String input) {
    this.input = input == null ? DEFAULT_INPUT : input;
    this.isDefault = input == null;
  }

  boolean isStandardInput() {
    return input.equals("-");
  }

  String source() {
    return isStandardInput() ? "<stdin>" : input;
  }

  /** Keeps the bytes too. The file is read only once, since it may be a pipe. */
  SolverInput readForSolver(InputStream in) throws Failure {
    Moves moves = read(in, Integer.MAX_VALUE);
    boolean isRegularFile = !isStandardInput() && new File(input).isFile();
    return new SolverInput(moves, kept, isRegularFile ? path(input) : null);
  }

  /** Needs a read that kept {@link #MARK_BYTES}. */
  boolean hasByteOrderMark() {
    return SolverInput.hasByteOrderMark(kept);
  }

  /** Reads the moves, and keeps so many of the first bytes. */
  Moves read(InputStream in, int bytesToKeep) throws Failure {
    Moves moves;
    try {
      moves = isStandardInput() ? parse(in, bytesToKeep) : readFile(bytesToKeep);
    } catch (MoveParseException e) {
      throw Failure.ofParsing(source(), e);
    } catch (NoSuchFileException e) {
      checkLocale(input);
      throw isDefault
          ? Failure.of(
              input
                  + ": no such file; name yours, as in: java -jar rope-core.jar FILE (or - for standard input)")
          : Failure.ofFile(input, e);
    } catch (IOException e) {
      throw Failure.ofFile(source(), e);
    }
    if (moves.isEmpty()) {
      throw Failure.of(source() + ": there are no moves; did the download fail?");
    }
    try {
      HeadPath.checkRange(Point.ORIGIN, moves);
    } catch (IllegalArgumentException offThePlane) {
      throw Failure.of(source() + ": " + offThePlane.getMessage());
    }
    return moves;
  }

  private Moves readFile(int bytesToKeep) throws Failure, IOException {
    File file = new File(input);
    if (file.isDirectory()) {
      throw Failure.of(input + ": is a directory, not a file of moves");
    }
    if (!file.canRead() || file.length() > MAX_BYTES) {
      return Moves.read(path(input)); // It names the cause, and refuses a huge file unread.
    }
    // Setting up a channel takes longer than solving a puzzle.
    try (InputStream in = new FileInputStream(file)) {
      return parse(in, bytesToKeep);
    }
  }

  private Moves parse(InputStream in, int bytesToKeep) throws IOException {
    if (bytesToKeep == 0) {
      return Moves.read(in);
    }
    KeptBytes bytes = new KeptBytes(in, bytesToKeep);
    Moves moves = Moves.read(bytes);
    kept = bytes.toArray();
    return moves;
  }

  void checkIsNotInput(String image) throws Failure {
    Path moves = path(isStandardInput() ? "/dev/stdin" : input);
    if (!Files.exists(moves) && new File(input).exists()) {
      checkLocale(input);
    }
    try {
      if (Files.exists(moves)
          && Files.exists(path(image))
          && Files.isSameFile(moves, path(image))) {
        throw Failure.ofUsage(
            "--image " + image + " is the input file, and would overwrite the moves");
      }
    } catch (IOException e) {
      throw Failure.ofFile(image, e);
    }
  }

  static void writeImage(String name, Drawing drawing) throws Failure {
    try {
      if (OptionValues.hasExtension(name, ".gif")) {
        drawing.writeGif(path(name));
      } else {
        drawing.writePng(path(name));
      }
    } catch (IOException e) {
      checkLocale(name);
      throw Failure.ofFile(name + ": cannot write the image", e);
    } catch (UnsupportedOperationException noDesktopModule) {
      throw Failure.of(String.valueOf(noDesktopModule.getMessage()));
    } catch (UnsatisfiedLinkError noNativeLibrary) {
      throw Failure.of("this Java runtime cannot make images: " + noNativeLibrary.getMessage());
    }
  }

  private static Path path(String name) throws Failure {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      checkLocale(name);
      throw Failure.of(name + ": not a usable file name: " + e.getReason());
    }
  }

  private static void checkLocale(String name) throws Failure {
    if (Wording.isGarbled(
        new File(name).isAbsolute() ? name : System.getProperty("user.dir") + name)) {
      throw Failure.of(name + ": " + Wording.cannotSpell("this file's name or its folder's"));
    }
  }
}
