package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.ropebridge.moves.Moves;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The user's input, and the form in which it and smaller ones reach the solver. */
public final class SolverInput {
  private static final Pattern PLAIN_MOVE = Pattern.compile("(?:[UD][LR]?|[LR]) [0-9]+");

  /** The byte-order marks of UTF-8 and of both kinds of UTF-16. */
  private static final String MARK = "^(?:\\xef\\xbb\\xbf|\\xff\\xfe|\\xfe\\xff)";

  /**
   * A difference from plain lines that the eye misses.
   *
   * @param bytes a regular expression, in which each character stands for one byte
   * @param plain what plain lines have in its place
   */
  private record Unseen(String name, String bytes, String plain) {}

  private static final List<Unseen> UNSEEN =
      List.of(
          new Unseen("a byte-order mark", MARK, ""),
          new Unseen("the UTF-16 encoding", "\\x00", ""),
          // Tabs, doubled spaces and no-break spaces, and then a space at either end of a line.
          new Unseen("a stray space", "[ \\t\\xc2\\xa0]{2,}|[\\t\\xa0]", " "),
          new Unseen("a stray space", "(?m)^ | $", ""),
          new Unseen("a blank line", "(?m)^(?:\\r\\n?|\\n)", ""));

  private static final Pattern LINE_END = Pattern.compile("\r\n|[\r\n]");

  final Moves moves;

  /** Null unless the moves came from a regular file. */
  final @Nullable Path file;

  /** What the solver gets as the user's input: their own bytes, unless it is rewritten. */
  final byte[] bytes;

  /** Whether the file has what solvers seldom read, such as comments, and so became plain lines. */
  final boolean isRewritten;

  /** Names how those bytes differ from plain lines, or is empty. */
  final String differences;

  private final String lineEnd;
  private final boolean endsLastLine;

  /** Takes the bytes that the moves were parsed from, and their file if it is a regular one. */
  public SolverInput(Moves moves, byte[] saved, @Nullable Path file) {
    this.moves = moves;
    this.file = file;
    String text = new String(saved, ISO_8859_1);
    Set<String> names = new LinkedHashSet<>();
    for (Unseen unseen : UNSEEN) {
      String without = text.replaceAll(unseen.bytes, unseen.plain);
      if (!without.equals(text)) {
        names.add(unseen.name);
      }
      text = without;
    }
    isRewritten = !text.lines().allMatch(PLAIN_MOVE.asMatchPredicate());
    if (isRewritten) {
      differences = "";
      lineEnd = "\n";
      endsLastLine = true;
      bytes = plainLines(moves);
    } else {
      differences = String.join(" and ", names);
      lineEnd = LINE_END.matcher(text).results().findFirst().map(MatchResult::group).orElse("\n");
      endsLastLine = text.endsWith("\n") || text.endsWith("\r");
      bytes = saved;
    }
  }

  boolean hasUnseenDifferences() {
    return !differences.isEmpty();
  }

  /** Takes the first few bytes of a file. */
  public static boolean hasByteOrderMark(byte[] start) {
    return Pattern.compile(MARK).matcher(new String(start, ISO_8859_1)).lookingAt();
  }

  /** Ends its lines as the user's file does. */
  public byte[] plainLines(Moves input) {
    String text = input.toString();
    return (endsLastLine ? text : text.strip()).replace("\n", lineEnd).getBytes(ISO_8859_1);
  }

  public boolean endsLastLine() {
    return endsLastLine;
  }
}
