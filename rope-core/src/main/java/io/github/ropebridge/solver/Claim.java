package io.github.ropebridge.solver;

import io.github.ropebridge.solver.Printout.Reading;
import java.util.regex.Matcher;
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

  private static final String LABEL =
      "\\b(?:part|task|star|teil|p(?=[12])|answer|result|solution|flag)(?![a-z])";
  private static final Pattern HAS_LABEL = pattern(LABEL);
  private static final Pattern ENDS_IN_LABEL =
      pattern(LABEL + "(?:\\P{L}|\\b(?:is|was|for|count|one|two|a|b|ii?)\\b)*$");
  private static final Pattern NAME = pattern("(?:" + LABEL + "|day)[ _#-]*$");
  private static final Pattern PART =
      pattern(".*" + LABEL + "[ _#-]*(?:(1|one|a|i)|2|two|b|ii)\\b");
  private static final Pattern OTHER_UNIT =
      pattern("^\\s*(?:move|motion|line|step|command|instruction|byte|char|tick|iteration)");
  private static final Pattern UNIT =
      pattern("^\\s*(?!" + LABEL + "|(?:is|in|for|and|after|with)\\b|position|cell)\\p{L}");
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

  /** Returns 2 for a number that follows "Part 1", 10 for one that follows "Part 2", or else 0. */
  static int lengthNamedBy(Reading number) {
    Matcher part = PART.matcher(number.before());
    return !part.lookingAt() ? 0 : part.group(1) != null ? 2 : 10;
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }

  private static boolean has(Pattern pattern, String text) {
    return pattern.matcher(text).find();
  }
}
