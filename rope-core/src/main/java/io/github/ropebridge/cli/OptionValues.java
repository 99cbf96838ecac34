package io.github.ropebridge.cli;

import io.github.ropebridge.draw.Drawing.Style;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Rope;
import java.util.Arrays;
import java.util.Locale;

/** Reads the value of each option, or says what the option takes. */
final class OptionValues {
  record Range(long first, long last) {}

  record Size(int width, int height) {}

  private OptionValues() {}

  static int[] lengths(String value) throws Failure {
    int[] lengths = {};
    for (String part : value.split(",", -1)) {
      String[] ends = part.split("-", 2);
      int first = (int) number(ends[0].trim(), Rope.MAX_KNOTS);
      int last = (int) number(ends[ends.length - 1].trim(), Rope.MAX_KNOTS);
      if (first < 1 || last < first) {
        throw bad(
            "--knots",
            "whole numbers from 1 to "
                + Rope.MAX_KNOTS
                + " or ranges such as 1-10, separated by commas",
            value);
      }
      int size = lengths.length;
      lengths = Arrays.copyOf(lengths, size + last - first + 1);
      for (int length = first; length <= last; length++) {
        lengths[size++] = length;
      }
    }
    return lengths;
  }

  static FollowRule rule(String value) throws Failure {
    String prefix = "slack:";
    long slack =
        value.startsWith(prefix)
            ? number(value.substring(prefix.length()), FollowRule.MAX_SLACK)
            : -1;
    if (slack >= 0) {
      return FollowRule.slack((int) slack);
    }
    return switch (value) {
      case "standard" -> FollowRule.standard();
      case "snake" -> FollowRule.snake();
      default ->
          throw bad(
              "--rule",
              "standard, snake, or slack:N with N from 0 to " + FollowRule.MAX_SLACK,
              value);
    };
  }

  static Style style(String value) throws Failure {
    return switch (value) {
      case "puzzle" -> Style.PUZZLE;
      case "padded" -> Style.PADDED;
      default -> throw bad("--style", "puzzle or padded", value);
    };
  }

  static String image(String value) throws Failure {
    if (!hasExtension(value, ".png") && !hasExtension(value, ".gif")) {
      throw bad("--image", "a file name that ends in .png or .gif", value);
    }
    return value;
  }

  static boolean hasExtension(String name, String extension) {
    return name.toLowerCase(Locale.ROOT).endsWith(extension);
  }

  static Range steps(String value) throws Failure {
    String[] ends = value.split("\\.\\.", -1);
    if (ends.length == 2) {
      long first = ends[0].isEmpty() ? 0 : number(ends[0], Long.MAX_VALUE);
      long last = ends[1].isEmpty() ? Long.MAX_VALUE : number(ends[1], Long.MAX_VALUE);
      if (0 <= first && first <= last) {
        return new Range(first, last);
      }
    }
    throw bad("--steps", "a range that runs forwards, such as 10..20, 10.. or ..20", value);
  }

  static Size window(String value) throws Failure {
    String[] sides = value.split("[xX]", -1);
    if (sides.length == 2) {
      int width = (int) number(sides[0], Integer.MAX_VALUE);
      int height = (int) number(sides[1], Integer.MAX_VALUE);
      if (width > 0 && height > 0) {
        return new Size(width, height);
      }
    }
    throw bad("--follow", "a width and a height of 1 or more, such as 41x21", value);
  }

  static long[] answers(String option, String value) throws Failure {
    String[] parts = value.split(",", -1);
    long[] answers = new long[parts.length];
    for (int i = 0; i < parts.length; i++) {
      answers[i] = number(parts[i].trim(), Long.MAX_VALUE);
      if (answers[i] < 0) {
        throw bad(option, "your answers as whole numbers, separated by commas", value);
      }
    }
    return answers;
  }

  static String command(String value) throws Failure {
    if (value.isBlank()) {
      throw bad("--solver", "a command, such as 'python3 day9.py {}'", "");
    }
    return value;
  }

  static long millis(String seconds) throws Failure {
    long millis =
        seconds.matches("[0-9]{1,9}(\\.[0-9]+)?")
            ? Math.round(1000 * Double.parseDouble(seconds))
            : 0;
    if (millis == 0) {
      throw bad("--timeout", "a number of seconds above 0, such as 30", seconds);
    }
    return millis;
  }

  /** Reads ASCII digits, or returns -1 for anything else and for a number above the maximum. */
  private static long number(String text, long max) {
    try {
      long number = Long.parseLong(text);
      // The library call also takes a sign, and the digits of other scripts.
      boolean isPlain = text.charAt(0) >= '0' && text.endsWith(Long.toString(number));
      return isPlain && number <= max ? number : -1;
    } catch (NumberFormatException notANumber) {
      return -1;
    }
  }

  static Failure bad(String option, String allowed, String value) {
    return Failure.ofUsage(
        option
            + " takes "
            + allowed
            + ", but got "
            + (value.isEmpty() ? "nothing" : '"' + value + '"'));
  }
}
