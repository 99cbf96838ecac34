package io.github.ropebridge.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.ropebridge.check.Slips.Slip;
import io.github.ropebridge.testing.Javac;
import io.github.ropebridge.tracker.VisitTracker;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the tracker contract says of the {@link Slips}. */
class TrackerReportTest {
  private static final Map<Slip, String> reports = new ConcurrentHashMap<>();

  private static String reportOn(Slip slip) {
    return reports.computeIfAbsent(slip, TrackerReportTest::verify);
  }

  private static String verify(Slip slip) {
    Supplier<VisitTracker> supplier = () -> Slips.trackerFor(slip, /* isRight= */ false);
    AssertionError failure =
        catchThrowableOfType(AssertionError.class, () -> TrackerContract.verify(supplier));
    assertThat(failure).as(slip.name()).isNotNull();
    return failure.getMessage();
  }

  static List<Function<Slip, VisitTracker>> twins() {
    return List.of(Slips.Appending::new, Slips.Tiled::new, Slips.Overriding::new);
  }

  @ParameterizedTest
  @MethodSource("twins")
  void aTrackerWithoutItsSlipPasses(Function<Slip, VisitTracker> twin) {
    assertThatNoException().isThrownBy(() -> TrackerContract.verify(() -> twin.apply(Slip.NONE)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CONTAINS_DOES_NOT_SORT                |  2 | was false instead of true
          FOR_EACH_DOES_NOT_SORT                |  2 | twice
          INTERSECTION_DOES_NOT_SORT            |  5 | = tracker.intersection(other);
          CONTAINS_MOVES_ONLY_THE_KEY           |  3 | tracker.contains(
          CONTAINS_MOVES_ONLY_THE_TILE          |  4 | tracker.contains(
          UNION_SHARES_THE_OTHERS_TILES         |  4 | = tracker.union(other);
          READS_512_STEPS                       |  1 | tracker.visitSteps(0, 0, new byte[514], 513);
          BATCH_VISITS_ITS_START                |  1 | tracker.count() was 2 instead of 1
          BATCH_MAKES_ROOM_ONLY_FOR_ITS_ENDS    |  1 | tracker.visitSteps(
          RUN_GOES_THE_WAY_IT_WAS_ENTERED       |  2 | tracker.visitRun(
          LOSES_A_CELL_WHERE_IT_IS_CROWDED      | 79 | tracker.count() was 9999 instead of 10000
          COUNTS_A_REPEAT_WHERE_IT_IS_CROWDED   | 34 | tracker.count() was 4098 instead of 4097
          CONTAINS_ASSUMES_NARROW_KEYS          |  1 | 65536) was true instead of false
          CONTAINS_POINT_SWAPS_AXES             |  1 | tracker.contains(new Point(
          STREAM_HAS_REPEATS                    |  2 | tracker.stream() gave (0, 0) twice
          RUN_LEAVES_BOUNDS_STALE               |  3 | tracker.bounds();
          EMPTY_BOUNDS_ARE_THE_ORIGIN           |  0 | IllegalStateException on a new tracker
          TO_SET_IS_ITS_OWN                     |  2 | tracker.toSet().clear();
          TO_SET_IS_READ_ONLY                   |  0 | toSet() gave a set that is not modifiable
          MAPPER_GETS_ROW_FIRST                 |  1 | toSet((x, y) -> new Point(y, x)) gave
          UNION_ADDS_TO_ITSELF                  |  3 | tracker.count() was 1 instead of 0 after:
          UNION_WITH_NOTHING_IS_ITSELF          |  3 | union1.count() was 1 instead of 0 after:
          INTERSECTION_TAKES_FROM_THE_OTHER     |  3 | other.count() was 0 instead of 1 after:
          INTERSECTION_TRUSTS_A_FAR_SMALLER_SET |  6 | .count() was 1 instead of 0
          INTERSECTION_NEEDS_ITS_OWN_CLASS      |  2 | threw java.lang.ClassCastException
          """)
  void aSlipIsNamedWithAFewShortCalls(Slip slip, int calls, String words) {
    assertThat(reportOn(slip)).contains(words);
    assertThat(reportOn(slip).lines().skip(1))
        .hasSizeLessThanOrEqualTo(calls)
        .allMatch(line -> line.length() < 100);
  }

  @Test
  void aPastedReportGoesOtherwiseThanOnTheRightTwin(@TempDir Path folder) throws Exception {
    // That one's fault is in what the caller may do with the answer, not in the answer.
    Set<Slip> slips = EnumSet.complementOf(EnumSet.of(Slip.NONE, Slip.TO_SET_IS_READ_ONLY));
    String methods = slips.stream().map(TrackerReportTest::pastedIntoAMethod).collect(joining());
    Path source = Files.writeString(folder.resolve("Pasted.java"), PASTED.formatted(methods));
    Javac.compile(List.of(source), folder);

    URL[] classPath = {folder.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classPath, getClass().getClassLoader())) {
      for (Slip slip : slips) {
        Method pasted = loader.loadClass("Pasted").getMethod(slip.name(), Supplier.class);
        assertThat(outcomeOf(pasted, () -> Slips.trackerFor(slip, /* isRight= */ false)))
            .as(reportOn(slip))
            .isNotEqualTo(outcomeOf(pasted, () -> Slips.trackerFor(slip, /* isRight= */ true)));
      }
    }
  }

  private static final String PASTED =
      """
      import io.github.ropebridge.model.*;
      import io.github.ropebridge.tracker.*;
      import java.util.*;
      import java.util.function.*;

      public final class Pasted {
        private Pasted() {}

        static List<String> listed(Consumer<Visits.CellConsumer> forEach) {
          List<String> cells = new ArrayList<>();
          forEach.accept((x, y) -> cells.add(x + " " + y));
          return cells.stream().sorted().toList();
        }

        %s
      }
      """;

  /** The method makes the listed calls, and returns the answer to the read in the first line. */
  private static String pastedIntoAMethod(Slip slip) {
    List<String> lines = reportOn(slip).lines().toList();
    String read =
        lines
            .get(0)
            .replaceFirst("^the tracker threw .*", "null")
            .replaceFirst(" (was|gave|left out) .*", "")
            .replaceFirst("(\\w+)\\.forEach", "listed($1::forEach)")
            .replace("stream()", "stream().map(String::valueOf).sorted().toList()");
    return """
        public static Object %s(Supplier<VisitTracker> supplier) {
          VisitTracker tracker = supplier.get();
          %s
          return %s;
        }
        """
        .formatted(slip, String.join("\n", lines.subList(1, lines.size())), read);
  }

  private static Object outcomeOf(Method pasted, Supplier<VisitTracker> supplier)
      throws IllegalAccessException {
    try {
      return pasted.invoke(null, supplier);
    } catch (InvocationTargetException e) {
      return e.getCause().getClass();
    }
  }
}
