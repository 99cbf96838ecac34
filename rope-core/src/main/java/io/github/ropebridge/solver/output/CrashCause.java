package io.github.ropebridge.solver.output;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Picks the line of a solver's output that says why it crashed. That is seldom the last line. */
public final class CrashCause {
  /** What a build tool puts before each line that it passes on. */
  private static final Pattern LOG_LEVEL = Pattern.compile("(?i)^\\[error] ?");

  /** Indented stack frames, and what runtimes and build tools add around the cause. */
  private static final Pattern NOISE =
      Pattern.compile(
          String.join(
              "|",
              "^(?:\\s|}?$|note: |exit status |make(?:\\[\\d+])?: )",
              "^(?:Node\\.js v|\\(Use `node)",
              "^(?:WARNING: |Picked up \\w+_OPTIONS)|VM warning: ",
              "^\\[(?:INFO|Help \\d+)]",
              "^(?:-> \\[Help|To see the full stack trace|Re-run Maven|For more information about)"));

  /** "TypeError: bad", "Caused by: a.BadException" or "panic: bad index". */
  private static final Pattern EXCEPTION =
      Pattern.compile("(?:Error|Exception)\\b|^panic: |panicked at");

  /**
   * "a.c:3: error: bad", "error[E0308]: bad", "error CS1002: bad", or Maven's "A.java:[3,9] bad".
   */
  private static final Pattern COMPILER_ERROR =
      Pattern.compile("\\berror(?:\\[\\w+]| [A-Z]+\\d+)?:|\\.\\w+:\\[\\d+,\\d+] |^e: ");

  /** Python's cause comes last, whatever the exception is called. */
  private static final String PYTHON_TRACEBACK = "Traceback (most recent call last):";

  private CrashCause() {}

  /** Returns nothing if the solver printed nothing. Maven writes its errors to standard output. */
  public static Optional<String> in(Printout printout) {
    List<String> err = withoutNoise(printout.err);
    List<String> out = withoutNoise(printout.out);
    return namedCauseIn(err)
        .or(() -> namedCauseIn(out))
        .or(() -> lastOf(err))
        .or(() -> lastOf(out))
        .or(() -> lastOf(printout.err));
  }

  private static List<String> withoutNoise(List<String> lines) {
    return lines.stream()
        .map(line -> LOG_LEVEL.matcher(line).replaceFirst(""))
        .filter(line -> !NOISE.matcher(line).find())
        .toList();
  }

  /** The last exception is the root of a chain, but the first compiler error causes the rest. */
  private static Optional<String> namedCauseIn(List<String> lines) {
    if (lines.contains(PYTHON_TRACEBACK)) {
      return lastOf(lines);
    }
    for (int i = lines.size() - 1; i >= 0; i--) {
      String line = lines.get(i);
      if (EXCEPTION.matcher(line).find()) {
        // Rust gives the place on one line, and the message on the next.
        boolean goesOn = line.endsWith(":") && i + 1 < lines.size();
        return Optional.of(goesOn ? line + " " + lines.get(i + 1) : line);
      }
    }
    return lines.stream().filter(COMPILER_ERROR.asPredicate()).findFirst();
  }

  private static Optional<String> lastOf(List<String> lines) {
    return lines.isEmpty() ? Optional.empty() : Optional.of(lines.get(lines.size() - 1));
  }
}
