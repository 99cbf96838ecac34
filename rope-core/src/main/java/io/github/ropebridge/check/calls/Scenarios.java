package io.github.ropebridge.check.calls;

import static io.github.ropebridge.check.calls.Variables.BUILT_IN;
import static io.github.ropebridge.check.calls.Variables.OTHER;
import static io.github.ropebridge.check.calls.Variables.TRACKER;

import io.github.ropebridge.check.calls.Call.Combine;
import io.github.ropebridge.check.calls.Call.Combine.Operation;
import io.github.ropebridge.check.calls.Call.NewTracker;
import io.github.ropebridge.check.calls.Call.WriteTo;
import io.github.ropebridge.check.calls.Read.Kind;
import io.github.ropebridge.check.calls.Write.Visit;
import io.github.ropebridge.model.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * The sequences of calls that the tracker contract tries: {@link Paths}, with reads among them.
 *
 * <p>A read can hide a fault as well as show one. A tracker that sorts out repeats only in {@code
 * count()} is right as long as that is asked first. So no order of reads is fixed, except at the
 * end of a sequence.
 */
final class Scenarios {
  private final Random random = new Random(9);
  private final List<Scenario> all = new ArrayList<>();

  private Scenarios() {}

  /** Lists them with the plainest first, since those give the clearest reports. */
  static List<Scenario> all() {
    Scenarios scenarios = new Scenarios();
    scenarios.addShortPaths();
    scenarios.addAwkwardPaths();
    scenarios.addTwoTrackers();
    return scenarios.all;
  }

  private void add(List<Call> calls) {
    all.add(new Scenario(calls, Kind.ANYWHERE));
  }

  /** Copying many cells is slow, so it is done in only one of the three ways. */
  private void addLarge(List<Call> calls) {
    all.add(new Scenario(calls, List.of(Kind.FOR_EACH, Kind.BOUNDS, Kind.TO_SET)));
  }

  private void addShortPaths() {
    add(List.of());
    add(List.of(new Read(TRACKER, Kind.BOUNDS_OF_NO_CELLS)));
    Paths.plain().forEach(path -> add(writing(path)));
    for (int longest : new int[] {3, 10, 40, 300}) {
      for (int i = 0; i < 4; i++) {
        add(writing(Paths.wander(random, 30, longest)));
        add(withAnyReads(writing(Paths.wander(random, 30, longest))));
      }
    }
    for (Kind kind : Kind.ANYWHERE) {
      add(askingOnly(kind, Paths.wander(random, 30, 2)));
      add(askingOnly(kind, Paths.wander(random, 15, 40)));
    }
  }

  private void addAwkwardPaths() {
    add(writing(Paths.star(new Point(-3, 5))));
    add(writing(Paths.largestBatches(random)));
    add(writing(Paths.roundTrip()));
    add(writing(Paths.landmarks()));
    add(askingFarAway());
    Paths.multipliedKeys().forEach(path -> addLarge(writing(path)));
    add(writing(Paths.corners()));
    addLarge(writing(Paths.longestRuns()));
    addLarge(writing(Paths.crowd(random)));
    add(writing(Paths.filledSquare()));
    List<Write> steps = Paths.cellByCell(Paths.wander(random, 150, 100));
    addLarge(writing(steps));
    addLarge(askingOnly(Kind.CONTAINS, steps));
    addLarge(writing(Paths.wander(random, 1_000, 100)));
  }

  /** One tracker has passed on its own by now, so a failure here comes from having two. */
  private void addTwoTrackers() {
    for (int longest : new int[] {3, 10, 40, 300}) {
      add(withAnyReads(byTurns(OTHER, 30, longest)));
    }
    for (Operation operation : Operation.values()) {
      // An override often has one way for its own class, and another for any set.
      for (String operand : List.of(OTHER, BUILT_IN)) {
        for (Function<Point, Write> writeBeside : Paths.WRITES_BESIDE) {
          add(combining(operation, operand, overtaking(operand, writeBeside)));
        }
        add(combining(operation, operand, byTurns(operand, 8, 3)));
        add(withAnyReads(combining(operation, operand, byTurns(operand, 4, 40))));
      }
      add(combining(operation, TRACKER, writing(Paths.wander(random, 4, 3))));
    }
    Paths.WRITES_BESIDE.forEach(writeBeside -> add(writingAfterCombining(writeBeside)));
    List<Write> landmarks = Paths.landmarks();
    add(combiningOnce(landmarks.subList(0, 200), OTHER, landmarks.subList(100, landmarks.size())));
    // An override may also go through whichever set is the smaller.
    List<Write> small = List.of(new Visit(Point.ORIGIN), new Visit(new Point(1_000, -1_000)));
    List<Write> large = Paths.wander(random, 15, 100);
    for (String operand : List.of(OTHER, BUILT_IN)) {
      add(combiningOnce(small, operand, large));
      add(combiningOnce(large, operand, small));
    }
  }

  private static List<Call> writing(List<Write> path) {
    return path.stream().<Call>map(write -> new WriteTo(TRACKER, write)).toList();
  }

  /** Puts one kind of read before and after each write, about its first cell and its last. */
  private static List<Call> askingOnly(Kind kind, List<Write> path) {
    List<Call> calls = new ArrayList<>();
    for (Write write : path) {
      calls.add(new Read(TRACKER, kind, write.cells().get(0)));
      calls.add(new WriteTo(TRACKER, write));
      calls.add(new Read(TRACKER, kind, write.lastCell()));
    }
    return calls;
  }

  /** A tracker may use narrow keys while it holds only near cells, and must not alias far ones. */
  private static List<Call> askingFarAway() {
    List<Call> calls = new ArrayList<>(writing(List.of(new Visit(Point.ORIGIN))));
    for (Write far : Paths.landmarks()) {
      calls.add(new Read(TRACKER, Kind.CONTAINS, far.lastCell()));
      calls.add(new Read(TRACKER, Kind.CONTAINS_POINT, far.lastCell()));
    }
    return calls;
  }

  /** Puts up to two reads after each write, each about a cell from anywhere on the path. */
  private List<Call> withAnyReads(List<Call> calls) {
    List<Point> cells = Scenario.cellsOf(calls);
    List<Call> mixed = new ArrayList<>();
    for (Call call : calls) {
      mixed.add(call);
      if (call instanceof WriteTo write) {
        for (int left = random.nextInt(3); left > 0; left--) {
          mixed.add(new Read(write.variable(), anyOf(Kind.ANYWHERE), anyOf(cells)));
        }
      }
    }
    return mixed;
  }

  private <T> T anyOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /**
   * Gives each of two trackers a path, a call at a time. The second is made once the first has a
   * cell, since a constructor may clear what they share.
   */
  private List<Call> byTurns(String second, int count, int longest) {
    List<Write> path = Paths.wander(random, count, longest);
    List<Write> secondPath = Paths.wander(random, count, longest);
    List<Call> calls = new ArrayList<>();
    calls.add(new WriteTo(TRACKER, path.get(0)));
    calls.add(new NewTracker(second));
    calls.add(new Read(TRACKER, Kind.COUNT));
    calls.add(new Read(second, Kind.COUNT));
    for (int i = 0; i < path.size(); i++) {
      calls.add(new WriteTo(TRACKER, path.get(i)));
      calls.add(new WriteTo(second, secondPath.get(i)));
    }
    return calls;
  }

  /**
   * Each of two trackers is once the first to visit a cell, and once the second. If an operation
   * overlooks the latest write, a union shows it in the first case, and an intersection in the
   * second.
   */
  private static List<Call> overtaking(String second, Function<Point, Write> writeBeside) {
    Write one = writeBeside.apply(Point.ORIGIN);
    Write next = writeBeside.apply(one.lastCell());
    return List.of(
        new NewTracker(second),
        new WriteTo(second, one),
        new WriteTo(TRACKER, one),
        new WriteTo(TRACKER, next),
        new WriteTo(second, next));
  }

  /** Keeps a result after each call, from the moment that the operand exists. */
  private static List<Call> combining(Operation operation, String operand, List<Call> calls) {
    List<Call> mixed = new ArrayList<>();
    boolean operandExists = operand.equals(TRACKER);
    int results = 0;
    for (Call call : calls) {
      mixed.add(call);
      operandExists |= call.declares().contains(operand);
      if (operandExists) {
        results++;
        mixed.add(new Combine(operation, operand, results));
      }
    }
    return mixed;
  }

  /**
   * A result may share a tile with the one tracker that has it, or with both. So each tracker has a
   * region of its own and one in common, and is written to in both once the results are kept.
   */
  private static List<Call> writingAfterCombining(Function<Point, Write> writeBeside) {
    List<Write> path = List.of(new Visit(Point.ORIGIN), new Visit(new Point(4_096, 0)));
    List<Write> otherPath = List.of(new Visit(Point.ORIGIN), new Visit(new Point(0, 4_096)));
    List<Call> calls = new ArrayList<>(combiningOnce(path, OTHER, otherPath));
    for (int i = 0; i < path.size(); i++) {
      calls.add(new WriteTo(TRACKER, writeBeside.apply(path.get(i).lastCell())));
      calls.add(new WriteTo(OTHER, writeBeside.apply(otherPath.get(i).lastCell())));
    }
    return calls;
  }

  /** Gives each of two trackers its path, and then keeps their union and their intersection. */
  private static List<Call> combiningOnce(List<Write> path, String operand, List<Write> itsPath) {
    List<Call> calls = new ArrayList<>(writing(path));
    calls.add(new NewTracker(operand));
    itsPath.forEach(write -> calls.add(new WriteTo(operand, write)));
    calls.add(new Combine(Operation.UNION, operand, 1));
    calls.add(new Combine(Operation.INTERSECTION, operand, 1));
    return calls;
  }
}
