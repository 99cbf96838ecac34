package io.github.ropebridge.solver;

import io.github.ropebridge.messages.Wording;
import java.io.IOException;

/**
 * Says why a solver cannot be judged. That includes failures of this program, such as a missing
 * temporary folder, which must not be blamed on the solver.
 */
public final class NoVerdict extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String detail;

  NoVerdict(String cause) {
    this(cause, "");
  }

  NoVerdict(String cause, String detail) {
    super(cause);
    this.detail = detail;
  }

  NoVerdict(IOException e) {
    this(Wording.reason(e));
  }

  /** Returns further lines that are safe to print, or nothing. */
  public String detail() {
    return detail;
  }
}
