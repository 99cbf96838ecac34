package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.ropebridge.moves.Moves;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The user's input, and the form in which it and smaller ones reach the solver. */
public final class SolverInput {
  private static final Pattern PLAIN_MOVE = Pattern.compile("(?:[UD][LR]?|[LR]) [0-9]+");

  final Moves moves;

  /** Null unless the moves came from a regular file. */
  final @Nullable File file;

  private final byte[] saved;
  private long savedAt;
  private final boolean isPlain;
  private final String lineEnd;
  private final boolean endsLastLine;

  /** Takes the bytes that the moves were parsed from, and their file if they have one. */
  public SolverInput(Moves moves, byte[] saved, @Nullable File file) {
    this.moves = moves;
    this.saved = saved;
    this.file = file != null && file.isFile() ? file : null;
    this.savedAt = file == null ? 0 : file.lastModified();
    String text = new String(saved, ISO_8859_1);
    isPlain = text.lines().allMatch(PLAIN_MOVE.asMatchPredicate());
    Matcher firstEnd = Pattern.compile("\r\n|[\r\n]").matcher(text);
    lineEnd = isPlain && firstEnd.find() ? firstEnd.group() : "\n";
    endsLastLine = !isPlain || text.endsWith("\n") || text.endsWith("\r");
  }

  byte[] bytesOf(Moves input) {
    return isPlain && input.equals(moves) ? saved : textOf(input).getBytes(ISO_8859_1);
  }

  String textOf(Moves input) {
    String text = input.toString();
    return (endsLastLine ? text : text.strip()).replace("\n", lineEnd);
  }

  /** Prints moves as the solver got them, with a comment on what the eye would miss. */
  String show(Moves input) {
    return (endsLastLine ? "" : "# Like your file, they end without a newline.\n") + textOf(input);
  }

  /**
   * Undoes a write to the user's file by a command such as {@code cp {} day9.txt}, and tells
   * whether there was one.
   */
  boolean restoreAfter(Moves input) {
    if (file == null || !file.isFile() || file.lastModified() == savedAt) {
      return false;
    }
    try (InputStream in = new FileInputStream(file)) {
      byte[] now = in.readAllBytes();
      savedAt = file.lastModified();
      if (!Arrays.equals(now, bytesOf(input))) {
        return false; // The user may be editing it.
      }
      if (!Arrays.equals(now, saved)) {
        Files.write(file.toPath(), saved);
        savedAt = file.lastModified();
      }
      return true;
    } catch (IOException e) {
      throw new NoVerdict("cannot check that " + file + " is unchanged", e);
    }
  }
}
