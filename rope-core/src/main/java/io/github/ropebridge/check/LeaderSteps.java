package io.github.ropebridge.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/**
 * The steps that a leader may take: the head's, and those that a follower has been seen to take.
 */
final class LeaderSteps {
  private final Set<Direction> all = EnumSet.noneOf(Direction.class);

  /** For each step that the head does not take, a leader's moves on which its follower does. */
  private final Map<Direction, Moves> causes = new EnumMap<>(Direction.class);

  LeaderSteps(Collection<Direction> headSteps) {
    headSteps.forEach(step -> all.add(requireNonNull(step, "a step must not be null")));
  }

  int count() {
    return all.size();
  }

  Direction[] toArray() {
    return all.toArray(new Direction[0]);
  }

  /** Notes a follower's step, with its leader's moves, since that follower leads the next knot. */
  void add(Direction step, Moves ofLeader) {
    if (!all.contains(step)) {
      all.add(step);
      causes.put(step, ofLeader);
    }
  }

  boolean canHeadMake(Moves moves) {
    return moves.stream().map(Move::direction).noneMatch(causes::containsKey);
  }

  /**
   * Says, a line for each, how knots come to take the steps of some moves that the head does not.
   */
  String explain(Moves moves) {
    Set<Direction> needed = EnumSet.noneOf(Direction.class);
    collectFollowersSteps(moves, needed);
    return needed.stream()
        .map(
            step ->
                "a knot steps %s when its leader ends these moves: %s\n"
                    .formatted(step, inOneLine(requireNonNull(causes.get(step)))))
        .collect(joining());
  }

  /** The moves that cause one such step may have another. */
  private void collectFollowersSteps(Moves moves, Set<Direction> needed) {
    for (Move move : moves) {
      Moves cause = causes.get(move.direction());
      if (cause != null && !needed.contains(move.direction())) {
        needed.add(move.direction());
        collectFollowersSteps(cause, needed);
      }
    }
  }

  static String inOneLine(Moves moves) {
    return moves.stream().map(Move::toString).collect(joining(", "));
  }
}
