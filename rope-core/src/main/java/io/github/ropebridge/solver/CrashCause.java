package io.github.ropebridge.solver;

import java.util.List;
import java.util.regex.Pattern;

/** Picks the line of a solver's errors that says why it crashed. That is seldom the last line. */
final class CrashCause {
  /** Stack frames are indented. The rest is what runtimes and build tools add at the end. */
  private static final Pattern AFTERTHOUGHT =
      Pattern.compile(
          "^(?:\\s|Node\\.js v|\\(Use `node|note: |exit status |make(?:\\[\\d+])?: |}$)");

  private static final Pattern CAUSE =
      Pattern.compile("(?:Error|Exception)\\b|\\berror(?:\\[\\w+])?:|^panic: |panicked at");

  private CrashCause() {}

  /** Returns the line in quotes after a colon, or nothing if the solver printed nothing. */
  static String in(Printout printout) {
    List<String> all = printout.err.isEmpty() ? printout.out : printout.err;
    List<String> lines = all.stream().filter(line -> !AFTERTHOUGHT.matcher(line).find()).toList();
    if (lines.isEmpty()) {
      return all.isEmpty() ? "" : ": " + Printout.quoted(all.get(all.size() - 1));
    }
    int last = lines.size() - 1;
    int cause = last;
    if (!lines.contains("Traceback (most recent call last):")) {
      while (cause >= 0 && !CAUSE.matcher(lines.get(cause)).find()) {
        cause--;
      }
    }
    String line = lines.get(cause < 0 ? last : cause);
    // Rust gives the place on one line and the message on the next.
    boolean goesOn = line.endsWith(":") && 0 <= cause && cause < last;
    return ": " + Printout.quoted(goesOn ? line + " " + lines.get(cause + 1) : line);
  }
}
