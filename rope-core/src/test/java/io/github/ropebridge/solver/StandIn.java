package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.ropebridge.Itinerary;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.running.Command;
import io.github.ropebridge.solver.running.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A user's solver that needs no process. Each word of its line is a habit or a fault, as {@code
 * name} or {@code name=value}. Paths are relative to where it runs, and {} is the file it is given.
 */
final class StandIn implements Command {
  private final Map<String, String> habits = new HashMap<>();

  /** The folder and the moves of each run. */
  final List<String> log = new ArrayList<>();

  StandIn(String line) {
    for (String word : line.split(" ", -1)) {
      String[] nameAndValue = word.split("=", 2);
      habits.put(nameAndValue[0], nameAndValue[nameAndValue.length - 1]);
    }
  }

  @Override
  public boolean takesPath() {
    return habits.containsValue("{}");
  }

  @Override
  public Execution start(Path input, Path folder, Path spareFolder) {
    return limit -> run(input, folder, limit);
  }

  private Outcome run(Path input, Path folder, Duration limit) throws IOException {
    Function<String, Path> file =
        habit -> habits.get(habit).equals("{}") ? input : folder.resolve(habits.get(habit));
    boolean isFirst = log.isEmpty();
    String text = Files.readString(has("in") ? file.apply("in") : input, ISO_8859_1);
    log.add(folder + "|" + text);
    if (has("needs") && !Files.exists(file.apply("needs"))) {
      return crash("cannot open " + file.apply("needs"));
    }
    if (has("logsAndCrashes")) {
      return crash("09:30:" + log.size() + " read " + text + "bad type");
    }
    if (isFirst && has("coldCrash")) {
      return crash("cold start");
    }
    boolean missesAFile = has("hangsWithout") && !Files.exists(file.apply("hangsWithout"));
    if ((isFirst && has("coldHang")) || missesAFile) {
      return Outcome.stopped(Outcome.Ending.TIMED_OUT, limit);
    }
    for (String habit : List.of("copy", "mirror")) {
      if (has(habit)) {
        String written = habit.equals("copy") ? text : text.replace('U', 'D');
        Files.writeString(file.apply(habit), written, ISO_8859_1);
      }
    }
    if (has("remove")) {
      Files.delete(file.apply("remove"));
    }
    return solve(has("dropLast") ? text.substring(0, text.length() - 1) : text, limit);
  }

  private Outcome solve(String text, Duration limit) {
    List<Move> moves = new ArrayList<>();
    for (String line : text.lines().toList()) {
      if (line.matches("[UDLR] \\d+")) {
        moves.add(Moves.parse(has("firstDigit") ? line.substring(0, 3) : line).get(0));
      } else if (has("strict")) {
        return crash("bad line");
      }
    }
    int longest = moves.stream().mapToInt(Move::steps).max().orElse(0);
    if (longest > number("crashAbove", Integer.MAX_VALUE)) {
      return crash("no room\u001b[2J\007");
    }
    if (longest > number("hangAbove", Integer.MAX_VALUE)) {
      return Outcome.stopped(Outcome.Ending.TIMED_OUT, limit);
    }
    Itinerary run = RopeBridge.ofKnots(10).track(1, 9).simulate(has("still") ? List.of() : moves);
    if (has("asserts") && run.visits(1).count() != number("asserts", 0)) {
      return crash("AssertionError");
    }
    long times = number("times", 1);
    String out =
        "Day 9\nPart 1: %d\n\nPart 2: flag{%d}\n"
            .formatted(times * run.visits(1).count(), times * run.visits(9).count());
    return Outcome.exited(0, out, "", Duration.ZERO);
  }

  private Outcome crash(String message) {
    return Outcome.exited(number("status", 9), "", message, Duration.ZERO);
  }

  private boolean has(String habit) {
    return habits.containsKey(habit);
  }

  private int number(String habit, int otherwise) {
    return has(habit) ? Integer.parseInt(habits.get(habit)) : otherwise;
  }
}
