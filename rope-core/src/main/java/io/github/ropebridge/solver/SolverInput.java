package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.ropebridge.moves.Moves;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The user's input, and the form in which it and smaller ones reach the solver. */
public final class SolverInput {
  private static final Pattern PLAIN_MOVE = Pattern.compile("(?:[UD][LR]?|[LR]) [0-9]+");

  private static final String MARK = "^(?:\\xef\\xbb\\xbf|\\xff\\xfe|\\xfe\\xff)";

  /** What the eye misses, as bytes, each with its name and what plain lines have instead. */
  private static final String[][] UNSEEN = {
    {"a byte-order mark", MARK, ""},
    {"the UTF-16 encoding", "\\x00", ""},
    {"a stray space", "[ \\t\\xc2\\xa0]{2,}|[\\t\\xa0]", " "},
    {"a stray space", "(?m)^ | $", ""},
    {"a blank line", "(?m)^(?:\\r\\n?|\\n)", ""}
  };

  final Moves moves;

  /** Null unless the moves came from a regular file. */
  final @Nullable File file;

  /** The user's own bytes, unless they are more than plain lines and what the eye misses. */
  final byte[] whole;

  final boolean isRewritten;

  /** Names how those bytes differ from plain lines, or is empty. */
  final String differences;

  private final String lineEnd;
  private final boolean endsLastLine;

  /** Takes the bytes that the moves were parsed from, and their file if they have one. */
  public SolverInput(Moves moves, byte[] saved, @Nullable File file) {
    this.moves = moves;
    this.file = file != null && file.isFile() ? file : null;
    String text = new String(saved, ISO_8859_1);
    List<String> names = new ArrayList<>();
    for (String[] unseen : UNSEEN) {
      String without = text.replaceAll(unseen[1], unseen[2]);
      if (!without.equals(text) && !names.contains(unseen[0])) {
        names.add(unseen[0]);
      }
      text = without;
    }
    isRewritten = !text.lines().allMatch(PLAIN_MOVE.asMatchPredicate());
    differences = isRewritten ? "" : String.join(" and ", names);
    Matcher firstEnd = Pattern.compile("\r\n|[\r\n]").matcher(text);
    lineEnd = !isRewritten && firstEnd.find() ? firstEnd.group() : "\n";
    endsLastLine = isRewritten || text.endsWith("\n") || text.endsWith("\r");
    whole = isRewritten ? plainLines(moves) : saved;
  }

  public static boolean hasByteOrderMark(byte[] start) {
    return Pattern.compile(MARK).matcher(new String(start, ISO_8859_1)).lookingAt();
  }

  /** Ends its lines as the user's file does. */
  byte[] plainLines(Moves input) {
    String text = input.toString();
    return (endsLastLine ? text : text.strip()).replace("\n", lineEnd).getBytes(ISO_8859_1);
  }

  /** Prints moves as the solver got them, with a comment on what the eye would miss. */
  String show(Moves input) {
    return (endsLastLine ? "" : "# Like your file, they end without a newline.\n")
        + new String(plainLines(input), ISO_8859_1);
  }
}
