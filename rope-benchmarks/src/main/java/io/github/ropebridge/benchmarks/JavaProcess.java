package io.github.ropebridge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts a JVM like this one. Paths are relative to the project's root. */
final class JavaProcess {
  static final String JAR = "rope-core/target/rope-core.jar";

  /** A folder, which starts faster than a jar. */
  static final String CLASSES = "rope-benchmarks/target/classes";

  static final Path FOLDER = Path.of("rope-benchmarks/target/process");

  private JavaProcess() {}

  static List<String> command(String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(arguments));
    return command;
  }

  /** Returns what it printed. */
  static String run(String... arguments) throws IOException, InterruptedException {
    List<String> command = command(arguments);
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException(command + " failed: " + printed);
    }
    return printed.replace("\r\n", "\n");
  }
}
