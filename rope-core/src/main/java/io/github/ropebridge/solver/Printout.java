package io.github.ropebridge.solver;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.internal.Wording;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a solver printed in one run, without colours and blank lines. */
final class Printout {
  private static final int SHOWN_LINES = 10;

  /** A shell's complaint may be spread over this many lines. */
  private static final int LINES_OF_A_COMPLAINT = 3;

  private static final Pattern COLOUR = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]");

  /** A line that is worth cutting down to its two ends, which are the groups. */
  private static final Pattern LONG_LINE = Pattern.compile("(?s)^(.{150}).{6,}(.{150})$");

  /** The lines of standard output, with the middle of long ones cut out. */
  final List<String> out;

  /** The same for standard error. */
  final List<String> err;

  /** The lines of standard error and then of standard output, each whole. */
  final List<String> uncutLines;

  /** Made when first needed, since nobody asks for the numbers of a run that crashed. */
  private @Nullable Numbers numbers;

  Printout(String out, String err) {
    List<String> uncutOut = linesOf(out);
    List<String> uncutErr = linesOf(err);
    this.out = uncutOut.stream().map(Printout::cut).toList();
    this.err = uncutErr.stream().map(Printout::cut).toList();
    uncutLines = Stream.concat(uncutErr.stream(), uncutOut.stream()).toList();
  }

  private static List<String> linesOf(String text) {
    return COLOUR.matcher(text).replaceAll("").lines().filter(line -> !line.isBlank()).toList();
  }

  private static String cut(String line) {
    return LONG_LINE.matcher(line).replaceFirst("$1 ... $2");
  }

  /** Puts a line in quotes, in a form that is safe to print. */
  static String quoted(String line) {
    return '"' + harmless(line.strip()) + '"';
  }

  private static String harmless(String line) {
    return Wording.harmless(line.replace('\t', ' '));
  }

  Numbers numbers() {
    if (numbers == null) {
      numbers = new Numbers(out, err);
    }
    return numbers;
  }

  /** Returns the whole number in a slot, or {@link Reading#NO_VALUE}. */
  long valueAt(Slot slot) {
    Reading number = numbers().read(slot);
    return number == null ? Reading.NO_VALUE : number.value();
  }

  /** Needs a number that was printed. */
  String lastLineWith(Digits number) {
    List<String> lines = uncutLines.stream().filter(number::isIn).toList();
    return cut(lines.get(lines.size() - 1));
  }

  /** Joins the last lines of standard error into one. */
  String lastErrors() {
    return String.join(" ", last(LINES_OF_A_COMPLAINT, err));
  }

  /** Shows the last lines, in a form that is safe to print. */
  String end() {
    List<String> lines = out.isEmpty() ? err : out;
    if (lines.isEmpty()) {
      return "It printed nothing.";
    }
    return "Its output ends:"
        + last(SHOWN_LINES, lines).stream().map(line -> "\n  " + harmless(line)).collect(joining());
  }

  static List<String> last(int count, List<String> lines) {
    return lines.subList(Math.max(0, lines.size() - count), lines.size());
  }
}
