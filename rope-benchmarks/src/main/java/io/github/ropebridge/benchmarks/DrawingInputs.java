package io.github.ropebridge.benchmarks;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Snapshot;
import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The drawings of {@link ScaleBenchmark}. */
public final class DrawingInputs {
  private static final RopeBridge TEN = RopeBridge.ofKnots(10);

  private DrawingInputs() {}

  /** Ten million moves, which are too many for a map. */
  @State(Scope.Thread)
  public static class Drawn {
    private final Moves moves = Workloads.large(10_000_000);
    private Path file = Path.of("");

    long tailCount() {
      return TEN.simulate(moves).tailVisits().count();
    }

    boolean refusesMap() {
      try {
        return Drawing.of(TEN, moves).map().isEmpty();
      } catch (IllegalStateException tooLarge) {
        return true;
      }
    }

    Path writePng() throws IOException {
      Drawing.of(TEN, moves).writePng(file);
      return file;
    }

    @Setup
    public void checkAnswers() throws IOException {
      file = Files.createTempFile("rope", ".png");
      var image = ImageIO.read(writePng().toFile());
      Answers.check(Math.max(image.getWidth(), image.getHeight()) > 1000, true);
      Answers.check(refusesMap(), true);
    }

    @TearDown
    public void removePicture() throws IOException {
      Files.delete(file);
    }
  }

  /** Every step of the first 500 moves of a puzzle. */
  @State(Scope.Thread)
  public static class Frames {
    private final Moves moves = Moves.copyOf(Workloads.puzzle(0).subList(0, 500));

    Stream<String> asStream() {
      return Drawing.of(TEN, moves).frames();
    }

    Stream<String> oneByOne() {
      return TEN.trace(moves).map(Snapshot::rope).map(Drawing.of(TEN, moves)::frame);
    }

    @Setup
    public void checkAnswers() {
      Answers.check(oneByOne().toList(), asStream().toList());
    }
  }
}
