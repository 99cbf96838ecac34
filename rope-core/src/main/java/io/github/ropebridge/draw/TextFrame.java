package io.github.ropebridge.draw;

import io.github.ropebridge.draw.Drawing.Style;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.tracker.Visits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One rope as text. */
final class TextFrame {
  private final Area area;

  /** The labels on each cell, topmost first. Keys count cells in reading order. */
  private final NavigableMap<Long, List<String>> stacks = new TreeMap<>();

  private TextFrame(Area area) {
    this.area = area;
  }

  static String draw(
      Rope rope, @Nullable Point start, Area area, Style style, @Nullable Visits trail) {
    area.checkFitsText();
    TextFrame frame = new TextFrame(area);
    int length = rope.knots().size();
    for (int knot = 0; knot < length; knot++) {
      frame.stack(rope.knot(knot), label(knot, length));
    }
    if (start != null) {
      frame.stack(start, "s");
    }
    return frame.text(style == Style.PUZZLE, trail);
  }

  private static String label(int knot, int length) {
    if (knot == 0) {
      return "H";
    }
    if (knot == length - 1 && (length == 2 || length > 10)) {
      return "T";
    }
    return knot <= 9 ? Integer.toString(knot) : "*";
  }

  private void stack(Point cell, String label) {
    if (area.contains(cell.x(), cell.y())) {
      long place = (cell.y() - area.top()) * area.width() + cell.x() - area.left();
      stacks.computeIfAbsent(place, unused -> new ArrayList<>()).add(label);
    }
  }

  private String text(boolean withNotes, @Nullable Visits trail) {
    StringBuilder text = new StringBuilder();
    String emptyRow = ".".repeat((int) area.width());
    for (long first = 0; first < area.width() * area.height(); first += area.width()) {
      int rowStart = text.length();
      text.append(emptyRow);
      long y = area.top() + first / area.width();
      for (int column = 0; trail != null && column < area.width(); column++) {
        long x = area.left() + column;
        if (x == (int) x && y == (int) y && trail.contains((int) x, (int) y)) {
          text.setCharAt(rowStart + column, '#');
        }
      }
      StringJoiner notes = new StringJoiner("; ", "  (", ")").setEmptyValue("");
      for (Map.Entry<Long, List<String>> cell :
          stacks.subMap(first, first + area.width()).entrySet()) {
        List<String> labels = cell.getValue();
        text.setCharAt(rowStart + (int) (cell.getKey() - first), labels.get(0).charAt(0));
        if (withNotes && labels.size() > 1) {
          notes.add(
              labels.get(0) + " covers " + String.join(", ", labels.subList(1, labels.size())));
        }
      }
      text.append(notes).append('\n');
    }
    return text.toString();
  }
}
