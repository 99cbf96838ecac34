package io.github.ropebridge.benchmarks.baselines;

import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.model.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The baseline that most people write: {@code split}, record points and a {@code HashSet}. */
public final class Textbook {

  private record Motion(int dx, int dy, int steps) {}

  private Textbook() {}

  public static Answers solve(String text) {
    List<Motion> motions = new ArrayList<>();
    for (String line : text.split("\n", 0)) {
      String[] parts = line.split(" ", 0);
      int steps = Integer.parseInt(parts[1]);
      motions.add(
          switch (parts[0]) {
            case "U" -> new Motion(0, -1, steps);
            case "D" -> new Motion(0, 1, steps);
            case "L" -> new Motion(-1, 0, steps);
            case "R" -> new Motion(1, 0, steps);
            default -> throw new IllegalArgumentException("not a move: " + line);
          });
    }
    return count(motions);
  }

  private static Answers count(List<Motion> motions) {
    int knots = 10;
    Point[] rope = new Point[knots];
    Arrays.fill(rope, new Point(0, 0));
    Set<Point> second = new HashSet<>(List.of(rope[0]));
    Set<Point> last = new HashSet<>(List.of(rope[0]));
    for (Motion motion : motions) {
      for (int step = 0; step < motion.steps; step++) {
        rope[0] = new Point(rope[0].x() + motion.dx, rope[0].y() + motion.dy);
        int k = 1;
        for (; k < knots; k++) {
          int dx = rope[k - 1].x() - rope[k].x();
          int dy = rope[k - 1].y() - rope[k].y();
          if (Math.abs(dx) <= 1 && Math.abs(dy) <= 1) {
            break;
          }
          rope[k] = new Point(rope[k].x() + Integer.signum(dx), rope[k].y() + Integer.signum(dy));
        }
        if (k > 1) {
          second.add(rope[1]);
        }
        if (k == knots) {
          last.add(rope[knots - 1]);
        }
      }
    }
    return new Answers(second.size(), last.size());
  }
}
