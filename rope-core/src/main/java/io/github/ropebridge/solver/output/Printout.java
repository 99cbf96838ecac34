package io.github.ropebridge.solver.output;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a solver printed in one run, without colours and blank lines. */
public final class Printout {
  private static final Pattern COLOUR = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]");

  /** A line that is worth cutting down to its two ends, which are the groups. */
  private static final Pattern LONG_LINE = Pattern.compile("(?s)^(.{150}).{6,}(.{150})$");

  private static final Pattern LABEL = Pattern.compile("(?i)" + Part.LABEL);

  /** A log may have millions of lines, so only the last few of each shape keep their numbers. */
  private static final int KEPT_LINES_PER_SHAPE = 100;

  /** The lines of standard output, with the middle of long ones cut out. */
  public final List<String> out;

  /** The same for standard error. */
  public final List<String> err;

  private final List<String> uncutLines;
  private final Map<Place.Shape, Integer> linesByShape = new HashMap<>();
  private final Map<Place, PrintedNumber> numbersByPlace = new HashMap<>();
  private final Deque<PrintedNumber> numbers = new ArrayDeque<>();

  public Printout(String out, String err) {
    List<String> uncutOut = linesOf(out);
    List<String> uncutErr = linesOf(err);
    this.out = uncutOut.stream().map(Printout::cut).toList();
    this.err = uncutErr.stream().map(Printout::cut).toList();
    uncutLines = Stream.concat(uncutErr.stream(), uncutOut.stream()).toList();
    prependNumbersOf(this.out, /* isOnStandardError= */ false);
    prependNumbersOf(this.err, /* isOnStandardError= */ true);
  }

  private static List<String> linesOf(String text) {
    return COLOUR.matcher(text).replaceAll("").lines().filter(line -> !line.isBlank()).toList();
  }

  private static String cut(String line) {
    return LONG_LINE.matcher(line).replaceFirst("$1 ... $2");
  }

  /** Reads backwards, since a {@link Place} is counted from the end. */
  private void prependNumbersOf(List<String> lines, boolean isOnStandardError) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      MaskedLine line = new MaskedLine(lines.get(i));
      Place.Shape shape = new Place.Shape(line.masked, isOnStandardError);
      int linesAfter = linesByShape.getOrDefault(shape, 0);
      if (!line.numbers.isEmpty()) {
        linesByShape.put(shape, linesAfter + 1);
      }
      if (linesAfter < KEPT_LINES_PER_SHAPE) {
        for (int index = line.numbers.size() - 1; index >= 0; index--) {
          prepend(
              line.numbers.get(index),
              new Place(shape, linesAfter, index),
              lines.get(i),
              line.part);
        }
      }
    }
  }

  private void prepend(OptionalLong value, Place place, String line, @Nullable Part part) {
    if (value.isPresent()) {
      PrintedNumber number = new PrintedNumber(value.getAsLong(), place, line, part);
      numbers.addFirst(number);
      numbersByPlace.put(place, number);
    }
  }

  /** Lists the whole numbers in order, with those of standard output last. */
  public List<PrintedNumber> numbers() {
    return List.copyOf(numbers);
  }

  public @Nullable PrintedNumber numberAt(Place place) {
    return numbersByPlace.get(place);
  }

  public int countLinesLike(Place place) {
    return linesByShape.getOrDefault(place.shape(), 0);
  }

  /** Tells whether it names part 1 and later part 2, on one line or on two. */
  public boolean namesPartOneBeforeTwo() {
    return uncutLines.stream()
        .flatMap(line -> LABEL.matcher(line).results())
        .map(label -> Part.labelledBy(label.group()))
        .dropWhile(part -> part != Part.ONE)
        .anyMatch(part -> part == Part.TWO);
  }

  /**
   * Finds the last line in which a number occurs in any way, even with its thousands set apart as
   * in "6 081". Only the digit of a label such as "Part 1" does not count.
   */
  public Optional<String> lastLineWith(long number) {
    String grouped = String.format(Locale.ROOT, "%,d", number);
    String lastGroup = grouped.substring(grouped.lastIndexOf(',') + 1);
    // Leading zeros are only padding, but after a point they begin a fraction, as in "0.036".
    Pattern digits =
        Pattern.compile("(?<!\\d)(?:(?<!\\.)0+)?" + grouped.replace(",", "\\D?") + "(?!\\d)");
    return uncutLines.stream()
        .filter(line -> line.contains(lastGroup)) // This is far quicker on a long log.
        .filter(line -> digits.matcher(LABEL.matcher(line).replaceAll("label")).find())
        .reduce((earlier, later) -> later)
        .map(Printout::cut);
  }
}
