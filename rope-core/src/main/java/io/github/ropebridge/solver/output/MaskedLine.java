package io.github.ropebridge.solver.output;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line taken apart into its numbers and the rest. "Part 2: 2,487 (3 ms)" is "Part2:#(~)" with the
 * one number 2487, which belongs to part 2. The 2 of the label and the timing are no numbers.
 */
final class MaskedLine {
  static final String NUMBER_MARK = "#";
  private static final String TIMING_MARK = "~";

  /** "15 ms", "0.2s" or "1e-05 seconds". */
  private static final String TIMING =
      "\\d++(?:\\.\\d++)?(?:e-\\d++)? ?(?:[mnu\u00b5\u03bc]?s|(?:milli|micro|nano)?sec(?:ond)?s?)\\b";

  /** "-4", "2,487" or "0.012". The hyphen in "part2-2487" is no sign. */
  private static final String NUMBER =
      "(?:(?<!\\w)-)?(?:\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+)(?:\\.\\d+)?";

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?i)(?<label>" + Part.LABEL + ")|(?<timing>" + TIMING + ")|(?<number>" + NUMBER + ")");

  private static final Pattern WHITE_SPACE = Pattern.compile("\\s+");

  final String masked;

  /** A fraction has no value, but keeps its place among the others. */
  final List<OptionalLong> numbers = new ArrayList<>();

  /** The part that the line names, or null if it names both or none. */
  final @Nullable Part part;

  MaskedLine(String line) {
    StringBuilder rest = new StringBuilder();
    Set<Part> named = EnumSet.noneOf(Part.class);
    Matcher token = TOKEN.matcher(line);
    while (token.find()) {
      if (token.group("label") != null) {
        named.add(Part.labelledBy(token.group()));
      } else if (token.group("timing") != null) {
        token.appendReplacement(rest, TIMING_MARK);
      } else {
        numbers.add(wholeValueOf(token.group()));
        token.appendReplacement(rest, NUMBER_MARK);
      }
    }
    // A table pads its numbers to a width, so the spaces vary with their size.
    masked = WHITE_SPACE.matcher(token.appendTail(rest)).replaceAll("");
    part = named.size() == 1 ? named.iterator().next() : null;
  }

  private static OptionalLong wholeValueOf(String number) {
    try {
      return OptionalLong.of(new BigDecimal(number.replace(",", "")).longValueExact());
    } catch (ArithmeticException fractionOrHuge) {
      return OptionalLong.empty();
    }
  }
}
