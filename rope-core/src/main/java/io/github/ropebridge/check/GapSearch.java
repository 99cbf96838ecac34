package io.github.ropebridge.check;

import io.github.ropebridge.Trail;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches breadth first through the gaps that a rule lets two knots reach, so that the first fault
 * is a shortest one. A gap is the leader's cell relative to the follower's.
 *
 * <p>Gaps are numbered as they are found, from 0 for (0, 0). There can be four million, so what is
 * known about each is kept in arrays.
 */
final class GapSearch {
  private static final Direction[] DIRECTIONS = Direction.values();
  private static final int BITS_PER_ANSWER = 4;

  private final FollowRule rule;
  private final int maxGap;
  private final int side;
  private final LeaderSteps leaderSteps;

  /** Those that are tried in this search, which adds any others that the follower takes. */
  private final Direction[] steps;

  /** By an answer's code. */
  private final BitSet isAnswerSeen = new BitSet();

  /** By a gap's place in the square of all gaps, in reading order. */
  private final BitSet isFound = new BitSet();

  private int found;

  // By a gap's number: its place, and the gap and the leader's step from which it was first
  // reached.
  private final int[] places;
  private final int[] parents;
  private final byte[] lastSteps;

  /** By a gap's number: the rule's answer to each of the leader's steps, the first one lowest. */
  private final int[] answers;

  GapSearch(FollowRule rule, int maxGap, LeaderSteps leaderSteps) {
    this.leaderSteps = leaderSteps;
    steps = leaderSteps.toArray();
    this.rule = rule;
    this.maxGap = maxGap;
    side = 2 * maxGap + 1;
    places = new int[side * side];
    parents = new int[places.length];
    lastSteps = new byte[places.length];
    answers = new int[places.length];
  }

  void explore() {
    note(Point.ORIGIN, 0, DIRECTIONS[0]);
    for (int gap = 0; gap < found; gap++) {
      for (Direction step : steps) {
        Point answer = ask(gap, step);
        answers[gap] |= codeOf(answer) << (BITS_PER_ANSWER * step.ordinal());
        checkUnchanged(gap, step);
        Point next = gapOf(gap).step(step).minus(answer);
        if (Math.abs(next.x()) > maxGap || Math.abs(next.y()) > maxGap) {
          String deed = "answered %s, which leaves a gap of %s, wider than %s,";
          throw fault(deed.formatted(answer, next, maxGap), gap, step, null);
        }
        note(next, gap, step);
        noteAnswer(answer, gap, step);
      }
    }
  }

  /** A rule that remembers its last call, or counts its calls, answers otherwise in this order. */
  void askAgainInAnotherOrder() {
    for (int gap = 0; gap < found; gap++) {
      for (int step = steps.length - 1; step >= 0; step--) {
        checkUnchanged(gap, steps[step]);
      }
    }
  }

  private void note(Point gap, int parent, Direction lastStep) {
    int place = (gap.y() + maxGap) * side + gap.x() + maxGap;
    if (!isFound.get(place)) {
      isFound.set(place);
      places[found] = place;
      parents[found] = parent;
      lastSteps[found] = (byte) lastStep.ordinal();
      found++;
    }
  }

  private void noteAnswer(Point answer, int gap, Direction step) {
    boolean isNewStep = !isAnswerSeen.get(codeOf(answer)) && !answer.equals(Point.ORIGIN);
    if (isNewStep) {
      isAnswerSeen.set(codeOf(answer));
      leaderSteps.add(Move.between(Point.ORIGIN, answer).direction(), movesTo(gap, step));
    }
  }

  private Point gapOf(int number) {
    return new Point(places[number] % side - maxGap, places[number] / side - maxGap);
  }

  private Point ask(int gap, Direction step) {
    Point before = gapOf(gap);
    Point answer;
    try {
      answer = rule.step(before.step(step), before);
    } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
      throw fault("threw " + thrown, gap, step, thrown);
    }
    if (answer == null || !answer.touches(Point.ORIGIN)) {
      throw fault(
          "answered " + answer + ", which is no step of at most one cell,", gap, step, null);
    }
    return answer;
  }

  private void checkUnchanged(int gap, Direction step) {
    int first = answers[gap] >>> (BITS_PER_ANSWER * step.ordinal()) & ((1 << BITS_PER_ANSWER) - 1);
    Point again = ask(gap, step);
    if (codeOf(again) != first) {
      String deed = "answered %s at first and %s when asked again, so it has state,";
      throw fault(deed.formatted(answerOf(first), again), gap, step, null);
    }
  }

  /** Numbers the nine answers in reading order. */
  private static int codeOf(Point answer) {
    return 3 * (answer.y() + 1) + answer.x() + 1;
  }

  private static Point answerOf(int code) {
    return new Point(code % 3 - 1, code / 3 - 1);
  }

  private AssertionError fault(String deed, int gap, Direction step, @Nullable Throwable cause) {
    Moves moves = movesTo(gap, step);
    String fault =
        "the rule %s for a leader that moved from %s to %s, on the last step of these moves"
            .formatted(deed, gapOf(gap), gapOf(gap).step(step));
    String message =
        leaderSteps.canHeadMake(moves)
            ? fault
            : "the rule holds for two knots, but cannot be proved for more, since a follower leads with steps that the head does not take:\n"
                + leaderSteps.explain(moves)
                + fault
                + " of a leader";
    return new AssertionError(message + ":\n" + LeaderSteps.inOneLine(moves), cause);
  }

  /** Returns the leader's way to a gap, and then one more step. */
  private Moves movesTo(int gap, Direction step) {
    Deque<Move> way = new ArrayDeque<>(List.of(new Move(step, 1)));
    for (int at = gap; at != 0; at = parents[at]) {
      way.addFirst(new Move(DIRECTIONS[lastSteps[at]], 1));
    }
    return Trail.of(List.copyOf(way)).moves();
  }
}
