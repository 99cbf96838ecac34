package io.github.ropebridge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.github.ropebridge.benchmarks.ways.Way;
import io.github.ropebridge.benchmarks.workloads.Answers;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Times one {@link Way} on one build, each time in a new JVM, since it may hang or fill the heap.
 */
final class WayTrial {
  private final List<String> command;
  private final int seconds;
  private final List<Long> millis = new ArrayList<>();
  private @Nullable String answer;
  private @Nullable String failure;

  WayTrial(Way way, String classPath, int megabytes, int seconds) {
    this.command =
        JavaProcess.command(
            "-Xmx" + megabytes + "m", "-cp", classPath, Way.class.getName(), way.name());
    this.seconds = seconds;
  }

  /** Runs some builds by turns, checks that their answers agree, and returns a row of a table. */
  static String row(Way way, List<String> jars) throws IOException, InterruptedException {
    List<WayTrial> trials =
        jars.stream()
            .map(jar -> new WayTrial(way, jar + File.pathSeparator + JavaProcess.CLASSES, 256, 15))
            .toList();
    for (int round = 0; round < 3; round++) {
      for (WayTrial trial : trials) {
        trial.run();
      }
    }
    List<String> answers = new ArrayList<>();
    StringBuilder row = new StringBuilder("| " + way.title() + " |");
    for (WayTrial trial : trials) {
      if (trial.answer != null) {
        answers.add(trial.answer);
        Answers.check(trial.answer, answers.get(0));
      }
      row.append(' ').append(trial.result()).append(" |");
    }
    return row.toString();
  }

  /** Runs once more, unless it has failed before. */
  void run() throws IOException, InterruptedException {
    if (failure != null) {
      return;
    }
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    if (!process.waitFor(seconds, SECONDS)) {
      process.destroyForcibly().waitFor();
      failure = "over " + seconds + " s";
      return;
    }
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.exitValue() == 0) {
      int space = printed.lastIndexOf(' ');
      answer = printed.substring(printed.lastIndexOf('\n') + 1, space);
      millis.add(Long.parseLong(printed.substring(space + 1)));
    } else if (printed.contains("OutOfMemoryError")) {
      failure = "out of memory";
    } else if (printed.contains("NoSuchMethodError")) {
      failure = "lacks a method";
    } else {
      throw new IllegalStateException(command + " failed: " + printed);
    }
  }

  /** Returns the median milliseconds, or why there are none. */
  String result() {
    Collections.sort(millis);
    return failure != null ? failure : millis.get(millis.size() / 2).toString();
  }
}
