package io.github.ropebridge.benchmarks;

import static io.github.ropebridge.benchmarks.JavaProcess.FOLDER;
import static io.github.ropebridge.benchmarks.JavaProcess.JAR;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.benchmarks.ways.Way;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times this build against another by turns, so that a noisy machine slows both alike. */
@Command(
    name = "CompareBuilds",
    description = "Times this build against another jar, by turns. Run it from the project's root.")
public final class CompareBuilds implements Callable<Integer> {
  private static final int SIMULATIONS = 500;
  private static final int LIVE_RUNS = 32;

  @Parameters(index = "0", paramLabel = "JAR", description = "The other build of rope-core.")
  Path other = Path.of("");

  @Parameters(index = "1..*", paramLabel = "FILE", description = "Real inputs, to time as well.")
  List<Path> inputs = new ArrayList<>();

  @Option(names = "--warm", description = "Leave out the whole processes.")
  boolean warmOnly;

  @Option(names = "--ways", description = "Time only the ways of calling, each in 256 MB.")
  boolean waysOnly;

  @Option(names = "--also", paramLabel = "JAR", description = "A further build for the ways.")
  List<Path> further = new ArrayList<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this help.")
  boolean help;

  /** Loaded beside each jar. It prepares the work of some name on a text of moves. */
  public static final class Works implements BiFunction<String, String, Supplier<Object>> {
    /**
     * One for all the texts, as a solver has: each bridge with a new rule has tables of its own.
     */
    private final Map<String, RopeBridge> bridges = new HashMap<>();

    @Override
    public Supplier<Object> apply(String work, String text) {
      if (!work.contains("knots")) {
        return () -> Answers.of(Answers.bridge(), Moves.parse(text));
      }
      int knots = work.contains("two") ? 2 : 10;
      RopeBridge bridge =
          bridges.computeIfAbsent(
              work,
              name ->
                  name.contains("own") ? LiveRope.withOwnParts(knots) : RopeBridge.ofKnots(knots));
      List<Move> moves = LiveRope.movesOf(text, work.contains("single"));
      return work.startsWith("trace")
          ? () -> LiveRope.byTrace(bridge, moves)
          : () -> LiveRope.byCrossing(bridge, moves);
    }
  }

  public static void main(String[] args) {
    System.exit(new CommandLine(new CompareBuilds()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    if (!waysOnly) {
      compareWorks();
    }
    if (waysOnly || !warmOnly) {
      compareWays();
    }
    return 0;
  }

  private void compareWays() throws Exception {
    List<Path> jars = new ArrayList<>(further);
    jars.addAll(List.of(other, Path.of(JAR)));
    List<String> paths = new ArrayList<>();
    System.out.print("\n| Way of calling, ms |");
    for (Path jar : jars) {
      paths.add(jar.toRealPath().toString());
      System.out.print(" " + jar + " |");
    }
    System.out.println("\n|---|" + "--:|".repeat(jars.size()));
    for (Way way : Way.values()) {
      System.out.println(WayTrial.row(way, paths));
    }
  }

  private void compareWorks() throws Exception {
    System.out.println(
        "| Work | Other, ms | This, ms | Times as fast | Middle half |\n|---|--:|--:|--:|--:|");
    compareWarm("puzzle, warm", Workloads.puzzleTexts(), SIMULATIONS);
    for (String parts : List.of("", ", own rule and tracker")) {
      for (String rope : List.of("two knots", "ten knots")) {
        compareWarm("live moves, " + rope + parts, Workloads.puzzleTexts(), LIVE_RUNS);
        compareWarm("live single steps, " + rope + parts, Workloads.puzzleTexts(), LIVE_RUNS);
      }
      compareWarm("trace, ten knots" + parts, Workloads.puzzleTexts(), LIVE_RUNS);
    }
    if (!inputs.isEmpty()) {
      List<String> texts = new ArrayList<>();
      for (Path input : inputs) {
        texts.add(Files.readString(input));
      }
      compareWarm("the given inputs, warm", texts, SIMULATIONS);
    }
    if (!warmOnly) {
      compareProcesses("one puzzle, whole process", Workloads.puzzle(0), 101);
      compareProcesses("1 million large moves, whole process", Workloads.large(1_000_000), 21);
      compareProcesses("10 million large moves, whole process", Workloads.large(10_000_000), 11);
    }
  }

  private void compareWarm(String work, List<String> texts, int repeats) throws Exception {
    try (URLClassLoader theirs = loaderFor(other);
        URLClassLoader ours = loaderFor(Path.of(JAR))) {
      compare(
          work,
          repeated(theirs, work, texts, repeats),
          repeated(ours, work, texts, repeats),
          61,
          repeats);
    }
  }

  /** The jar comes first, and so hides the library that is packed with the benchmarks. */
  private static URLClassLoader loaderFor(Path jar) throws IOException {
    URL benchmarks = CompareBuilds.class.getProtectionDomain().getCodeSource().getLocation();
    return new URLClassLoader(
        new URL[] {jar.toRealPath().toUri().toURL(), benchmarks},
        ClassLoader.getPlatformClassLoader());
  }

  private static Callable<Object> repeated(
      ClassLoader loader, String work, List<String> texts, int repeats) throws Exception {
    @SuppressWarnings("unchecked") // It is a Works, but of another class loader.
    var works =
        (BiFunction<String, String, Supplier<Object>>)
            loader.loadClass(Works.class.getName()).getConstructor().newInstance();
    List<Supplier<Object>> tasks = texts.stream().map(text -> works.apply(work, text)).toList();
    return () -> {
      Object[] answers = new Object[tasks.size()];
      for (int i = 0; i < repeats; i++) {
        answers[i % answers.length] = tasks.get(i % answers.length).get();
      }
      return Arrays.toString(answers);
    };
  }

  private void compareProcesses(String work, Moves moves, int rounds) throws Exception {
    String file =
        Files.writeString(Files.createDirectories(FOLDER).resolve("moves"), moves.toString())
            .toString();
    compare(
        work,
        () -> JavaProcess.run("-jar", other.toString(), "--knots=2,10", file),
        () -> JavaProcess.run("-jar", JAR, "--knots=2,10", file),
        rounds,
        1);
  }

  private static void compare(
      String work, Callable<Object> theirs, Callable<Object> ours, int rounds, int repeats)
      throws Exception {
    for (int warmUp = 0; warmUp <= rounds / 4; warmUp++) {
      Answers.check(ours.call(), theirs.call());
    }
    double[] theirMillis = new double[rounds];
    double[] ourMillis = new double[rounds];
    double[] ratios = new double[rounds];
    for (int i = 0; i < rounds; i++) {
      theirMillis[i] = millis(theirs) / repeats;
      ourMillis[i] = millis(ours) / repeats;
      ratios[i] = theirMillis[i] / ourMillis[i];
    }
    List.of(theirMillis, ourMillis, ratios).forEach(Arrays::sort);
    System.out.printf(
        Locale.ROOT,
        "| %s | %.4g | %.4g | %.2f | %.2f to %.2f |%n",
        work,
        theirMillis[rounds / 2],
        ourMillis[rounds / 2],
        ratios[rounds / 2],
        ratios[rounds / 4],
        ratios[3 * rounds / 4]);
  }

  private static double millis(Callable<Object> work) throws Exception {
    long began = System.nanoTime();
    work.call();
    return (System.nanoTime() - began) / 1e6;
  }
}
