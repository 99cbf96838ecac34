package io.github.ropebridge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Compiles code as a user would: against the module's exports alone. */
public final class Javac {
  public static final String MODULE = "--add-modules=io.github.ropebridge";

  private Javac() {}

  /** Takes the sources in a folder, and puts their classes beside them. */
  public static void compile(List<Path> sources, Path folder) {
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    List<String> arguments = new ArrayList<>();
    arguments.addAll(List.of("-Xlint:all", "-Werror", "-proc:none", "-encoding", "UTF-8"));
    arguments.addAll(List.of("-p", Java.CLASSES, MODULE, "-cp", folder.toString()));
    sources.forEach(source -> arguments.add(source.toString()));
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));
    assertThat(status).as(messages.toString()).isZero();
  }
}
