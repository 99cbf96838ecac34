package io.github.ropebridge.solver.output;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A whole number as one run printed it.
 *
 * @param part the one part that its line names, before or after it
 */
public record PrintedNumber(long value, Place place, String line, @Nullable Part part) {
  private static final Pattern WORD_FOR_ANSWER =
      Pattern.compile("(?i)answer|result|solution|visit");

  public boolean isLabelledFor(int length) {
    return part != null && part.length == length;
  }

  /** Tells whether it is alone on its line, or beside a word such as "answer". */
  public boolean looksLikeAnAnswer() {
    return place.shape().masked().equals(MaskedLine.NUMBER_MARK)
        || WORD_FOR_ANSWER.matcher(line).find();
  }
}
