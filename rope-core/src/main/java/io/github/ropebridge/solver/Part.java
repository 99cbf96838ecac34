package io.github.ropebridge.solver;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The puzzle's two parts, and the labels by which a solver names them. */
enum Part {
  ONE(2, "part 1 has two knots"),
  TWO(10, "part 2 has ten knots");

  /** "Part 1", "task two", "p2" or "Part II", but not "Answer 2 knots". Group 1 means part 1. */
  private static final String NAME =
      Claim.LABEL + "[ _#-]*(?:(1|one|a|i)|2|two|b|ii)\\b(?![ -]*knot)";

  private static final Pattern ANY_NAME = Claim.pattern(NAME);

  /** "Part 1 and part 2", which is followed by both answers. */
  private static final Pattern BOTH_NAMES = Claim.pattern(NAME + "\\W*(?:and )?" + NAME);

  /** A line that only announces a part, such as "--- Day 9, part 2 ---". */
  private static final Pattern HEADING = Claim.pattern("\\W*(?:day\\W*\\d+\\W*)?" + NAME + "\\W*");

  /** A number above ten. Smaller ones may belong to the label, as in "Part 2 (10 knots)". */
  private static final Pattern LARGE_NUMBER = Pattern.compile("\\b(?!10\\b)[1-9]\\d");

  /** The number of knots in this part's rope. */
  final int length;

  /** That number as a phrase, for a user who may have mixed the parts up. */
  final String reminder;

  Part(int length, String reminder) {
    this.length = length;
    this.reminder = reminder;
  }

  static boolean hasLength(int length) {
    return length == ONE.length || length == TWO.length;
  }

  /**
   * Returns the part whose label stands before a number, on its line or alone on the line above. A
   * label is used up by the first large number, so in "Part 1: 6081, long rope: 2487" the 2487 has
   * none.
   */
  static @Nullable Part before(Reading number) {
    boolean isUnderHeading = HEADING.matcher(number.lineAbove()).matches();
    boolean hasOwnLabel = ANY_NAME.matcher(number.before()).find();
    String text =
        isUnderHeading && !hasOwnLabel
            ? number.lineAbove() + " " + number.before()
            : number.before();
    List<MatchResult> names = ANY_NAME.matcher(text).results().toList();
    if (names.isEmpty() || BOTH_NAMES.matcher(text).find()) {
      return null;
    }
    MatchResult last = names.get(names.size() - 1);
    boolean isUsedUp = LARGE_NUMBER.matcher(text.substring(last.end())).find();
    if (isUsedUp) {
      return null;
    }
    return last.group(1) != null ? ONE : TWO;
  }
}
