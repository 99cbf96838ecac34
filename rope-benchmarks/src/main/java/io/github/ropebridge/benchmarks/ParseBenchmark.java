package io.github.ropebridge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.moves.Moves;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;

/** Parsing alone, per move. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(ParseBenchmark.MOVES)
public class ParseBenchmark extends Measured {
  static final int MOVES = 16 * 2_000;

  private final String clean = String.join("", Workloads.puzzleTexts());
  private final byte[] windows = ((char) 0xfeff + clean.replace("\n", "\r\n")).getBytes(UTF_8);
  private final String spreadsheet = clean.replaceAll("(.) (.*)", "\"$1\";\"$2\"");
  private final String oneLine = clean.replace(" ", "").replace('\n', ',');

  @Setup
  public void checkAnswers() throws IOException {
    for (Moves moves : List.of(cleanText(), windowsBytes(), spreadsheet(), oneLine())) {
      Answers.check(moves.toString(), clean);
      Answers.check(moves.size(), MOVES);
    }
  }

  @Benchmark
  public Moves cleanText() {
    return Moves.parse(clean);
  }

  @Benchmark
  public Moves windowsBytes() throws IOException {
    return Moves.read(new ByteArrayInputStream(windows));
  }

  @Benchmark
  public Moves spreadsheet() {
    return Moves.parse(spreadsheet);
  }

  @Benchmark
  public Moves oneLine() {
    return Moves.parse(oneLine);
  }
}
