package io.github.ropebridge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import io.github.ropebridge.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles each Java block of the manual as the body of a main method, against the module's exports
 * alone, and runs it beside an input.txt that holds the sample. It must print what the block's
 * "prints" comments say, or else the text block that directly follows it. Each console block is run
 * there too.
 */
class ManualTest {
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^```java\\n(.*?)^```\\n(?:\\n```text\\n(.*?)^```)?");
  private static final Pattern CONSOLE = Pattern.compile("(?ms)^```console\\n(.*?)^```");
  private static final Pattern COMMAND =
      Pattern.compile("\\$ (?:echo '(.*)' \\| )?(?:rope|java -jar \\S*rope-core\\.jar) (.*)");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*\\n");
  private static final Pattern PRINTS = Pattern.compile("// prints (.*\\n)");
  private static final Pattern LINK = Pattern.compile("]\\(([^):#]+)[)#]");

  record Snippet(Path page, long line, String code, String output) {
    /** Says where the snippet stands, as in "embedding_md_36". */
    String className() {
      return page.getFileName().toString().replaceAll("\\W", "_") + "_" + line;
    }
  }

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(Fixtures.visibleFilesIn(Path.of("../docs")));
    pages.add(Path.of("../README.md"));
    pages.add(Path.of("../CHANGELOG.md"));
    pages.removeIf(file -> !file.toString().endsWith(".md"));
    return pages;
  }

  private static List<Snippet> snippets() throws IOException {
    List<Snippet> snippets = new ArrayList<>();
    for (Path page : pages()) {
      String text = Files.readString(page);
      for (var block : BLOCK.matcher(text).results().toList()) {
        String code = block.group(1);
        long line = text.substring(0, block.start()).lines().count() + 1;
        String output = block.group(2) == null ? findAll(PRINTS, 1, code) : block.group(2);
        snippets.add(new Snippet(page, line, code, output));
      }
    }
    return snippets;
  }

  /** One run of the compiler and one JVM serve all the snippets, since each takes long to start. */
  @Test
  void eachSnippetPrintsWhatItsPageSays(@TempDir Path folder) throws Exception {
    Files.copy(Path.of("examples/sample.txt"), folder.resolve("input.txt"));
    List<Path> sources = new ArrayList<>();
    StringBuilder calls = new StringBuilder();
    StringBuilder output = new StringBuilder();
    for (Snippet snippet : snippets()) {
      String name = snippet.className();
      sources.add(Files.writeString(folder.resolve(name + ".java"), program(name, snippet.code)));
      calls.append("System.out.println(\"%s\"); %s.main(args);\n".formatted(name, name));
      output.append(name).append('\n').append(snippet.output);
    }
    assertThat(sources).hasSizeGreaterThan(15);
    sources.add(Files.writeString(folder.resolve("All.java"), program("All", calls.toString())));
    Javac.compile(sources, folder);

    Outcome outcome =
        Java.run(Java.command(Javac.MODULE, "-cp", ".", "All").directory(folder.toFile()));
    assertThat(outcome.err()).isEmpty();
    assertThat(outcome.out()).isEqualTo(output.toString());
  }

  static List<String> consoleExamples() throws IOException {
    List<String> examples = new ArrayList<>();
    for (Path page : pages()) {
      CONSOLE
          .matcher(Files.readString(page))
          .results()
          .forEach(block -> examples.add(block.group(1)));
    }
    return examples;
  }

  @ParameterizedTest
  @MethodSource("consoleExamples")
  void aConsoleExampleShowsWhatItsCommandPrints(String example, @TempDir Path folder)
      throws Exception {
    String[] commandAndOutput = example.split("\n", 2);
    Matcher command = COMMAND.matcher(commandAndOutput[0]);
    assertThat(command.matches()).as("a command that this test can run: " + example).isTrue();
    Path sample = Files.copy(Path.of("examples/sample.txt"), folder.resolve("input.txt"));
    Files.copy(
        sample,
        Files.createDirectories(folder.resolve("rope-core/examples")).resolve("sample.txt"));
    Path piped =
        Files.writeString(folder.resolve("piped"), Objects.toString(command.group(1), "") + "\n");
    ProcessBuilder rope =
        Java.command(Java.MAIN)
            .directory(folder.toFile())
            .redirectInput(piped.toFile())
            .redirectErrorStream(true);
    rope.command().addAll(List.of(command.group(2).split(" ")));
    assertThat(Java.run(rope).out()).isEqualTo(commandAndOutput[1]);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFiles(Path page) throws IOException {
    assertThat(LINK.matcher(Files.readString(page)).results())
        .allSatisfy(link -> assertThat(page.resolveSibling(link.group(1))).exists());
  }

  /** A snippet without imports of its own gets those that the embedding page lists. */
  private static String program(String name, String code) throws IOException {
    String imports = findAll(IMPORT, 0, code);
    if (imports.isEmpty()) {
      imports = findAll(IMPORT, 0, Files.readString(Path.of("../docs/embedding.md")));
    }
    return imports
        + "class "
        + name
        + " { public static void main(String[] args) throws Exception {\n"
        + IMPORT.matcher(code).replaceAll("")
        + "}}\n";
  }

  private static String findAll(Pattern pattern, int group, String text) {
    return pattern.matcher(text).results().map(match -> match.group(group)).collect(joining());
  }
}
