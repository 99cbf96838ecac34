package io.github.ropebridge.cli;

import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.moves.MoveParseException;
import io.github.ropebridge.moves.Moves;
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
  private static final String DEFAULT_INPUT = "input.txt";
  private static final int SMALL_FILE = 1 << 26;

  private final String input;
  private final boolean isDefault;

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

  Moves read(InputStream in) throws Failure {
    Moves moves;
    try {
      moves = isStandardInput() ? Moves.read(in) : readFile();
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
    return moves;
  }

  private Moves readFile() throws Failure, IOException {
    File file = new File(input);
    if (file.isDirectory()) {
      throw Failure.of(input + ": is a directory, not a file of moves");
    }
    if (!file.canRead() || file.length() > SMALL_FILE) {
      return Moves.read(path(input)); // It names the cause, and refuses a huge file unread.
    }
    // Setting up a channel takes longer than solving a puzzle.
    try (InputStream small = new FileInputStream(file)) {
      return Moves.read(small);
    }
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

  /** Java decodes arguments and the working folder by the locale, and loses what does not fit. */
  private static void checkLocale(String name) throws Failure {
    String full = new File(name).isAbsolute() ? name : System.getProperty("user.dir") + name;
    if (full.indexOf(0xfffd) >= 0) {
      throw Failure.of(
          name
              + ": Java cannot spell this file's name or its folder's in the locale's encoding, "
              + System.getProperty("sun.jnu.encoding")
              + "; use a locale that fits, such as LC_ALL=C.UTF-8");
    }
  }
}
