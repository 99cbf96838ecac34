package io.github.ropebridge.benchmarks;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.tracker.Visits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/**
 * The tasks of {@link GrowthBenchmark} that use sets as keys. A set remembers its hash code, so
 * each run makes its keys anew. Each task returns how many keys it told apart, or found.
 */
final class SetsAsKeys {
  private static final int SIDE = 200;
  private static final int CELLS_ON_BOARD = 16_385;
  private static final int PUZZLES = 100;

  private SetsAsKeys() {}

  /** States of one board, which all have the same size and bounds. */
  static LongSupplier boards(int count) {
    List<Point> grid = new ArrayList<>();
    for (int i = 0; i < SIDE * SIDE; i++) {
      grid.add(new Point(i % SIDE, i / SIDE));
    }
    Random random = new Random(1);
    List<List<Point>> boards = new ArrayList<>();
    while (boards.size() < count) {
      Collections.shuffle(grid, random);
      boards.add(List.copyOf(grid.subList(0, CELLS_ON_BOARD)));
    }
    return () -> new HashSet<>(boards.stream().map(Visits::copyOf).toList()).size();
  }

  /** The same few keys, looked up again and again. */
  static LongSupplier lookups(int count) {
    RopeBridge bridge = RopeBridge.ofKnots(2);
    List<Moves> puzzles = IntStream.range(0, PUZZLES).mapToObj(Workloads::puzzle).toList();
    return () -> {
      List<Visits> keys = puzzles.stream().map(each -> bridge.simulate(each).tailVisits()).toList();
      Set<Visits> known = new HashSet<>(keys);
      return IntStream.range(0, count).filter(i -> known.contains(keys.get(i % PUZZLES))).count();
    };
  }

  /** Each link of a chain of unions. */
  static LongSupplier links(List<Visits> walks) {
    return () -> {
      Set<Visits> known = new HashSet<>();
      Visits total = Visits.copyOf(List.of());
      for (Visits walk : walks) {
        total = total.union(walk);
        known.add(total);
      }
      return known.size();
    };
  }

  /** The unions of one large union with each of many short walks. */
  static LongSupplier branches(List<Visits> walks) {
    Visits large = RopeBridge.ofKnots(1).simulate(Workloads.uniform(100_000, 20)).tailVisits();
    return () -> {
      Visits base = large.union(Visits.copyOf(List.of()));
      return new HashSet<>(walks.stream().map(base::union).toList()).size();
    };
  }
}
