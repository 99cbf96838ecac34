package io.github.ropebridge.solver;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds one number in raw text, with any one character between its thousands, as in "6 081". */
final class Digits {
  private final Pattern pattern;

  Digits(long number) {
    String grouped = String.format(Locale.ROOT, "%,d", number).replace(",", "\\D?");
    // Leading zeros are only padding, but after a point they begin a fraction, as in "0.036".
    pattern = Pattern.compile("(?<!\\d)(?:(?<!\\.)0+)?" + grouped + "(?!\\d)");
  }

  long countIn(List<String> lines) {
    return lines.stream().flatMap(line -> pattern.matcher(line).results()).count();
  }

  boolean isIn(String line) {
    return pattern.matcher(line).find();
  }
}
