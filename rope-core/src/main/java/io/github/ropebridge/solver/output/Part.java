package io.github.ropebridge.solver.output;

import java.util.List;
import java.util.regex.Pattern;

/** The puzzle's two parts, which a solver names by labels such as "Part 1", "task two" or "p2". */
public enum Part {
  ONE(2),
  TWO(10);

  /** The lengths of both ropes, with that of part 1 first. */
  public static final List<Integer> LENGTHS = List.of(ONE.length, TWO.length);

  /** A regular expression for a label, which leaves the "_total" of "part2_total" alone. */
  static final String LABEL =
      "(?<!\\p{L})(?:part|task|star|teil|p(?=[12]))[ _#-]*(?:1|one|a|i|2|two|b|ii)(?![\\p{L}\\d])";

  private static final Pattern END_OF_FIRST_LABEL = Pattern.compile("(?i).*(?:1|one|a|(?<!i)i)");

  /** The number of knots in this part's rope. */
  public final int length;

  Part(int length) {
    this.length = length;
  }

  static Part labelledBy(String label) {
    return END_OF_FIRST_LABEL.matcher(label).matches() ? ONE : TWO;
  }

  public static boolean hasLength(int length) {
    return length == ONE.length || length == TWO.length;
  }
}
