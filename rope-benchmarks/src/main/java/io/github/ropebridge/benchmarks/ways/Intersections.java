package io.github.ropebridge.benchmarks.ways;

import io.github.ropebridge.Itinerary;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.tracker.Visits;
import java.util.stream.IntStream;

/** The ways that make and read intersections. */
final class Intersections {
  private Intersections() {}

  static long ofSixtyKnots() {
    Itinerary run = RopeBridge.ofKnots(60).trackAll().simulate(Workloads.lattice(100));
    return IntStream.range(0, 60)
        .mapToObj(run::visits)
        .reduce(Visits::intersection)
        .orElseThrow()
        .count();
  }

  /** Every two of the sets cross often, and all of them share little. */
  static long ofUnrelatedWalks() {
    Walks walks = new Walks();
    Visits common = crossing(walks);
    long sum = 0;
    for (int i = 0; i < 500; i++) {
      common = common.intersection(crossing(walks));
      sum += common.count();
    }
    return sum;
  }

  private static Visits crossing(Walks walks) {
    return Walks.WALKER.startingAt(walks.cell(100)).simulate(Workloads.lattice(100)).tailVisits();
  }

  static long withItself() {
    Visits set = crossing(new Walks());
    for (int i = 0; i < 14; i++) {
      set = set.intersection(set);
    }
    return set.count();
  }

  static long askedOften() {
    Walks walks = new Walks();
    Visits both = walks.walk(1, 20_000, 10).intersection(walks.walk(1, 20_000, 10));
    long sum = walks.hits(both, 300, 20_000_000);
    for (int i = 0; i < 200; i++) {
      sum += both.bounds().width();
    }
    return sum;
  }

  static long byTurnsWithUnions() {
    Walks walks = new Walks();
    Visits mask = walks.walk(1, 100_000, 4);
    Visits all = mask.intersection(walks.walk(1, 20_000, 4));
    long sum = 0;
    for (int i = 0; i < 200; i++) {
      all = all.union(walks.shortWalk(100)).intersection(mask);
      sum += all.count();
    }
    return sum;
  }
}
