package io.github.ropebridge.benchmarks.comparison;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.check.TrackerContract;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Checks, weighs and times one tracker. Whatever goes wrong comes out as a {@link Refusal}. */
public final class TrackerTrial {
  public static final double SECONDS = 11;
  public static final double QUICK_SECONDS = 2.5;

  // The compiler is at work for most of a fork's first second.
  private static final int QUICK_WARMUPS = 4;
  private static final TimeValue QUICK_WARMUP = TimeValue.milliseconds(200);
  private static final int QUICK_ITERATIONS = 7;
  private static final TimeValue QUICK_ITERATION = TimeValue.milliseconds(100);

  /**
   * A tracker that allocates is several times slower while it touches fresh pages. A full run
   * outlasts that, and its mean would suffer from the one long pause that this adds whenever the
   * heap grows.
   */
  private static final String TOUCH_HEAP_FIRST = "-XX:+AlwaysPreTouch";

  public final String name;
  private final Supplier<VisitTracker> supplier;

  public TrackerTrial(String name) throws Refusal {
    this.name = name;
    try {
      supplier = Contenders.named(name);
      Objects.requireNonNull(supplier.get());
    } catch (IllegalArgumentException e) {
      throw new Refusal(Refusal.USAGE, String.valueOf(e.getMessage()));
    }
  }

  public void checkContract() throws Refusal {
    String fault =
        guarded(
            () -> {
              try {
                TrackerContract.verify(supplier);
                return "";
              } catch (AssertionError e) {
                return String.valueOf(e.getMessage()).replaceAll("\\R *", " ");
              }
            });
    if (!fault.isEmpty()) {
      throw new Refusal(
          Refusal.FAULT,
          name
              + " breaks the tracker contract: "
              + fault
              + " (with --input FILE it need only be right on those moves)");
    }
  }

  public void checkOn(Recording path) throws Refusal {
    Optional<String> fault = guarded(() -> path.faultOf(supplier.get()));
    if (fault.isPresent()) {
      throw new Refusal(
          Refusal.FAULT,
          name
              + " is wrong on these moves: "
              + fault.get()
              + "; to find a small failing sequence of calls, pass it to TrackerContract.verify");
    }
  }

  /** Runs a benchmark that replays a path, which is given by its name there and as recorded. */
  public TrackerScore measure(
      Class<?> benchmark, String shape, int knots, Recording path, boolean quick) throws Refusal {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(benchmark.getName())
            .param("shape", shape)
            .param("knots", Integer.toString(knots))
            .param("tracker", name)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    if (quick) {
      options
          .forks(1)
          .jvmArgsPrepend(TOUCH_HEAP_FIRST)
          .warmupIterations(QUICK_WARMUPS)
          .warmupTime(QUICK_WARMUP)
          .measurementTime(QUICK_ITERATION)
          .measurementIterations(QUICK_ITERATIONS);
    }
    double cells = (double) path.cells();
    RunResult result = guarded(() -> new Runner(options.build()).runSingle());
    Result<?> micros = result.getPrimaryResult();
    Result<?> weight = requireNonNull(result.getSecondaryResults().get("retainedBytes"));
    double bytes = weight.getStatistics().getMax() / cells;
    double toNanosPerCell = 1e3 / cells;
    if (quick) {
      // One short iteration can take many times as long as the others, which would ruin a mean.
      double median = micros.getStatistics().getPercentile(50);
      return new TrackerScore(name, median * toNanosPerCell, OptionalDouble.empty(), bytes);
    }
    OptionalDouble error = OptionalDouble.of(micros.getScoreError() * toNanosPerCell);
    return new TrackerScore(name, micros.getScore() * toNanosPerCell, error, bytes);
  }

  private <T> T guarded(Callable<T> work) throws Refusal {
    try {
      return work.call();
    } catch (Exception | Error thrown) {
      Throwable cause = thrown;
      // JMH wraps what a fork threw, and lists it as suppressed.
      while (cause.getCause() != null || cause.getSuppressed().length > 0) {
        cause = cause.getCause() != null ? cause.getCause() : cause.getSuppressed()[0];
      }
      throw new Refusal(
          Refusal.FAULT,
          cause instanceof OutOfMemoryError
              ? name
                  + " ran out of memory; allow more with -Xmx, or choose the rivals with --against"
              : name + " failed: " + cause);
    }
  }
}
