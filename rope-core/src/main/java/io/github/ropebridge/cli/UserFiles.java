package io.github.ropebridge.cli;

import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.engine.HeadPath;
import io.github.ropebridge.messages.TextLimit;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.MoveParseException;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.shell.Spelling;
import io.github.ropebridge.solver.SolverInput;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The files that the user names: the moves to read, and the image to write. */
final class UserFiles {
  static final int MARK_BYTES = 3;

  private static final String DEFAULT_INPUT = "input.txt";
  private static final String HOW_TO_NAME_A_FILE =
      "; name yours, as in: java -jar rope-core.jar FILE (or - for standard input)";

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
    } catch (FileNotFoundException e) {
      checkSpelling(input, /* needsWorkingFolder= */ false);
      // The message has the name and the cause, as in "input.txt (Permission denied)".
      throw Failure.of("cannot read " + e.getMessage() + (isDefault ? HOW_TO_NAME_A_FILE : ""));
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
    if (file.length() > TextLimit.MAX_LENGTH) {
      throw Failure.of(input + ": " + TextLimit.PASSED);
    }
    // Not a Path, whose channel takes longer to set up than a puzzle takes to solve, and which
    // cannot reach a working folder whose name the locale cannot spell.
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
    String moves = isStandardInput() ? "/dev/stdin" : input;
    boolean bothExist = new File(moves).exists() && new File(image).exists();
    try {
      if (bothExist && Files.isSameFile(path(moves), path(image))) {
        throw Failure.ofUsage(
            "--image " + image + " is the input file, and would overwrite the moves");
      }
    } catch (IOException e) {
      throw Failure.ofFile("cannot tell whether --image " + image + " is the input file", e);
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
      throw Failure.ofFile(name + ": cannot write the image", e);
    } catch (UnsupportedOperationException noDesktopModule) {
      throw Failure.of(String.valueOf(noDesktopModule.getMessage()));
    } catch (UnsatisfiedLinkError noNativeLibrary) {
      throw Failure.of("this Java runtime cannot make images: " + noNativeLibrary.getMessage());
    }
  }

  private static void checkSpelling(String name, boolean needsWorkingFolder) throws Failure {
    try {
      Spelling.check(name, "this name");
      if (needsWorkingFolder) {
        Spelling.checkWorkingFolder();
      }
    } catch (IOException e) {
      throw Failure.ofFile(name, e);
    }
  }

  private static Path path(String name) throws Failure {
    checkSpelling(name, /* needsWorkingFolder= */ !new File(name).isAbsolute());
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw Failure.of(name + ": not a usable file name: " + e.getReason());
    }
  }
}
