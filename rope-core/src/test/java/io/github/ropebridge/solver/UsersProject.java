package io.github.ropebridge.solver;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.solver.judging.Finding;
import io.github.ropebridge.solver.running.Command;
import io.github.ropebridge.solver.running.Ticker;
import io.github.ropebridge.solver.running.Workspace;
import io.github.ropebridge.solver.wording.Sentences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A user's folder, with moves in inputs/9.txt, from which a trial is run. */
abstract class UsersProject {
  static final String FILE = "inputs/9.txt";
  static final String MOVES = "U 8\nR 18\n";

  /** Its answers are 5000 and 4992. */
  static final String LONG_LINE = "R 25\n".repeat(200);

  static final Question BOTH_PARTS = new Question(FollowRule.standard(), List.of(2, 10), Map.of());

  static final Duration TIMEOUT = Duration.ofSeconds(60);

  final List<String> notes = new ArrayList<>();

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

  /** Judges both parts of a {@link StandIn}, from the project's top folder. */
  Report judge(String habits) throws IOException {
    return judge(new StandIn(habits), project, FILE);
  }

  Report judge(Command command, Path folder, String file) throws IOException {
    return judge(command, folder, file, BOTH_PARTS, () -> 0);
  }

  Report judge(Command command, Path folder, String file, Question question, Ticker ticker)
      throws IOException {
    byte[] bytes = Files.readAllBytes(folder.resolve(file));
    SolverInput input = new SolverInput(Moves.read(folder.resolve(file)), bytes, Path.of(file));
    try (Workspace workspace = new Workspace(command, folder, temp, notes::add)) {
      Solver solver = new Solver(workspace, input, TIMEOUT, stage -> {});
      return new SolverTrial(solver, question, ticker, finding -> {}).run();
    } catch (NoVerdict e) {
      return new Report(List.of(), null, e);
    }
  }

  /** Holds a trial with the values of --knots and --answer. */
  Report ask(String knots, String printout, String answers) throws IOException {
    return ask(knots, new Printer(printout), answers);
  }

  Report ask(String knots, Command solver, String answers) throws IOException {
    List<Integer> lengths = lengthsIn(knots);
    Map<Integer, Long> named = new HashMap<>();
    for (int i = 0; i < lengths.size() && !answers.isEmpty(); i++) {
      named.put(lengths.get(i), Long.valueOf(answers.split(",", -1)[i]));
    }
    Question question = new Question(FollowRule.standard(), lengths, named);
    return judge(solver, project, FILE, question, () -> 0);
  }

  static List<Integer> lengthsIn(String knots) {
    return Stream.of(knots.split(",")).map(Integer::valueOf).toList();
  }

  /** Returns all that the command line would say. */
  static String textOf(Report report) {
    NoVerdict obstacle = report.obstacle();
    return report.findings().stream().map(each -> textOf(each)).collect(joining())
        + (obstacle == null ? "" : obstacle.getMessage() + "\n" + obstacle.detail());
  }

  private static String textOf(Finding finding) {
    return (Sentences.of(finding) + "\n" + Sentences.detailOf(finding)).strip() + "\n";
  }

  /** Lists the verdicts, as in "right wrong". */
  static String verdictsIn(Report report) {
    return report.findings().stream()
        .filter(Finding.Judged.class::isInstance)
        .map(verdict -> verdict.isFault() ? "wrong" : "right")
        .collect(joining(" "));
  }

  static void assertRight(Report report) {
    assertThat(verdictsIn(report)).as(textOf(report)).isEqualTo("right right");
    assertThat(report.hasFault()).as(textOf(report)).isFalse();
    assertThat(report.obstacle()).isNull();
  }

  /** The small input must be one move of that many steps. A crash has no verdicts. */
  static void assertShrunk(Report report, String verdicts, int steps) {
    assertThat(report.hasFault()).as(textOf(report)).isTrue();
    assertThat(verdictsIn(report)).as(textOf(report)).isEqualTo(verdicts);
    assertThat(report.smallInput())
        .as(textOf(report))
        .extracting(Move::steps)
        .containsExactly(steps);
  }

  static void assertNoVerdict(Report report, String... causes) {
    assertThat(report.hasFault()).as(textOf(report)).isFalse();
    assertThat(report.obstacle()).isNotNull();
    assertThat(textOf(report)).contains(causes);
  }
}
