package io.github.ropebridge.solver;

import java.util.List;

/**
 * Whether a solver's output responds to the moves that it is given. It does not if the solver opens
 * a file of its own choice. Neither question need have the answer yes, as when it prints no number.
 *
 * @param figures the numbers that {@link Sieve#dependable} lists
 */
record Response(List<Figure> figures, List<Integer> lengths, Samples samples) {
  boolean followsInput() {
    return figures.stream().anyMatch(this::showsInput);
  }

  /** One change could be a timing's, so without a label each input must give another value. */
  private boolean showsInput(Figure figure) {
    int inputs = samples.all().size();
    int valuesNeeded = figure.claim == Claim.LABELLED ? Math.min(2, inputs) : inputs;
    return figure.distinctValues() >= valuesNeeded || lengths.stream().anyMatch(figure::follows);
  }

  boolean ignoresInput() {
    if (figures.isEmpty() || followsInput()) {
      return false;
    }
    boolean nothingVaries = figures.stream().allMatch(figure -> figure.distinctValues() <= 1);
    return nothingVaries || alwaysPrintsTheUsersAnswer();
  }

  /** "6081" for the probes too outweighs a timing that changed by chance. */
  private boolean alwaysPrintsTheUsersAnswer() {
    long right = samples.whole().answer(lengths.get(0));
    return right > Sieve.LARGEST_IN_A_LABEL
        && figures.stream().anyMatch(figure -> figure.isAlways(right));
  }

  /**
   * Tells whether the solver's answer may be 1 for every input, as if its tail never moved. That
   * fits "Part 2: 1". It does not fit "reading example 1", nor the example's answers, 13 and 1.
   */
  boolean mayAlwaysAnswerOne() {
    List<Figure> likeliest = Figure.withStrongestClaim(figures);
    boolean hasRealCount =
        likeliest.stream().anyMatch(figure -> figure.reading.value() > Sieve.LARGEST_IN_A_LABEL);
    boolean hasOne =
        likeliest.stream()
            .anyMatch(figure -> figure.isAlways(1) && !Claim.isPartOfName(figure.reading));
    return hasOne && !hasRealCount;
  }
}
