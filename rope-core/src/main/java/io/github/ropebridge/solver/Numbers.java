package io.github.ropebridge.solver;

import io.github.ropebridge.solver.Slot.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The numbers of one printout, each in its {@link Slot}. */
final class Numbers {
  /** A log may have millions of numbers, so only this many are kept from each end of a kind. */
  private static final int KEPT_PER_END = 100;

  private final Map<Kind, Series> byKind = new LinkedHashMap<>();

  /** The errors come first, so that standard output has the last word. */
  Numbers(List<String> out, List<String> err) {
    for (Notation notation : Notation.values()) {
      addLines(err, 0, notation, /* isOnStandardError= */ true);
      addLines(out, err.size(), notation, /* isOnStandardError= */ false);
    }
  }

  private void addLines(
      List<String> lines, int firstLineNumber, Notation notation, boolean isOnStandardError) {
    for (int i = 0; i < lines.size(); i++) {
      String lineAbove = i == 0 ? "" : lines.get(i - 1);
      for (Reading number : notation.numbersIn(lines.get(i), firstLineNumber + i, lineAbove)) {
        Kind kind = Kind.of(number, notation, isOnStandardError);
        Series series = byKind.computeIfAbsent(kind, newKind -> new Series());
        series.add(number);
      }
    }
  }

  /**
   * Lists the slots that hold a whole number. Each number has two, counted from either end of its
   * kind, and comparing runs shows which of them is reliable.
   */
  List<Slot> slots() {
    List<Slot> slots = new ArrayList<>();
    for (Kind kind : byKind.keySet()) {
      for (int i = 0; i < Math.min(count(kind), KEPT_PER_END); i++) {
        slots.add(new Slot(kind, -1 - i));
        slots.add(new Slot(kind, i));
      }
    }
    return slots.stream().filter(slot -> read(slot) != null).toList();
  }

  /** Returns the whole number in a slot, or null if there is none. */
  @Nullable Reading read(Slot slot) {
    Series series = byKind.get(slot.kind());
    Reading number = series == null ? null : series.get(slot.index());
    boolean isWhole = number != null && number.value() != Reading.NO_VALUE;
    return isWhole ? number : null;
  }

  /** Counts all the numbers of a kind, also those that were not kept. */
  int count(Kind kind) {
    Series series = byKind.get(kind);
    return series == null ? 0 : series.count;
  }

  /** The numbers of one kind, in order, but without the middle of a long log. */
  private static final class Series {
    private final List<Reading> kept = new ArrayList<>();
    private int count;

    void add(Reading number) {
      if (kept.size() == 2 * KEPT_PER_END) {
        kept.remove(KEPT_PER_END);
      }
      kept.add(number);
      count++;
    }

    @Nullable Reading get(int index) {
      int fromStart = index < 0 ? kept.size() + index : index;
      boolean exists = 0 <= fromStart && fromStart < kept.size();
      return exists ? kept.get(fromStart) : null;
    }
  }
}
