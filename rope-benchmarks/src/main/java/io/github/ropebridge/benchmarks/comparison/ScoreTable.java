package io.github.ropebridge.benchmarks.comparison;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The scores on one path, from the fastest to the slowest. */
public record ScoreTable(String path, int knots, long cells, List<TrackerScore> scores) {
  public static final String CSV_HEADER =
      "path,tracker,ns_per_cell,error_ns,ratio,bytes_per_cell,too_close_to\n";

  /** The bar grows by this many characters for each tenfold time. */
  private static final int BAR_PER_DECADE = 8;

  public ScoreTable {
    scores = scores.stream().sorted(Comparator.comparingDouble(TrackerScore::nanos)).toList();
  }

  public String text() {
    boolean hasErrors = scores.stream().allMatch(score -> score.error().isPresent());
    int width = scores.stream().mapToInt(score -> score.tracker().length()).max().orElse(0);
    String row =
        "%-5s  %-"
            + Math.max(width, 7)
            + "s  %8s"
            + (hasErrors ? "  %9s" : "%s")
            + "  %16s  %10s  %s\n";
    StringBuilder text = new StringBuilder();
    text.append(
        String.format(Locale.ROOT, "%s: %,d cells, visited by knot %d\n", path, cells, knots - 1));
    text.append(
        "Rows share ranks if %s.\n"
            .formatted(
                hasErrors
                    ? "their errors overlap"
                    : "they are within "
                        + TrackerScore.QUICK_NOISE
                        + "x, as these figures are rough"));
    text.append(
        row.formatted(
            "Rank",
            "Tracker",
            "ns/cell",
            hasErrors ? "error" : "",
            "ratio to fastest",
            "bytes/cell",
            "time (log scale)"));
    for (TrackerScore score : scores) {
      text.append(
          row.formatted(
              ranksOf(score),
              score.tracker(),
              rounded(score.nanos(), 3),
              hasErrors ? "+/-" + errorOf(score, 2) : "",
              rounded(ratio(score), 3) + "x",
              rounded(score.bytes(), 2),
              "#".repeat(1 + (int) Math.round(BAR_PER_DECADE * Math.log10(ratio(score))))));
    }
    return text.toString();
  }

  /** Gives every rank that a row may really have. Three that tie behind a winner are each "2-4". */
  private String ranksOf(TrackerScore score) {
    long best = 1 + scores.stream().filter(other -> other.isClearlyFasterThan(score)).count();
    long worst = scores.size() - scores.stream().filter(score::isClearlyFasterThan).count();
    return best == worst ? Long.toString(best) : best + "-" + worst;
  }

  private static String errorOf(TrackerScore score, int digits) {
    return score.error().isPresent() ? rounded(score.error().getAsDouble(), digits) : "";
  }

  private List<String> namesTooCloseTo(TrackerScore score) {
    return scores.stream()
        .filter(other -> !other.equals(score) && other.isTooCloseTo(score))
        .map(TrackerScore::tracker)
        .toList();
  }

  /** Paths have fixed names and trackers Java's, so no cell needs quotes or can be a formula. */
  public String csv() {
    StringBuilder text = new StringBuilder();
    for (TrackerScore score : scores) {
      text.append(
              String.join(
                  ",",
                  path,
                  score.tracker(),
                  rounded(score.nanos(), 4),
                  errorOf(score, 4),
                  rounded(ratio(score), 4),
                  rounded(score.bytes(), 4),
                  String.join(" ", namesTooCloseTo(score))))
          .append('\n');
    }
    return text.toString();
  }

  private double ratio(TrackerScore score) {
    return score.nanos() / scores.get(0).nanos();
  }

  private static String rounded(double value, int digits) {
    return new BigDecimal(value, new MathContext(digits)).toPlainString();
  }
}
