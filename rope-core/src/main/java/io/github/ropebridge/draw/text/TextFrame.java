package io.github.ropebridge.draw.text;

import io.github.ropebridge.draw.raster.Area;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.tracker.Visits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One rope as text. */
public final class TextFrame {
  private static final Comparator<Point> READING_ORDER =
      Comparator.comparingInt(Point::y).thenComparingInt(Point::x);

  private final Area area;

  /** The labels on each cell, topmost first. */
  private final Map<Point, List<String>> stacks = new TreeMap<>(READING_ORDER);

  private TextFrame(Area area) {
    this.area = area;
  }

  public static String draw(
      Rope rope, @Nullable Point start, Area area, TextStyle style, @Nullable Visits trail) {
    TextFrame frame = new TextFrame(area);
    int length = rope.knots().size();
    for (int knot = 0; knot < length; knot++) {
      frame.stack(rope.knot(knot), label(knot, length));
    }
    if (start != null) {
      frame.stack(start, "s");
    }
    return frame.text(style == TextStyle.PUZZLE, trail);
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
      stacks.computeIfAbsent(cell, unused -> new ArrayList<>()).add(label);
    }
  }

  private String text(boolean withNotes, @Nullable Visits trail) {
    TextGrid grid = new TextGrid(area);
    if (trail != null) {
      area.forEachCellOf(trail, (x, y) -> grid.put(x, y, '#'));
    }
    stacks.forEach((cell, labels) -> grid.put(cell.x(), cell.y(), labels.get(0).charAt(0)));
    return withNotes ? grid.textWith(notesByRow()) : grid.text();
  }

  /** Says what each knot hides, as in "(H covers 1, 2; 3 covers s)". */
  private SortedMap<Integer, StringJoiner> notesByRow() {
    SortedMap<Integer, StringJoiner> notes = new TreeMap<>();
    for (Map.Entry<Point, List<String>> stack : stacks.entrySet()) {
      List<String> labels = stack.getValue();
      if (labels.size() > 1) {
        String covered = String.join(", ", labels.subList(1, labels.size()));
        notes
            .computeIfAbsent(stack.getKey().y(), row -> new StringJoiner("; ", "  (", ")"))
            .add(labels.get(0) + " covers " + covered);
      }
    }
    return notes;
  }
}
