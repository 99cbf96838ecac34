package io.github.ropebridge.benchmarks;

import static io.github.ropebridge.benchmarks.JavaProcess.CLASSES;
import static io.github.ropebridge.benchmarks.JavaProcess.FOLDER;
import static io.github.ropebridge.benchmarks.JavaProcess.JAR;

import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times this build against another by turns, so that a noisy machine slows both alike. */
@Command(
    name = "CompareBuilds",
    description = "Times this build against another jar, by turns. Run it from the project's root.")
public final class CompareBuilds implements Callable<Integer> {
  private static final int WARM_REPEATS = 500;

  @Parameters(index = "0", paramLabel = "JAR", description = "The other build of rope-core.")
  Path other = Path.of("");

  @Parameters(index = "1..*", paramLabel = "FILE", description = "Real inputs, to time as well.")
  List<Path> inputs = new ArrayList<>();

  @Option(names = "--warm", description = "Leave out the whole processes.")
  boolean warmOnly;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this help.")
  boolean help;

  /** Loaded once beside each jar. */
  public static final class Solver implements Function<String, Object> {
    @Override
    public Object apply(String text) {
      return Answers.of(Answers.bridge(), Moves.parse(text));
    }
  }

  public static void main(String[] args) {
    System.exit(new CommandLine(new CompareBuilds()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    System.out.println(
        "| Work | Other, ms | This, ms | Times as fast | Middle half |\n|---|--:|--:|--:|--:|");
    compareWarm("puzzle, warm", Workloads.puzzleTexts());
    if (!inputs.isEmpty()) {
      List<String> texts = new ArrayList<>();
      for (Path input : inputs) {
        texts.add(Files.readString(input));
      }
      compareWarm("the given inputs, warm", texts);
    }
    if (!warmOnly) {
      compareProcesses("one puzzle, whole process", Workloads.puzzle(0), 101);
      compareProcesses("1 million large moves, whole process", Workloads.large(1_000_000), 21);
      compareProcesses("10 million large moves, whole process", Workloads.large(10_000_000), 11);
    }
    return 0;
  }

  private void compareWarm(String work, List<String> texts) throws Exception {
    try (URLClassLoader theirs = loaderFor(other);
        URLClassLoader ours = loaderFor(Path.of(JAR))) {
      compare(work, repeated(theirs, texts), repeated(ours, texts), 101, WARM_REPEATS);
    }
  }

  private static URLClassLoader loaderFor(Path jar) throws IOException {
    URL[] path = {jar.toRealPath().toUri().toURL(), Path.of(CLASSES).toUri().toURL()};
    return new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
  }

  private static Callable<Object> repeated(ClassLoader loader, List<String> texts)
      throws Exception {
    @SuppressWarnings("unchecked") // It is a Solver, but of another class loader.
    var solver =
        (Function<String, Object>)
            loader.loadClass(Solver.class.getName()).getConstructor().newInstance();
    return () -> {
      Object[] answers = new Object[texts.size()];
      for (int i = 0; i < WARM_REPEATS; i++) {
        answers[i % answers.length] = solver.apply(texts.get(i % answers.length));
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
