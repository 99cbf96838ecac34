package io.github.ropebridge.solver;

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

  /** A word that announces an answer. */
  static final String LABEL =
      "\\b(?:part|task|star|teil|p(?=[12])|answer|result|solution|flag)(?![a-z])";

  private static final Pattern ANY_LABEL = pattern(LABEL);

  /** "Part 2: " or "The answer for part two is ", but not "Part 2 grid size ". */
  private static final Pattern ENDS_IN_LABEL =
      pattern(LABEL + "(?:\\P{L}|\\b(?:is|was|for|count|one|two|a|b|ii?)\\b)*$");

  /** "Part " or "Day #", which a digit completes. */
  private static final Pattern ENDS_IN_NUMBERED_WORD = pattern("(?:" + LABEL + "|day)[ _#-]*$");

  private static final Pattern ENDS_IN_WORD = pattern("\\p{L}[ _#-]*$");

  /** What solvers count besides cells, as in "2000 moves". */
  private static final Pattern BEGINS_WITH_KNOWN_UNIT =
      pattern("^\\s*(?:move|motion|line|step|command|instruction|byte|char|tick|iteration)");

  /** What may follow an answer, as in "2487 positions" or "2487 in 3 ms". */
  private static final String FITS_AFTER_ANSWER =
      LABEL
          + "|(?:is|in|for|and|after|with)\\b"
          + "|position|cell|tile|square|location|spot|place|point|coord";

  private static final Pattern BEGINS_WITH_ANY_UNIT =
      pattern("^\\s*(?!" + FITS_AFTER_ANSWER + ")\\p{L}");

  private static final Pattern VISITS = pattern("visit|unique|distinct");

  /** No answer is 0 or negative, so such a number makes its line one of coordinates. */
  private static final Pattern WORD_OR_COORDINATE = pattern("\\p{L}|(?<![0-9.])(?:0\\b|-[0-9])");

  static Claim of(Reading number) {
    boolean countsSomethingElse = has(BEGINS_WITH_KNOWN_UNIT, number.after());
    boolean numbersAPart = has(ENDS_IN_NUMBERED_WORD, number.before()) && number.value() < 10;
    if (countsSomethingElse || numbersAPart) {
      return NONE;
    }
    String restOfLine = number.before() + " " + number.after();
    if (has(VISITS, restOfLine)) {
      return has(ANY_LABEL, restOfLine) ? LABELLED : PLAIN;
    }
    if (has(ENDS_IN_LABEL, number.before()) && !hasUnit(number)) {
      return LABELLED;
    }
    return has(WORD_OR_COORDINATE, restOfLine) ? WEAK : PLAIN;
  }

  boolean isAtLeast(Claim other) {
    return compareTo(other) >= 0;
  }

  boolean isStrongerThan(Claim other) {
    return compareTo(other) > 0;
  }

  /** Tells whether the next word names something other than cells, as in "2490 checks". */
  static boolean hasUnit(Reading number) {
    return has(BEGINS_WITH_ANY_UNIT, number.after());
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
