package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A user's folder, with moves in inputs/9.txt, from which the command line is run. */
abstract class UsersProject {
  static final String FILE = "inputs/9.txt";
  static final String MOVES = "U 8\nR 18\n";

  /**
   * It has no quotes, which would not survive as an argument on Windows. The flags save a third of
   * its start, since JDK 17 maps its archived objects only under G1.
   */
  static final String RIGHT = "java -Xint -XX:+UseG1GC -XX:-UsePerfData " + StandIn.class.getName();

  static final String FIRST_DIGIT = RIGHT + " firstDigit";

  /** Seconds in which the stand-in is sure to start, even on a busy machine. */
  static final int TIMEOUT = OS.WINDOWS.isCurrentOs() ? 5 : 2;

  @TempDir Path home;
  Path project;

  /** The path that replaces the braces has to be quoted. */
  Path temp;

  private String saved;

  @BeforeEach
  void writeTheUsersFiles() throws IOException {
    temp = Files.createDirectory(home.resolve("it's a $(touch hit) folder"));
    project = Files.createDirectories(home.resolve("project/inputs")).getParent().toRealPath();
    save(MOVES);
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
    return Java.run(rope(solver, FILE));
  }

  ProcessBuilder rope(String solver, String... arguments) {
    ProcessBuilder rope =
        Java.command("-Djava.io.tmpdir=" + temp, Java.MAIN, "--knots=2,10", "--solver", solver);
    rope.command().addAll(List.of(arguments));
    String jdk = Path.of(System.getProperty("java.home"), "bin") + File.pathSeparator;
    // Windows spells it Path, and Java's map of the environment minds the case.
    rope.environment().keySet().removeIf("PATH"::equalsIgnoreCase);
    rope.environment().put("PATH", jdk + System.getenv("PATH"));
    rope.environment().put("CLASSPATH", Java.TEST_CLASSES);
    return rope.directory(project.toFile());
  }

  /** Lists the verdicts for two and ten knots, as in "right wrong". */
  static String verdictsIn(Outcome outcome) {
    return String.join(
        " ",
        Pattern.compile("(?m)^# \\d+ knots: the solver is (\\w+)")
            .matcher(outcome.out())
            .results()
            .map(match -> match.group(1))
            .toList());
  }

  static void assertRight(Outcome outcome) {
    assertThat(outcome.status()).as(outcome.toString()).isZero();
    assertThat(verdictsIn(outcome)).isEqualTo("right right");
  }

  /** The counterexample must be one move of that many steps. A crash has no verdicts. */
  static void assertShrunk(Outcome outcome, String verdicts, int steps) {
    assertThat(outcome.status()).as(outcome.toString()).isEqualTo(3);
    assertThat(verdictsIn(outcome)).as(outcome.out()).isEqualTo(verdicts);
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
