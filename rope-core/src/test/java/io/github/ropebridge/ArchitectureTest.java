package io.github.ropebridge;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.testing.Java;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** Holds the compiled classes to the table in docs/architecture.md. */
class ArchitectureTest {
  private static final String ROOT = "io.github.ropebridge";
  private static final Map<String, Set<String>> MAY_USE =
      Map.ofEntries(
          mayUse(".model"),
          mayUse(".moves", ".model"),
          mayUse(".internal", ".model", ".moves"),
          mayUse(".segments", ".model"),
          mayUse(".tiles", ".model"),
          mayUse(".bulk", ".segments", ".tiles"),
          mayUse(".tracker", ".model", ".internal", ".segments", ".tiles", ".bulk"),
          mayUse(".engine", ".model", ".moves", ".tracker"),
          mayUse("", ".model", ".moves", ".internal", ".segments", ".bulk", ".tracker", ".engine"),
          mayUse(
              ".draw",
              ".model",
              ".moves",
              ".internal",
              ".segments",
              ".bulk",
              ".tracker",
              ".engine",
              ""),
          mayUse(".check", ".model", ".moves", ".internal", ".tracker", "", ".draw"),
          mayUse(".solver", ".model", ".moves", ".internal", ".tracker", ""),
          mayUse(
              ".cli",
              ".model",
              ".moves",
              ".internal",
              ".tracker",
              "",
              ".draw",
              ".check",
              ".solver"));
  private static final List<Use> USES = uses();

  private record Use(String user, String used) {}

  @Test
  void packagesUseOnlyWhatTheTableAllows() {
    assertThat(USES.stream().map(use -> packageOf(use.user)).collect(toSet()))
        .isEqualTo(MAY_USE.keySet());
    assertThat(USES)
        .filteredOn(use -> use.used.startsWith(ROOT))
        .filteredOn(use -> !packageOf(use.used).equals(packageOf(use.user)))
        .isNotEmpty()
        .allMatch(use -> MAY_USE.get(packageOf(use.user)).contains(packageOf(use.used)));
  }

  @Test
  void oneClassAloneNeedsJavaDesktop() {
    assertThat(USES)
        .filteredOn(use -> use.used.startsWith("java.awt") || use.used.startsWith("javax."))
        .extracting(Use::user)
        .containsOnly(ROOT + ".draw.ImageFormats");
  }

  private static Map.Entry<String, Set<String>> mayUse(String user, String... used) {
    return Map.entry(user, Set.of(used));
  }

  private static String packageOf(String className) {
    return className.substring(ROOT.length(), className.lastIndexOf('.'));
  }

  private static List<Use> uses() {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    // Named below the module descriptor, which jdeps would want to resolve.
    String classes = Java.CLASSES + "/io";
    int status =
        ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "-verbose:class", classes);
    assertThat(status).as(text.toString()).isZero();
    return Pattern.compile("(?m)^ +(\\S+) +-> (\\S+)")
        .matcher(text.toString())
        .results()
        .map(match -> new Use(match.group(1), match.group(2)))
        .toList();
  }
}
