package io.github.ropebridge.benchmarks.comparison;

import java.io.PrintStream;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Says what is being measured and how long is left, in plain lines that also suit a log. */
public final class ProgressReport implements AutoCloseable {
  private static final int REMINDER_SECONDS = 5;

  private final PrintStream err;
  private final int total;
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private double secondsEach;
  private int done;
  private long began = System.nanoTime();
  private long lastLine;
  private String task = "";

  /** Takes a first guess at each measurement's time, which the real ones then replace. */
  public ProgressReport(PrintStream err, int total, double secondsEach) {
    this.err = err;
    this.total = total;
    this.secondsEach = secondsEach;
  }

  public synchronized void begin(String newTask) {
    if (task.isEmpty()) {
      var unused = timer.scheduleWithFixedDelay(this::remind, 1, 1, TimeUnit.SECONDS);
    }
    task = newTask;
    began = System.nanoTime();
    print();
  }

  public synchronized void measured() {
    done++;
    secondsEach += (secondsSince(began) - secondsEach) / done;
  }

  private synchronized void remind() {
    if (!timer.isShutdown() && secondsSince(lastLine) >= REMINDER_SECONDS) {
      print();
    }
  }

  private void print() {
    double left = (total - done) * secondsEach - Math.min(secondsSince(began), secondsEach);
    err.println(
        done + "/" + total + " done, about " + Math.max(1, Math.round(left)) + " s left: " + task);
    lastLine = System.nanoTime();
  }

  private static double secondsSince(long time) {
    return (System.nanoTime() - time) / 1e9;
  }

  @Override
  public synchronized void close() {
    timer.shutdownNow();
  }
}
