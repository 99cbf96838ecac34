package io.github.ropebridge.solver;

import io.github.ropebridge.solver.Reading.Position;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The two ways to read the numbers of a line, since "120,105" is either one number or two. */
enum Notation {
  COMMA_JOINS_THOUSANDS(","),
  COMMA_SEPARATES_NUMBERS("");

  /** "15 ms", "0.2s" or "1e-05 seconds". */
  private static final String TIME_WITH_UNIT =
      "(?<![0-9])[0-9]+(?:\\.[0-9]+)?(?:e-[0-9]+)? ?"
          + "(?:[mnuµμ]?s|(?:milli|micro|nano)?sec(?:ond)?s?)\\b";

  /** "took 15" or "elapsed: 0:00:01". */
  private static final String TIME_AFTER_WORD =
      "\\b(?:time|elapsed|took|duration)[ :=]+[0-9][0-9.:]*(?: ?[mnuµμ]?s\\b)?";

  private static final Pattern TIMING =
      Pattern.compile(TIME_WITH_UNIT + "|" + TIME_AFTER_WORD, Pattern.CASE_INSENSITIVE);

  /** The hyphen in "part2-2487" is no sign. */
  private static final String SIGN = "(?:(?<!\\w)-)?";

  /** "2487", "0.012" or "2.487e3". */
  private static final String UNGROUPED = SIGN + "\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d{1,2}\\b)?";

  private final Pattern number;

  Notation(String comma) {
    // A point joins thousands in "2.487", but "36.000" is 36.
    String joiner = "(?:[" + comma + "_'’\u00a0\u202f]|\\.(?!000))";
    String grouped = SIGN + "[1-9]\\d{0,2}(?:" + joiner + "\\d{3}){1,6}";
    number = Pattern.compile("(?<grouped>" + grouped + ")(?!\\d)(?:\\.0+\\b)?|" + UNGROUPED);
  }

  /** Lists the numbers of a line from left to right, without its timings. */
  List<Reading> numbersIn(String line, int lineNumber, String lineAbove) {
    String text = TIMING.matcher(line).replaceAll("~");
    List<Reading> numbers = new ArrayList<>();
    Matcher match = number.matcher(text);
    while (match.find()) {
      Position position = new Position(lineNumber, match.start());
      String before = text.substring(0, match.start());
      String after = text.substring(match.end());
      numbers.add(new Reading(valueOf(match), position, lineAbove, line, before, after));
    }
    return numbers;
  }

  /** A fraction keeps its place, or "0.0" turning into "0.012" would shift the numbers after it. */
  private static long valueOf(Matcher match) {
    String grouped = match.group("grouped");
    String digits = grouped == null ? match.group() : grouped.replaceAll("[^-0-9]", "");
    try {
      return new BigDecimal(digits).longValueExact();
    } catch (ArithmeticException fractionOrHuge) {
      return Reading.NO_VALUE;
    }
  }
}
