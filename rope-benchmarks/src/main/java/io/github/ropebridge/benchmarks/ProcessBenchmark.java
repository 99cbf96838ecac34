package io.github.ropebridge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.benchmarks.baselines.HelloWorld;
import io.github.ropebridge.benchmarks.baselines.Textbook;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;

/** Whole processes, from launch to exit, in 64 MB of heap. Run it from the project's root. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ProcessBenchmark extends Measured {
  private static final String JAR = "rope-core/target/rope-core.jar";

  /** A folder, which starts faster than a jar. */
  private static final String CLASSES = "rope-benchmarks/target/classes";

  private static final Path FOLDER = Path.of("rope-benchmarks/target/process");
  private static final Path COUNTS = Path.of("rope-core/src/test/resources/inputs/counts.tsv");

  @Setup
  public void checkAnswers() throws IOException, InterruptedException {
    Files.createDirectories(FOLDER);
    String text = Workloads.puzzle(0).toString();
    Files.writeString(FOLDER.resolve("puzzle"), text);
    Files.writeString(FOLDER.resolve("thousand"), "R 1000\n");
    Files.writeString(FOLDER.resolve("billion"), "R 1000000000\n");
    Answers.check(helloWorld(), "Hello, world\n");
    Answers.check(puzzle(), "flag{" + Textbook.solve(text).tenKnots() + "}\n");
    Answers.check(thousandSteps(), "flag{992}\n");
    Answers.check(billionSteps(), "flag{999999992}\n");

    Path moves = FOLDER.resolve("row");
    for (String row : Files.readAllLines(COUNTS).stream().skip(1).toList()) {
      List<String> cells = List.of(row.split("\t", -1));
      Files.writeString(moves, cells.get(0));
      String printed = java("-jar", JAR, "--plain", "--knots=1,2,10,1000", moves.toString());
      Answers.check(printed.lines().toList(), cells.subList(1, 5));
    }
  }

  @Benchmark
  public String helloWorld() throws IOException, InterruptedException {
    return java("-cp", CLASSES, HelloWorld.class.getName());
  }

  @Benchmark
  public String puzzle() throws IOException, InterruptedException {
    return solve("puzzle");
  }

  @Benchmark
  public String thousandSteps() throws IOException, InterruptedException {
    return solve("thousand");
  }

  @Benchmark
  public String billionSteps() throws IOException, InterruptedException {
    return solve("billion");
  }

  private static String solve(String file) throws IOException, InterruptedException {
    return java("-jar", JAR, FOLDER.resolve(file).toString());
  }

  /** Starts a JVM like this one, and returns what it printed. */
  private static String java(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Xmx64m");
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException(command + " failed: " + printed);
    }
    return printed.replace("\r\n", "\n");
  }
}
