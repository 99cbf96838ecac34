package io.github.ropebridge.testing;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The puzzle's two examples, and the files under the test resources. */
public final class Fixtures {
  public static final Moves SMALL = Moves.parse(text("drawings/small.txt"));
  public static final Moves LARGE = Moves.parse(text("drawings/large.txt"));

  private Fixtures() {}

  /** Shaped like a real input, which may not be committed. */
  public static Moves puzzle(int seed) {
    Random random = new Random(seed);
    return Moves.copyOf(
        IntStream.range(0, 2000)
            .mapToObj(
                i ->
                    new Move(
                        Direction.values()[random.nextInt(4)],
                        1 + random.nextInt(2 + 18 * i / 2000)))
            .toList());
  }

  public static Path path(String name) {
    return Path.of("src/test/resources", name);
  }

  public static String text(String name) {
    try {
      return Files.readString(path(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Leaves out hidden files, such as the .DS_Store that macOS puts in a folder that it shows. */
  public static List<Path> visibleFilesIn(Path folder) throws IOException {
    return filesIn(folder).stream()
        .filter(file -> !file.getFileName().toString().startsWith("."))
        .toList();
  }

  public static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
