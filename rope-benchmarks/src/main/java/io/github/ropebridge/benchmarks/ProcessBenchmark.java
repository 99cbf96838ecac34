package io.github.ropebridge.benchmarks;

import static io.github.ropebridge.benchmarks.JavaProcess.CLASSES;
import static io.github.ropebridge.benchmarks.JavaProcess.FOLDER;
import static io.github.ropebridge.benchmarks.JavaProcess.JAR;

import io.github.ropebridge.benchmarks.baselines.HelloWorld;
import io.github.ropebridge.benchmarks.baselines.Textbook;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;

/** Whole processes, from launch to exit, in 64 MB of heap. Run it from the project's root. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ProcessBenchmark extends Measured {
  private static final String HEAP = "-Xmx64m";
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
      String printed =
          JavaProcess.run(HEAP, "-jar", JAR, "--plain", "--knots=1,2,10,1000", moves.toString());
      Answers.check(printed.lines().toList(), cells.subList(1, 5));
    }
  }

  @Benchmark
  public String helloWorld() throws IOException, InterruptedException {
    return JavaProcess.run(HEAP, "-cp", CLASSES, HelloWorld.class.getName());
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
    return JavaProcess.run(HEAP, "-jar", JAR, FOLDER.resolve(file).toString());
  }
}
