package io.github.ropebridge.benchmarks;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Trail;
import io.github.ropebridge.benchmarks.workloads.Answers;
import io.github.ropebridge.benchmarks.workloads.Workloads;
import io.github.ropebridge.draw.CellMap;
import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;

/** From moves to a picture of the tail's cells, by a {@link CellMap} and by a {@link Drawing}. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class PictureBenchmark extends Measured {
  private static final Path FOLDER = Path.of("rope-benchmarks/target/pictures");

  private static final RopeBridge TEN = RopeBridge.ofKnots(10);
  private static final Path FILE = FOLDER.resolve("tail.png");

  private final Moves puzzle = Workloads.puzzle(0);
  private final Moves longMove = Moves.parse("R 2000000000");

  /** The head's extent, which is the frame of the drawing. */
  private final Bounds frame = Trail.of(puzzle).visits().bounds();

  @Setup
  public void makeFolder() throws IOException {
    Files.createDirectories(FOLDER);
  }

  @Setup
  public void checkAnswers() {
    Answers.check(tail().text(), Drawing.of(TEN, puzzle).map().replace('s', '#'));
    Answers.check(windowOnALongMove().replace(".", "").strip(), "#".repeat(41));
  }

  @Benchmark
  public void cellMap() throws IOException {
    CellMap.of(TEN.simulate(puzzle).tailVisits()).writePng(FILE);
  }

  @Benchmark
  public void cellMapInTheDrawingsFrame() throws IOException {
    tail().writePng(FILE);
  }

  @Benchmark
  public void drawing() throws IOException {
    Drawing.of(TEN, puzzle).writePng(FILE);
  }

  @Benchmark
  public String windowOnALongMove() {
    Bounds window = new Bounds(1_000_000_000, -10, 1_000_000_040, 10);
    return CellMap.of(Trail.of(longMove).visits()).window(window).text();
  }

  private CellMap tail() {
    return CellMap.of(TEN.simulate(puzzle).tailVisits()).window(frame);
  }
}
