package io.github.ropebridge.solver;

import java.util.List;
import java.util.regex.Pattern;

/** Picks the line of a solver's errors that says why it crashed. That is seldom the last line. */
final class CrashCause {
  /** Stack frames are indented. The rest is what runtimes and build tools add at the end. */
  private static final Pattern AFTERTHOUGHT =
      Pattern.compile(
          "^(?:\\s|Node\\.js v|\\(Use `node|note: |exit status |make(?:\\[\\d+])?: |}$)");

  /** "TypeError: bad", "error[E0308]: mismatched types" or "panic: bad index". */
  private static final Pattern CAUSE =
      Pattern.compile("(?:Error|Exception)\\b|\\berror(?:\\[\\w+])?:|^panic: |panicked at");

  /** Python's cause comes last, whatever the exception is called. */
  private static final String PYTHON_TRACEBACK = "Traceback (most recent call last):";

  private CrashCause() {}

  /** Returns the line in quotes after a colon, or nothing if the solver printed nothing. */
  static String in(Printout printout) {
    List<String> all = printout.err.isEmpty() ? printout.out : printout.err;
    if (all.isEmpty()) {
      return "";
    }
    List<String> telling = all.stream().filter(line -> !AFTERTHOUGHT.matcher(line).find()).toList();
    return ": " + Printout.quoted(telling.isEmpty() ? lastOf(all) : causeAmong(telling));
  }

  private static String causeAmong(List<String> lines) {
    if (lines.contains(PYTHON_TRACEBACK)) {
      return lastOf(lines);
    }
    for (int i = lines.size() - 1; i >= 0; i--) {
      String line = lines.get(i);
      if (CAUSE.matcher(line).find()) {
        // Rust gives the place on one line, and the message on the next.
        boolean goesOn = line.endsWith(":") && i + 1 < lines.size();
        return goesOn ? line + " " + lines.get(i + 1) : line;
      }
    }
    return lastOf(lines);
  }

  private static String lastOf(List<String> lines) {
    return lines.get(lines.size() - 1);
  }
}
