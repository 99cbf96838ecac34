package io.github.ropebridge.benchmarks;

import io.github.ropebridge.Itinerary;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Trail;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.tracker.Visits;
import java.util.List;

/**
 * A program that asks every question of a loop whose sides have a given length, and checks each.
 */
public final class AskEverything {
  private AskEverything() {}

  public static void main(String[] args) {
    int side = Integer.parseInt(args[0]);
    long around = 4L * side;
    List<Move> moves =
        List.of(Move.right(side), Move.up(side), Move.left(side), Move.down(side + 5));
    RopeBridge bridge = RopeBridge.ofKnots(2);
    Itinerary run = bridge.simulate(moves);
    Trail head = run.trail(0);
    Trail tail = run.trail(1);
    Answers.check(List.of(head.start(), head.end()), List.of(Point.ORIGIN, new Point(0, 5)));
    Answers.check(head.moves(), moves);
    Answers.check(tail.length(), around + 1);
    Answers.check(head.at(around - 1), new Point(0, -1));
    Answers.check(head.firstStepAt(new Point(0, -1)).orElseThrow(), around - 1);
    Answers.check(tail.firstRevisit().orElseThrow(), Point.ORIGIN);
    // The tail cuts three corners, and ends one cell short.
    Visits both = head.visits().intersection(run.tailVisits());
    Answers.check(head.visits().union(tail.visits()).count(), around + 5);
    Answers.check(both.count(), around + 1);
    Answers.check(both.stream().limit(3).filter(head.visits()::contains).count(), 3L);
    Answers.check(bridge.trace(moves, around, around).toList().get(0).rope().head(), Point.ORIGIN);
  }
}
