package io.github.ropebridge.cli;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.moves.Moves;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Works out the answers for some rope lengths, on two cores where that pays. */
final class Counting implements Callable<long[]> {
  private static final int MOVES_PER_REPORT = 1 << 14;
  private static final int MOVES_FOR_TWO_THREADS = 1 << 16;

  private final Options options;
  private final int[] lengths;
  private final Moves moves;
  private final @Nullable Progress progress;

  private Counting(Options options, int[] lengths, Moves moves, @Nullable Progress progress) {
    this.options = options;
    this.lengths = lengths;
    this.moves = moves;
    this.progress = progress;
  }

  static long[] answers(Options options, Moves moves, Progress progress) {
    int[] lengths = options.lengths;
    if (lengths.length == 1
        || moves.size() < MOVES_FOR_TWO_THREADS
        || Runtime.getRuntime().availableProcessors() == 1) {
      return new Counting(options, lengths, moves, progress).call();
    }
    // Trackers are most of the work, so each thread runs a rope of its own for half the lengths.
    int half = lengths.length / 2;
    FutureTask<long[]> helper =
        new FutureTask<>(new Counting(options, Arrays.copyOf(lengths, half), moves, null));
    Thread thread = new Thread(helper, "counting");
    thread.setDaemon(true);
    thread.start();
    int[] rest = Arrays.copyOfRange(lengths, half, lengths.length);
    long[] own = new Counting(options, rest, moves, progress).call();
    long[] all = Arrays.copyOf(resultOf(helper), lengths.length);
    System.arraycopy(own, 0, all, half, own.length);
    return all;
  }

  private static long[] resultOf(FutureTask<long[]> task) {
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    }
  }

  @Override
  public long[] call() {
    Crossing crossing = options.bridgeForAll(lengths).start();
    if (progress == null || moves.size() <= MOVES_PER_REPORT) {
      report("simulating");
      crossing.moveAll(moves);
    } else {
      for (int done = 0; done < moves.size(); done += MOVES_PER_REPORT) {
        report("simulating, " + 100L * done / moves.size() + "%");
        crossing.moveAll(moves.subList(done, Math.min(moves.size(), done + MOVES_PER_REPORT)));
      }
    }
    report("counting");
    long[] answers = new long[lengths.length];
    for (int i = 0; i < answers.length; i++) {
      answers[i] = crossing.visits(lengths[i] - 1).count();
    }
    return answers;
  }

  private void report(String stage) {
    if (progress != null) {
      progress.report(stage);
    }
  }
}
