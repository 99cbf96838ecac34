package io.github.ropebridge;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.testing.Java;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** Holds the compiled classes to the table in docs/architecture.md. */
class ArchitectureTest {
  private static final String ROOT = "io.github.ropebridge";

  /** A row of the table: the package, what it holds, and what it may use. */
  private static final Pattern ROW =
      Pattern.compile("(?m)^\\| (?:`\\.([a-z.]+)`\\*?|the (root)) \\|.*\\| (.*) \\|$");

  private static final List<Use> USES = uses();

  private record Use(String user, String used) {}

  /** A package may use only those in earlier rows, so there is no cycle. */
  @Test
  void packagesUseOnlyWhatTheTableAllows() throws IOException {
    Map<String, List<String>> mayUse = new HashMap<>();
    for (MatchResult row :
        ROW.matcher(Files.readString(Path.of("../docs/architecture.md"))).results().toList()) {
      List<String> used =
          row.group(3).equals("nothing") ? List.of() : List.of(row.group(3).split(", "));
      assertThat(mayUse.keySet()).as(row.group()).filteredOn(used::contains).hasSameSizeAs(used);
      mayUse.put(Objects.requireNonNullElse(row.group(1), row.group(2)), used);
    }
    Map<String, Set<String>> uses = new HashMap<>();
    for (Use use : USES) {
      Set<String> used = uses.computeIfAbsent(packageOf(use.user), user -> new TreeSet<>());
      if (use.used.startsWith(ROOT) && !packageOf(use.used).equals(packageOf(use.user))) {
        used.add(packageOf(use.used));
      }
    }
    assertThat(uses.keySet()).isEqualTo(mayUse.keySet());
    assertThat(uses)
        .allSatisfy((user, used) -> assertThat(used).as(user).isSubsetOf(mayUse.get(user)));
  }

  @Test
  void oneClassAloneNeedsJavaDesktop() {
    assertThat(USES)
        .filteredOn(use -> use.used.startsWith("java.awt") || use.used.startsWith("javax."))
        .extracting(Use::user)
        .containsOnly(ROOT + ".draw.files.ImageFormats");
  }

  private static String packageOf(String className) {
    String name = className.substring(0, className.lastIndexOf('.'));
    return name.equals(ROOT) ? "root" : name.substring(ROOT.length() + 1);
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
