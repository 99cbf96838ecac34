package io.github.ropebridge.solver;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.internal.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a solver printed, and the numbers in it.
 *
 * <p>A {@link Slot} says where a number stands, so that it can be found again in the next run. Each
 * number has several slots, and comparing runs shows which of them is reliable.
 */
final class Printout {
  /**
   * A place where a number is printed. An index below 0 counts from the end.
   *
   * @param shape the line with its numbers masked, or {@code ANY_LINE}
   * @param line which line of that shape
   * @param place which number on that line
   */
  record Slot(boolean onErrors, String shape, int line, int place) {
    /** The last number on a line, counted from the end of standard output. */
    static Slot lastOn(int line) {
      return new Slot(false, ANY_LINE, line, -1);
    }

    boolean hasShape() {
      return !shape.equals(ANY_LINE);
    }
  }

  /**
   * A number as it was printed.
   *
   * @param position where it starts, which orders the numbers of one run and tells them apart
   */
  record Reading(long value, long position, String line, String shape) {}

  private record Kind(boolean onErrors, String shape) {}

  /** A line as one pattern reads it. */
  private record Line(int number, String text, String shape, List<MatchResult> numbers) {
    static Line of(int number, String text, Pattern pattern) {
      Matcher numbers = pattern.matcher(TIMING.matcher(text).replaceAll("~"));
      String shape = SPACES.matcher(numbers.replaceAll("0")).replaceAll(" ").strip();
      return new Line(number, text, shape, numbers.reset().results().toList());
    }
  }

  private static final String ANY_LINE = "";

  /** How many lines of a shape, and numbers of a line, have a slot from each end. */
  private static final int LINES_NAMED = 100;

  private static final int PLACES_NAMED = 12;
  private static final int MAX_LINE = 300;
  private static final int LINES_SHOWN = 10;

  private static final Pattern COLOUR = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private static final Pattern TIMING =
      Pattern.compile(
          "(?<![0-9])[0-9]+(?:\\.[0-9]+)?(?:e-[0-9]+)? ?(?:[mnuµμ]?s|(?:milli|micro|nano)?sec(?:ond)?s?)\\b"
              + "|\\b(?:time|elapsed|took|duration)[ :=]+[0-9][0-9.:]*(?: ?[mnuµμ]?s\\b)?",
          Pattern.CASE_INSENSITIVE);

  /** The hyphen in "part2-2487" is no sign. */
  private static final String SIGN = "(?:(?<!\\w)-)?";

  // A line is read in both ways, since 120,105 is one number or two.
  private static final Pattern PLAIN = Pattern.compile(SIGN + "[0-9]+");
  private static final Pattern FORMATTED =
      Pattern.compile(
          SIGN
              + "(?:([1-9][0-9]{0,2}(?:(?:[,_'’\u00a0\u202f]|\\.(?!000))[0-9]{3}){1,6})(?![0-9])(?:\\.0+\\b)?"
              + "|[0-9]+(?:\\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2}\\b)?)");

  private final List<String> out;
  private final List<String> err;
  private final Map<Kind, List<Line>> byKind = new LinkedHashMap<>();
  private final Map<Kind, Integer> counts = new HashMap<>();

  Printout(String out, String err) {
    this.out = split(out);
    this.err = split(err);
  }

  private static List<String> split(String text) {
    return COLOUR
        .matcher(text)
        .replaceAll("")
        .lines()
        .filter(line -> !line.isBlank())
        .map(Printout::shortened)
        .toList();
  }

  private static String shortened(String line) {
    return line.length() <= MAX_LINE + 5
        ? line
        : line.substring(0, MAX_LINE / 2) + " ... " + line.substring(line.length() - MAX_LINE / 2);
  }

  static String quoted(String line) {
    return '"' + Wording.harmless(line.strip().replace('\t', ' ')) + '"';
  }

  /** Returns the lines of one stream that are not blank. */
  List<String> lines(boolean onErrors) {
    return onErrors ? err : out;
  }

  /** Shows the last lines, in a form that is safe to print. */
  String end() {
    List<String> lines = out.isEmpty() ? err : out;
    return lines.isEmpty()
        ? "It printed nothing."
        : lines.stream()
            .skip(Math.max(0, lines.size() - LINES_SHOWN))
            .map(line -> "\n  " + Wording.harmless(line.replace('\t', ' ')))
            .collect(joining("", "Its output ends:", ""));
  }

  /** Lists the slots that hold a number. Those that are likelier to last come first. */
  List<Slot> slots() {
    List<Slot> slots = new ArrayList<>();
    byKind()
        .forEach(
            (kind, lines) -> {
              for (int line : fromBothEnds(lines.size(), LINES_NAMED)) {
                for (int place : fromBothEnds(at(lines, line).numbers.size(), PLACES_NAMED)) {
                  slots.add(new Slot(kind.onErrors, kind.shape, line, place));
                }
              }
            });
    slots.sort(Comparator.comparing(Slot::onErrors).thenComparing(slot -> !slot.hasShape()));
    return slots;
  }

  /** Returns the whole number in a slot, or null if there is none. */
  @Nullable Reading read(Slot slot) {
    List<Line> lines = linesOf(slot);
    if (!has(lines, slot.line)) {
      return null;
    }
    Line line = at(lines, slot.line);
    List<MatchResult> numbers = line.numbers;
    if (!has(numbers, slot.place)) {
      return null;
    }
    MatchResult number = at(numbers, slot.place);
    boolean isGrouped = number.groupCount() > 0 && number.group(1) != null;
    String digits = isGrouped ? number.group(1).replaceAll("[^0-9]", "") : number.group();
    try {
      long value = new BigDecimal(digits).longValueExact();
      long position = (long) line.number << Integer.SIZE | number.start();
      return new Reading(
          isGrouped && number.group().startsWith("-") ? -value : value,
          position,
          line.text,
          line.shape);
    } catch (ArithmeticException fractionOrHuge) {
      return null;
    }
  }

  /** Counts the lines that have a slot's shape. */
  int linesLike(Slot slot) {
    return linesOf(slot).isEmpty()
        ? 0
        : counts.getOrDefault(new Kind(slot.onErrors, slot.shape), 0);
  }

  private List<Line> linesOf(Slot slot) {
    return byKind().getOrDefault(new Kind(slot.onErrors, slot.shape), List.of());
  }

  private Map<Kind, List<Line>> byKind() {
    if (byKind.isEmpty()) {
      for (int i = 0; i < out.size() + err.size(); i++) {
        boolean onErrors = i >= out.size();
        String text = onErrors ? err.get(i - out.size()) : out.get(i);
        Line formatted = Line.of(i, text, FORMATTED);
        add(new Kind(onErrors, ANY_LINE), formatted);
        if (!formatted.numbers.isEmpty()) {
          add(new Kind(onErrors, formatted.shape), formatted);
          Line plain = Line.of(i, text, PLAIN);
          if (!plain.shape.equals(formatted.shape)) {
            add(new Kind(onErrors, plain.shape), plain);
          }
        }
      }
    }
    return byKind;
  }

  /** The middle of a long run of lines has no slots, so it is not kept. */
  private void add(Kind kind, Line line) {
    List<Line> lines = byKind.computeIfAbsent(kind, first -> new ArrayList<>());
    if (lines.size() == 2 * LINES_NAMED) {
      lines.remove(LINES_NAMED);
    }
    lines.add(line);
    counts.merge(kind, 1, Integer::sum);
  }

  private static int[] fromBothEnds(int size, int most) {
    return IntStream.range(0, Math.min(size, most)).flatMap(i -> IntStream.of(-1 - i, i)).toArray();
  }

  private static boolean has(List<?> list, int index) {
    return -list.size() <= index && index < list.size();
  }

  private static <T> T at(List<T> list, int index) {
    return list.get(index < 0 ? list.size() + index : index);
  }
}
