package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * A user's folder, with the sample in inputs/9.txt and a real solver in awk. The timeout guards
 * against a hang; it is no speed target.
 */
@Timeout(120)
@EnabledOnOs(OS.LINUX)
abstract class UsersProject {
  static final String FILE = "inputs/9.txt";
  static final String RIGHT = "awk -f day9.awk";
  static final String FIRST_DIGIT = "awk -v firstDigit=1 -f day9.awk";

  // Prints its format, with @A and @B for the answers, @N for the moves and / for a line end.
  private static final String SOLVER =
      """
      function sign(n) { return (n > 0) - (n < 0) }
      BEGIN { two["0 0"]; ten["0 0"]; tail = tail ? tail : 9 }
      {
        if (crash && $2 > 20) { print "no room\\033[2J" > "/dev/stderr"; failed = crash; exit }
        if (hang && $2 > 20) system("sleep 600")
        for (s = firstDigit ? substr($2, 1, 1) + 0 : $2 + 0; s > 0; s--) {
          x[0] += ($1 == "R") - ($1 == "L"); y[0] += ($1 == "D") - ($1 == "U")
          for (k = 1; k <= tail; k++) {
            dx = x[k - 1] - x[k]; dy = y[k - 1] - y[k]
            if (dx * dx + dy * dy > 2) { x[k] += sign(dx); y[k] += sign(dy) }
          }
          two[x[1] + 0 " " y[1] + 0]; ten[x[tail] + 0 " " y[tail] + 0]
          if (debug) { n = 0; for (c in two) n++; print "head", x[0], y[0], "tail", x[1], y[1], "seen", n }
        }
      }
      END {
        if (failed) exit failed
        for (c in two) a++; for (c in ten) b++
        text = format ? format : "Day 9/Part 1: @A//Part 2: flag{@B}"
        gsub("@A", a * (times ? times : 1) + plus, text); gsub("@B", b * (times ? times : 1) + plus, text)
        gsub("@N", NR, text); gsub("/", "\\n", text); print text
      }
      """;

  @TempDir Path home;
  Path project;

  /** The path that replaces the braces has to be quoted. */
  Path temp;

  private String saved;

  @BeforeEach
  void writeTheUsersFiles() throws IOException {
    temp = Files.createDirectory(home.resolve("it's a $(touch hit) folder"));
    project = Files.createDirectories(home.resolve("project/inputs")).getParent();
    Files.writeString(project.resolve("day9.awk"), SOLVER);
    save(Fixtures.LARGE.toString());
  }

  @AfterEach
  void nothingIsLeftOrChanged() throws IOException {
    assertThat(temp).isEmptyDirectory();
    assertThat(project.resolve("hit")).doesNotExist();
    assertThat(Files.readString(project.resolve(FILE))).isEqualTo(saved);
  }

  void save(String text) throws IOException {
    saved = text;
    Files.writeString(project.resolve(FILE), text);
  }

  /** Judges both parts, from the project's top folder. */
  Outcome judge(String solver) throws Exception {
    return Java.run(rope("--knots=2,10", "--solver", solver, FILE));
  }

  ProcessBuilder rope(String... arguments) {
    ProcessBuilder rope =
        Java.command(
            "-Djava.io.tmpdir=" + temp,
            "--module=io.github.ropebridge/io.github.ropebridge.cli.Main");
    rope.command().addAll(List.of(arguments));
    return rope.directory(project.toFile());
  }

  static void assertRight(Outcome outcome) {
    assertThat(outcome.status()).as(outcome.toString()).isZero();
    assertThat(outcome.out())
        .contains("right on your input, with 88.", "right on your input, with 36.");
  }

  /** The counterexample must be one move of that many steps. */
  static void assertShrunk(Outcome outcome, int steps) {
    assertThat(outcome.status()).as(outcome.toString()).isEqualTo(3);
    assertThat(Moves.parse(outcome.out()))
        .as(outcome.out())
        .singleElement()
        .extracting(Move::steps)
        .isEqualTo(steps);
  }

  static void assertNoVerdict(Outcome outcome, String... causes) {
    assertThat(outcome.status()).as(outcome.toString()).isEqualTo(1);
    assertThat(outcome.out()).doesNotContain("wrong");
    assertThat(outcome.err()).contains(causes);
  }
}
