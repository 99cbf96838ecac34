package io.github.ropebridge.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What one run of the user's solver came to.
 *
 * @param answers one for each rope length, or none if the run failed
 * @param failure how it failed, as in "exited with status 1", or empty
 */
record SolverOutput(List<Long> answers, String failure) {
  private static final Pattern COLOUR = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]");

  /** The hyphen in "part2-2487" is no sign. */
  private static final Pattern INTEGER = Pattern.compile("(?:(?<!\\w)-)?[0-9]+");

  private static final int MAX_QUOTED = 200;

  static SolverOutput failed(String failure) {
    return new SolverOutput(List.of(), failure);
  }

  /** Takes the last integer on each of the last lines that are not empty. */
  static SolverOutput parse(String printed, int count) {
    List<String> lines = lines(printed);
    if (lines.size() < count) {
      return failed(
          lines.isEmpty()
              ? "printed no number"
              : "printed too few lines: " + lines.size() + " for " + count + " rope lengths");
    }
    List<Long> answers = new ArrayList<>();
    for (String line : lines.subList(lines.size() - count, lines.size())) {
      try {
        answers.add(
            Long.parseLong(
                INTEGER.matcher(line).results().map(MatchResult::group).reduce("", (a, b) -> b)));
      } catch (NumberFormatException noneOrHuge) {
        return failed("printed no number that can be an answer in " + quoted(line));
      }
    }
    return new SolverOutput(answers, "");
  }

  /** Returns the last line of an error stream after a colon, or nothing if there is none. */
  static String complaint(String errors) {
    List<String> lines = lines(errors);
    return lines.isEmpty() ? "" : ": " + quoted(lines.get(lines.size() - 1));
  }

  boolean hasFailed() {
    return answers.isEmpty();
  }

  private static List<String> lines(String text) {
    return COLOUR.matcher(text).replaceAll("").lines().filter(line -> !line.isBlank()).toList();
  }

  private static String quoted(String line) {
    String text = Failure.harmless(line.strip());
    return '"' + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + '"';
  }
}
