package io.github.ropebridge.solver;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.internal.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a solver printed, and the whole numbers in it. */
final class Printout {
  /** Finds a number again in the next run: its kind, and its index from the start or the end. */
  record Slot(String kind, int index) {}

  /** A number as it was printed. Positions order the numbers of one run, and tell them apart. */
  record Reading(
      long value, long position, String lineAbove, String line, String before, String after) {
    String words() {
      return NOT_LETTERS.matcher(before + after).replaceAll("");
    }
  }

  /** The value of a slot that holds no number. */
  static final long MISSING = Long.MIN_VALUE;

  private static final int SLOTS_PER_END = 100;
  private static final Pattern COLOUR = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]");
  private static final Pattern LONG_LINE = Pattern.compile("(?s)^(.{150}).{6,}(.{150})$");
  private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");
  private static final Pattern TIMING =
      Pattern.compile(
          "(?<![0-9])[0-9]+(?:\\.[0-9]+)?(?:e-[0-9]+)? ?(?:[mnuµμ]?s|(?:milli|micro|nano)?sec(?:ond)?s?)\\b"
              + "|\\b(?:time|elapsed|took|duration)[ :=]+[0-9][0-9.:]*(?: ?[mnuµμ]?s\\b)?",
          Pattern.CASE_INSENSITIVE);

  /** The hyphen in "part2-2487" is no sign. */
  private static final String NUMBER =
      "((?:(?<!\\w)-)?[1-9]\\d{0,2}(?:(?:[,_'’\u00a0\u202f]|\\.(?!000))\\d{3}){1,6})(?!\\d)(?:\\.0+\\b)?"
          + "|(?:(?<!\\w)-)?\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d{1,2}\\b)?";

  /** A line is read in both ways, since 120,105 is one number or two. */
  private static final List<Pattern> WAYS =
      List.of(Pattern.compile(NUMBER), Pattern.compile(NUMBER.replace("[,", "[")));

  /** The lines that are not blank. */
  final List<String> out;

  final List<String> err;

  /** The lines of both, with the middle of long ones still there. */
  final List<String> uncutLines = new ArrayList<>();

  private final Map<String, List<Reading>> byKind = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();

  Printout(String out, String err) {
    List<String> uncutOut = split(out);
    List<String> uncutErr = split(err);
    this.out = uncutOut.stream().map(Printout::cut).toList();
    this.err = uncutErr.stream().map(Printout::cut).toList();
    uncutLines.addAll(uncutErr);
    uncutLines.addAll(uncutOut);
  }

  private static List<String> split(String text) {
    return COLOUR.matcher(text).replaceAll("").lines().filter(line -> !line.isBlank()).toList();
  }

  private static String cut(String line) {
    return LONG_LINE.matcher(line).replaceFirst("$1 ... $2");
  }

  /** Needs a number that is there. */
  String lastLineWith(Digits number) {
    return cut(
        uncutLines.stream().filter(number::isIn).reduce((first, next) -> next).orElseThrow());
  }

  static String quoted(String line) {
    return '"' + Wording.harmless(line.strip().replace('\t', ' ')) + '"';
  }

  /** Joins the last lines of standard error, since a shell's complaint may take two or three. */
  String lastErrors() {
    return String.join(" ", err.subList(Math.max(0, err.size() - 3), err.size()));
  }

  /** Shows the last lines, in a form that is safe to print. */
  String end() {
    List<String> lines = out.isEmpty() ? err : out;
    return lines.stream()
        .skip(Math.max(0, lines.size() - 10))
        .map(line -> "\n  " + Wording.harmless(line.replace('\t', ' ')))
        .collect(joining("", lines.isEmpty() ? "It printed nothing." : "Its output ends:", ""));
  }

  /** Lists each number's slots. Comparing runs shows which of them is reliable. */
  List<Slot> slots() {
    List<Slot> slots = new ArrayList<>();
    for (String kind : byKind().keySet()) {
      for (int i = 0; i < Math.min(count(kind), SLOTS_PER_END); i++) {
        slots.addAll(List.of(new Slot(kind, -1 - i), new Slot(kind, i)));
      }
    }
    slots.removeIf(slot -> read(slot) == null);
    return slots;
  }

  @Nullable Reading read(Slot slot) {
    List<Reading> numbers = byKind().getOrDefault(slot.kind, List.of());
    int index = slot.index < 0 ? numbers.size() + slot.index : slot.index;
    boolean isThere = 0 <= index && index < numbers.size();
    return isThere && numbers.get(index).value != MISSING ? numbers.get(index) : null;
  }

  long valueAt(Slot slot) {
    Reading reading = read(slot);
    return reading == null ? MISSING : reading.value;
  }

  int count(String kind) {
    return byKind().containsKey(kind) ? counts.getOrDefault(kind, 0) : 0;
  }

  private Map<String, List<Reading>> byKind() {
    // Errors come first, so that standard output has the last word.
    for (int way = byKind.isEmpty() ? 0 : WAYS.size(); way < WAYS.size(); way++) {
      for (int i = 0; i < err.size() + out.size(); i++) {
        List<String> stream = i < err.size() ? err : out;
        int at = i < err.size() ? i : i - err.size();
        index(at == 0 ? "" : stream.get(at - 1), stream.get(at), i, way);
      }
    }
    return byKind;
  }

  /** A number's kind is the words before it, or else whether it begins and ends its line. */
  private void index(String lineAbove, String line, long lineNumber, int way) {
    String text = TIMING.matcher(line).replaceAll("~");
    for (Matcher number = WAYS.get(way).matcher(text); number.find(); ) {
      String before = text.substring(0, number.start());
      String after = text.substring(number.end());
      String words = NOT_LETTERS.matcher(before).replaceAll("");
      String kind =
          way
              + (lineNumber < err.size() ? "!" : ":")
              + words
              + (words.isEmpty() ? before.isBlank() + "," + after.isBlank() : "");
      String digits =
          number.group(1) == null ? number.group() : number.group(1).replaceAll("[^-0-9]", "");
      List<Reading> numbers = byKind.computeIfAbsent(kind, first -> new ArrayList<>());
      if (counts.merge(kind, 1, Integer::sum) > 2 * SLOTS_PER_END) {
        numbers.remove(SLOTS_PER_END); // The middle of a long log has no slots.
      }
      long position = lineNumber << 32 | number.start();
      numbers.add(new Reading(wholeValue(digits), position, lineAbove, line, before, after));
    }
  }

  /** A fraction keeps its place, or "0.0" turning into "0.012" would shift the numbers after it. */
  private static long wholeValue(String digits) {
    try {
      return new BigDecimal(digits).longValueExact();
    } catch (ArithmeticException fractionOrHuge) {
      return MISSING;
    }
  }
}
