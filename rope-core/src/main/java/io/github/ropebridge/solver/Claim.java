package io.github.ropebridge.solver;

import io.github.ropebridge.solver.Printout.Reading;
import java.util.regex.Pattern;

/** How strongly the words around a number say that it is an answer, from least to most. */
enum Claim {
  /** It counts something else, as in "2000 commands", or is the 1 of "Part 1". */
  NONE,
  /** It stands among other words, as in "set size 2487", or among coordinates. */
  WEAK,
  /** Its line has no words, or speaks of visits. */
  PLAIN,
  /** It is called the answer, as in "Part 2: 2487". */
  LABELLED;

  static final String LABEL =
      "\\b(?:part|task|star|teil|p(?=[12])|answer|result|solution|flag)(?![a-z])";
  private static final Pattern HAS_LABEL = pattern(LABEL);
  private static final Pattern ENDS_IN_LABEL =
      pattern(LABEL + "(?:\\P{L}|\\b(?:is|was|for|count|one|two|a|b|ii?)\\b)*$");
  private static final Pattern NAME = pattern("(?:" + LABEL + "|day)[ _#-]*$");
  private static final Pattern OTHER_UNIT =
      pattern("^\\s*(?:move|motion|line|step|command|instruction|byte|char|tick|iteration)");
  private static final Pattern UNIT =
      pattern(
          "^\\s*(?!"
              + LABEL
              + "|(?:is|in|for|and|after|with)\\b|position|cell|tile|square|location|spot|place|point|coord)\\p{L}");
  private static final Pattern ENDS_IN_WORD = pattern("\\p{L}[ _#-]*$");
  private static final Pattern VISITS = pattern("visit|unique|distinct");
  private static final Pattern WORD_OR_COORDINATE = pattern("\\p{L}|(?<![0-9.])(?:0\\b|-[0-9])");

  static Claim of(Reading number) {
    String line = number.before() + " " + number.after();
    if (has(OTHER_UNIT, number.after()) || (has(NAME, number.before()) && number.value() < 10)) {
      return NONE;
    } else if (has(VISITS, line)) {
      return has(HAS_LABEL, line) ? LABELLED : PLAIN;
    } else if (has(ENDS_IN_LABEL, number.before()) && !has(UNIT, number.after())) {
      return LABELLED;
    }
    return has(WORD_OR_COORDINATE, line) ? WEAK : PLAIN;
  }

  /** Tells whether the next word names something other than cells, as in "2490 checks". */
  static boolean hasUnit(Reading number) {
    return has(UNIT, number.after());
  }

  /** Tells whether a number stands among coordinates and no words, as in "(72, -4)". */
  static boolean isCoordinate(Reading number) {
    return of(number) == WEAK && number.words().isEmpty();
  }

  /** Tells whether a number only numbers the word before it, as in "reading example 1". */
  static boolean isPartOfName(Reading number) {
    return of(number) == WEAK && has(ENDS_IN_WORD, number.before());
  }

  static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }

  private static boolean has(Pattern pattern, String text) {
    return pattern.matcher(text).find();
  }
}
