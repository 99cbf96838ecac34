package io.github.ropebridge.solver;

/**
 * The place of a number, by which it is found again in the printout of another input.
 *
 * <pre>
 * Part 1: 6081    These lines have four numbers of one kind, since each has only the word "Part"
 * Part 2: 2487    before it. The 2487 is in slot 3 of that kind, and also in slot -1.
 * </pre>
 *
 * @param index counts from 0 at the first number of the kind, or from -1 at the last
 */
record Slot(Kind kind, int index) {
  /** What the numbers have in common that one print statement might have written. */
  record Kind(
      Notation notation,
      boolean isOnStandardError,
      String wordsBefore,
      boolean beginsLine,
      boolean endsLine) {

    /** Without words to go by, a lone "6081" is told from those of "(3, 4)" by the line's ends. */
    static Kind of(Reading number, Notation notation, boolean isOnStandardError) {
      String words = number.wordsBefore();
      boolean beginsLine = words.isEmpty() && number.before().isBlank();
      boolean endsLine = words.isEmpty() && number.after().isBlank();
      return new Kind(notation, isOnStandardError, words, beginsLine, endsLine);
    }
  }

  /** Tells whether it is among the first or last few of its kind. */
  boolean isNearAnEnd(int distance) {
    return Math.abs(index) <= distance;
  }
}
