package io.github.ropebridge.check;

import java.util.List;

/**
 * A known mistake that gives exactly your wrong answer. That makes it a suspect and not a verdict,
 * so confirm it on its {@link #example}. Immutable and safe to share.
 *
 * @see SolverCheck#explain
 */
public final class Mistake {
  private final KnownMistakes.Entry entry;
  private final Counterexample example;

  /** The other suspects that give the same number on the example. */
  private final List<String> alike;

  Mistake(KnownMistakes.Entry entry, Counterexample example, List<String> alike) {
    this.alike = alike;
    this.entry = entry;
    this.example = example;
  }

  /** {@return a short name, such as {@code previous-cell}, that stays the same in every release} */
  public String name() {
    return entry.name();
  }

  /**
   * {@return a small input, with what this mistake gives on it for the rope that was checked} The
   * other suspects give other numbers on it, if such an input was found.
   */
  public Counterexample example() {
    return example;
  }

  /** Returns the fault, its cure and the example. The wording may change between releases. */
  @Override
  public String toString() {
    return name()
        + ": "
        + entry.fault()
        + "\n  To mend: "
        + entry.cure()
        + "\n  To confirm: "
        + example
        + (alike.isEmpty() ? "" : ", which does not tell it from " + String.join(" or ", alike))
        + ".";
  }
}
