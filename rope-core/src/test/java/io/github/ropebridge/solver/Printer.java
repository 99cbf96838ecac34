package io.github.ropebridge.solver;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.Itinerary;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.judging.Judge;
import io.github.ropebridge.solver.judging.Probes;
import io.github.ropebridge.solver.judging.Sample;
import io.github.ropebridge.solver.judging.Verdict;
import io.github.ropebridge.solver.running.Command;
import io.github.ropebridge.solver.running.Outcome;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * A solver without a process, which fills in a template. A slash ends a line, and what follows "2>"
 * goes to standard error. {a} and {b} are the answers for 2 and 10 knots, {k5} that for 5, and
 * {3*b+1} and {,b} are changed and grouped ones. {ms} differs in each run, and {log} is a line for
 * each of the tail's cells. {echo} is the moves. {both} counts the cells of both tails together,
 * and {spaced} is {a} with a space between its thousands. Three fields change past 100 moves:
 * {seconds} becomes a fraction, {slow} becomes a remark, and {progress} gains a line for each
 * hundred.
 */
final class Printer implements Command {
  private static final Pattern FIELD =
      Pattern.compile("\\{([,._'])?(?:(\\d+)\\*)?([a-z]+)(\\d*)([-+]\\d+)?}");

  private final String template;
  private final UnaryOperator<Moves> reading;
  private int runs;

  Printer(String template) {
    this(template, moves -> moves);
  }

  /** Takes a way to misread the moves. */
  Printer(String template, UnaryOperator<Moves> reading) {
    this.template = template;
    this.reading = reading;
  }

  Judge judge(List<Integer> lengths, Moves usersInput) {
    List<Sample> samples = new ArrayList<>();
    Probes.forRope(FollowRule.standard(), 10).forEach(probe -> samples.add(sample(probe)));
    samples.add(sample(usersInput));
    return new Judge(lengths, samples);
  }

  /** Gives "right", "wrong" or "none" for each length. */
  String verdicts(List<Integer> lengths, Moves usersInput) {
    Map<Integer, String> words = new HashMap<>();
    for (Verdict verdict : judge(lengths, usersInput).verdicts()) {
      words.put(verdict.length(), verdict.isRight() ? "right" : "wrong");
    }
    return lengths.stream().map(length -> words.getOrDefault(length, "none")).collect(joining(" "));
  }

  Sample sample(Moves moves) {
    return new Sample(moves, FollowRule.standard(), print(moves).readPrintout())
        .withSecondRun(print(moves).readPrintout());
  }

  @Override
  public boolean takesPath() {
    return true;
  }

  @Override
  public Execution start(Path input, Path workingFolder, Path spareFolder) {
    return limit -> print(Moves.read(input));
  }

  private Outcome print(Moves given) {
    Moves moves = reading.apply(given);
    runs++;
    Matcher fields = FIELD.matcher(template.replace('/', '\n'));
    String[] streams = (fields.replaceAll(field -> fill(field, moves)) + "2>").split("2>", -1);
    return Outcome.exited(0, streams[0], streams[1], Duration.ZERO);
  }

  private String fill(MatchResult field, Moves moves) {
    boolean isLong = moves.size() > 100;
    return switch (field.group(3)) {
      case "echo" -> moves.toString();
      case "seconds" -> isLong ? "0.012" : "0.0";
      case "slow" -> isLong ? " (slow)" : "";
      case "spaced" -> String.format(Locale.ROOT, "%,d", answer(moves, 2)).replace(',', ' ');
      case "progress" ->
          LongStream.iterate(0, done -> done < moves.size(), done -> done + 100)
              .mapToObj(Long::toString)
              .collect(joining("\n"));
      default -> count(field, moves);
    };
  }

  private String count(MatchResult field, Moves moves) {
    long value =
        switch (field.group(3)) {
          case "a" -> answer(moves, 2);
          case "b", "log" -> answer(moves, 10);
          case "k" -> answer(moves, Integer.parseInt(field.group(4)));
          case "head" -> answer(moves, 1);
          case "both" -> cellsOfBothTails(moves);
          case "moves" -> moves.size();
          case "steps" -> moves.totalSteps();
          case "ms" -> 30 + runs;
          default -> throw new IllegalArgumentException(field.group());
        };
    if (field.group(3).equals("log")) {
      return LongStream.rangeClosed(1, value)
          .mapToObj(n -> "at " + (n + 8) + " -1 seen " + n)
          .collect(joining("\n"));
    }
    value *= field.group(2) == null ? 1 : Long.parseLong(field.group(2));
    value += field.group(5) == null ? 0 : Long.parseLong(field.group(5));
    return String.format(Locale.ROOT, "%,d", value)
        .replace(",", field.group(1) == null ? "" : field.group(1));
  }

  private static long cellsOfBothTails(Moves moves) {
    Itinerary run = RopeBridge.ofKnots(10).track(1, 9).simulate(moves);
    return run.visits(1).union(run.visits(9)).count();
  }

  private static long answer(Moves moves, int length) {
    return RopeBridge.ofKnots(length).simulate(moves).tailVisits().count();
  }
}
