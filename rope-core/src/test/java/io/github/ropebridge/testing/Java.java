package io.github.ropebridge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts a JVM like the one that runs the tests, with the library on its module path. */
public final class Java {
  public static final String CLASSES = Path.of("target/classes").toAbsolutePath().toString();

  public static final String TEST_CLASSES =
      Path.of("target/test-classes").toAbsolutePath().toString();
  public static final String MAIN = "--module=io.github.ropebridge/io.github.ropebridge.cli.Main";

  /** A short run gains nothing from the optimising compiler or from parallel collection. */
  private static final List<String> QUICK_START =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");

  static {
    // A test that times out is left behind, and its child would outlive the build.
    Runnable endChildren =
        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().addShutdownHook(new Thread(endChildren));
  }

  /** What a program left behind. */
  public record Outcome(int status, String out, String err) {}

  private Java() {}

  public static ProcessBuilder command(String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(QUICK_START);
    command.addAll(List.of("--module-path", CLASSES));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    // The launcher announces these on standard error.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    return builder;
  }

  public static Outcome run(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = process.errorReader(UTF_8).lines().map(line -> line + "\n").collect(joining());
    return new Outcome(process.waitFor(), out.replace("\r\n", "\n"), err);
  }
}
