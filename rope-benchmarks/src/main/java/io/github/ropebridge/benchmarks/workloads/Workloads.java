package io.github.ropebridge.benchmarks.workloads;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;

/** Seeded lists of moves, with directions uniform over up, down, left and right. */
public final class Workloads {
  private static final List<Direction> STRAIGHT =
      List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

  private Workloads() {}

  /** Shaped like a real input, whose moves grow longer towards the end. */
  public static Moves puzzle(int seed) {
    return generate(seed, 2_000, (random, i) -> 1 + random.nextInt(2 + 18 * i / 2_000));
  }

  /** Enough puzzles that the branch predictor cannot learn them. */
  public static List<String> puzzleTexts() {
    return IntStream.range(0, 16).mapToObj(seed -> puzzle(seed).toString()).toList();
  }

  public static Moves large(int count) {
    return generate(
        1, count, (random, i) -> 1 + random.nextInt(random.nextInt(100) == 0 ? 2_000 : 20));
  }

  public static Moves uniform(int count, int longest) {
    return generate(1, count, (random, i) -> 1 + random.nextInt(longest));
  }

  public static Moves between(int count, int shortest, int longest) {
    return generate(1, count, (random, i) -> random.nextInt(shortest, longest + 1));
  }

  /** Turns left after each move, with lengths 1, 1, 2, 2 and so on, so it never meets itself. */
  public static Moves spiral(int count, Direction first) {
    List<Move> moves = new ArrayList<>();
    for (Direction heading = first; moves.size() < count; heading = heading.turnLeft()) {
      moves.add(new Move(heading, moves.size() / 2 + 1));
    }
    return Moves.copyOf(moves);
  }

  /** Moves of one length, which take two directions in turn. */
  public static Moves alternating(int count, Direction even, Direction odd, int length) {
    return Moves.copyOf(
        () ->
            IntStream.range(0, count)
                .mapToObj(i -> new Move(i % 2 == 0 ? even : odd, length))
                .iterator());
  }

  /** Two combs of n diagonals each, whose teeth pass between each other's cells. */
  public static Moves combs(int n) {
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      moves.add(new Move(i % 2 == 0 ? Direction.DOWN_RIGHT : Direction.UP_LEFT, 2 * n + 2));
      moves.add(new Move(Direction.DOWN_LEFT, 2));
    }
    moves.add(Move.right(1));
    for (int i = 0; i < n; i++) {
      moves.add(new Move(i % 2 == 0 ? Direction.UP_RIGHT : Direction.DOWN_LEFT, 2 * n + 2));
      moves.add(new Move(Direction.DOWN_RIGHT, 2));
    }
    return Moves.copyOf(moves);
  }

  /** Twenty moves of up to ten steps. */
  public static Moves shortWalk(int seed) {
    return generate(seed, 20, (random, i) -> 1 + random.nextInt(10));
  }

  /** One wire of the 2019 puzzle, in its own text: 300 moves that turn left or right each time. */
  public static String wire(int seed) {
    Random random = new Random(seed);
    List<String> moves = new ArrayList<>();
    for (Direction heading = Direction.UP; moves.size() < 300; ) {
      heading = random.nextBoolean() ? heading.turnLeft() : heading.turnRight();
      moves.add(new Move(heading, 1 + random.nextInt(1_000)).toString().replace(" ", ""));
    }
    return String.join(",", moves);
  }

  /** Spreads the four sides of a square of 500 million cells through other moves. */
  public static Moves withGiants(Moves moves) {
    List<Move> mixed = new ArrayList<>(moves);
    List<Direction> sides = List.of(Direction.RIGHT, Direction.UP, Direction.LEFT, Direction.DOWN);
    for (int i = 0; i < sides.size(); i++) {
      mixed.add(moves.size() / 5 * (i + 1), new Move(sides.get(i), 500_000_000));
    }
    return Moves.copyOf(mixed);
  }

  /** Mows a square along its rows and then along its columns, crossing {@code lines²} times. */
  public static Moves lattice(int lines) {
    int spacing = 100;
    int side = spacing * lines;
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < lines; i++) {
      moves.add(i % 2 == 0 ? Move.right(side) : Move.left(side));
      moves.add(Move.down(spacing));
    }
    for (int i = 0; i < lines; i++) {
      moves.add(i % 2 == 0 ? Move.up(side) : Move.down(side));
      moves.add(Move.right(spacing));
    }
    return Moves.copyOf(moves);
  }

  private static Moves generate(int seed, int count, ToIntBiFunction<Random, Integer> steps) {
    Random random = new Random(seed);
    return Moves.copyOf(
        () ->
            IntStream.range(0, count)
                .mapToObj(
                    i -> new Move(STRAIGHT.get(random.nextInt(4)), steps.applyAsInt(random, i)))
                .iterator());
  }
}
