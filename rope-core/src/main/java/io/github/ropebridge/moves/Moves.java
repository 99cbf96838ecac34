package io.github.ropebridge.moves;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A list of moves, packed into five bytes each. Immutable and safe to share.
 *
 * <pre>{@code
 * Moves typed = Moves.parse("R 4, U 4");
 * Moves saved = Moves.read(Path.of("input.txt"));
 * }</pre>
 *
 * <p>{@link #parse}, {@link #parseLines} and {@link #read(Path)} accept one grammar: a direction
 * ({@code R}, {@code right}, {@code UL}, {@code up-left}) and then a count, with moves separated by
 * line ends, spaces, commas or semicolons. Quotes, a header row, {@code #} comments, {@code ---
 * title ---} lines and Markdown fences are skipped. Anything else is refused, as is input past 100
 * million moves or 1 GiB. A larger file is refused unread, and a stream when it reaches a limit.
 * Reading takes linear time.
 *
 * <p>A spreadsheet's error value, such as {@code #N/A}, looks like a comment but hides a move. It
 * is refused where it can be told from a comment, as in {@code R4,#N/A} or {@code #VALOARE!;8}.
 * Otherwise it is skipped with the rest of its line, as in {@code R 4 #N/A}. If a comment of yours
 * is refused, put a space after its {@code #}.
 *
 * <p>A column name in the header row is made of these words, in either case, alone or joined as in
 * {@code step_count} or {@code stepCount}: direction, directions, dir, move, moves, movement,
 * motion, motions, heading, command, instruction, step, steps, count, distance, dist, amount,
 * length, cells, number, num, of, value.
 */
public final class Moves extends AbstractList<Move> implements RandomAccess {
  static final int MAX_MOVES = 100_000_000;
  static final int CHUNK_BITS = 16;
  static final int CHUNK_SIZE = 1 << CHUNK_BITS;
  private static final Direction[] DIRECTIONS = Direction.values();

  // Chunks let a list grow without ever holding a second copy of itself.
  private final byte[][] directions;
  private final int[][] steps;
  private final int size;
  private final long totalSteps;

  Moves(byte[][] directions, int[][] steps, int size, long totalSteps) {
    this.directions = directions;
    this.steps = steps;
    this.size = size;
    this.totalSteps = totalSteps;
  }

  /**
   * Lists the given moves.
   *
   * @param moves the moves, in order
   * @return the list
   */
  public static Moves of(Move... moves) {
    return copyOf(Arrays.asList(requireNonNull(moves, "moves must not be null")));
  }

  /**
   * Copies moves.
   *
   * @param moves the moves, in order
   * @return the list, which is {@code moves} itself if that is already a {@code Moves}
   * @throws IllegalArgumentException if there are more than 100 million
   */
  public static Moves copyOf(Iterable<Move> moves) {
    if (requireNonNull(moves, "moves must not be null") instanceof Moves packed) {
      return packed;
    }
    if (moves instanceof Slice slice) {
      return slice.pack();
    }
    return new MovesBuilder().buildFrom(moves);
  }

  /**
   * Parses text. {@code R2, L3} is right and then left; for turns, see {@link #parseTurns}.
   *
   * @param text the moves themselves, never a file name
   * @return the moves, which may be none
   * @throws MoveParseException if the text is not a list of moves
   */
  public static Moves parse(CharSequence text) {
    return scanInMemory(readerOf(text), null, text.length() / PlainLines.SHORTEST_LINE);
  }

  /**
   * Parses one character a step, as in {@code ^>v<}. Each becomes a move of one step.
   *
   * @param text any of {@code ^v<>}, {@code UDLR} and {@code NESW}, with letters in either case;
   *     white space is skipped
   * @return the moves, which may be none
   * @throws MoveParseException at any other character, or past the limits of {@link #parse}
   */
  public static Moves parseSteps(CharSequence text) {
    try {
      return StepScanner.scan(Cursor.reading(readerOf(text)), new MovesBuilder());
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /**
   * Parses turns, as in {@code R2, L3}: each is a quarter turn, and then that many steps.
   *
   * @param text as for {@link #parse}, but with left and right alone
   * @param heading the way that the walker faces before the first turn
   * @return the moves in plain directions, which may be none
   * @throws MoveParseException if the text is not a list of turns
   */
  public static Moves parseTurns(CharSequence text, Direction heading) {
    return scanInMemory(readerOf(text), requireNonNull(heading, "heading must not be null"), 0);
  }

  /**
   * Parses lines of text.
   *
   * @param lines the lines, with or without their line ends
   * @return the moves, which may be none
   * @throws MoveParseException if the lines are not a list of moves
   */
  public static Moves parseLines(Iterable<? extends CharSequence> lines) {
    return scanInMemory(
        new LinesReader(requireNonNull(lines, "lines must not be null").iterator()), null, 0);
  }

  /**
   * Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
   *
   * @param file the file, which is closed afterwards
   * @return the moves, which may be none
   * @throws IOException if reading fails
   * @throws MoveParseException if the file is not a list of moves
   */
  public static Moves read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(requireNonNull(file, "file must not be null"))) {
      Cursor.checkLength(Files.size(file));
      return read(in);
    }
  }

  /**
   * Reads bytes in UTF-8, or in UTF-16 with a byte-order mark.
   *
   * @param in the stream, which is read to its end and left open
   * @return the moves, which may be none
   * @throws IOException if reading fails
   * @throws MoveParseException if the bytes are not a list of moves
   */
  public static Moves read(InputStream in) throws IOException {
    return new MoveScanner(Cursor.decoding(requireNonNull(in, "in must not be null")), null)
        .scan(0);
  }

  /**
   * Reads characters.
   *
   * @param in the reader, which is read to its end and left open
   * @return the moves, which may be none
   * @throws IOException if reading fails
   * @throws MoveParseException if the text is not a list of moves
   */
  public static Moves read(Reader in) throws IOException {
    return new MoveScanner(Cursor.reading(requireNonNull(in, "in must not be null")), null).scan(0);
  }

  private static Reader readerOf(CharSequence text) {
    Cursor.checkLength(requireNonNull(text, "text must not be null").length());
    return new StringReader(text.toString());
  }

  private static Moves scanInMemory(Reader text, @Nullable Direction heading, int likelySize) {
    try {
      return new MoveScanner(Cursor.reading(text), heading).scan(likelySize);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /**
   * Reads one move's direction without allocating.
   *
   * @param index the move's place, from 0
   * @return its direction
   * @throws IndexOutOfBoundsException if there is no such move
   */
  public Direction direction(int index) {
    Objects.checkIndex(index, size);
    return DIRECTIONS[directions[index >>> CHUNK_BITS][index & (CHUNK_SIZE - 1)]];
  }

  /**
   * Reads one move's count without allocating.
   *
   * @param index the move's place, from 0
   * @return its number of steps
   * @throws IndexOutOfBoundsException if there is no such move
   */
  public int steps(int index) {
    Objects.checkIndex(index, size);
    return steps[index >>> CHUNK_BITS][index & (CHUNK_SIZE - 1)];
  }

  /**
   * Tells how far the head travels, in constant time.
   *
   * @return the sum of all counts
   */
  public long totalSteps() {
    return totalSteps;
  }

  @Override
  public Move get(int index) {
    return new Move(direction(index), steps(index));
  }

  @Override
  public int size() {
    return size;
  }

  /** Returns a part of this list, which {@link #copyOf} and a run take without unpacking it. */
  @Override
  public List<Move> subList(int fromIndex, int toIndex) {
    if (0 <= fromIndex && toIndex <= size && fromIndex > toIndex) {
      throw new IllegalArgumentException("fromIndex " + fromIndex + " is past toIndex " + toIndex);
    }
    return new Slice(Objects.checkFromToIndex(fromIndex, toIndex, size), toIndex);
  }

  /** Returns one move a line, each ended by a line feed, which parses back to an equal list. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Move move : this) {
      text.append(move).append('\n');
    }
    return text.toString();
  }

  private final class Slice extends AbstractList<Move> implements RandomAccess {
    private final int from;
    private final int to;

    Slice(int from, int to) {
      this.from = from;
      this.to = to;
    }

    Moves pack() {
      MovesBuilder builder = new MovesBuilder();
      builder.reserve(size());
      for (int i = from; i < to; i++) {
        builder.add(direction(i).ordinal(), steps(i));
      }
      return builder.build();
    }

    @Override
    public Move get(int index) {
      return Moves.this.get(from + Objects.checkIndex(index, size()));
    }

    @Override
    public int size() {
      return to - from;
    }
  }
}
