package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import io.github.ropebridge.solver.running.Command;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.running.ShellCommand;
import io.github.ropebridge.solver.running.Workspace;
import io.github.ropebridge.testing.Fixtures;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What a trial leaves behind. After each test, the input is checked and no scratch file is left.
 */
class SafetyTest extends UsersProject {
  @Test
  void anInputThatIsRemovedComesBack() throws Exception {
    assertRight(judge("copy=" + FILE + " remove=" + FILE));
  }

  @Test
  void whatMayBeTheUsersEditIsKeptOnce() throws Exception {
    Report report = judge("mirror=" + FILE);
    assertRight(report);
    List<Path> files = Fixtures.filesIn(project.resolve("inputs"));
    assertThat(files).hasSize(2);
    assertThat(files.get(1)).hasContent(MOVES.replace('U', 'D'));
    assertThat(notes).singleElement().asString().contains("kept as " + files.get(1).getFileName());
  }

  @ParameterizedTest
  @ValueSource(strings = {"copy=", "mirror="})
  void aHardLinkToTheInputIsMendedWithIt(String habit) throws Exception {
    save("# mine\n" + MOVES);
    Path link = Files.createLink(home.resolve("link.txt"), project.resolve(FILE));
    assertRight(judge(habit + FILE));
    assertThat(link).hasContent("# mine\n" + MOVES);
    assertThat(Files.isSameFile(link, project.resolve(FILE))).isTrue();
  }

  @Test
  @DisabledOnOs(WINDOWS)
  void anotherFileThatIsLinkedInTheInputsPlaceIsLeftAlone() throws Exception {
    Path example = Files.writeString(project.resolve("example.txt"), "R 4\n");
    assertRight(judge(after("ln -f example.txt " + FILE, ""), project, FILE));
    assertThat(example).hasContent("R 4\n");
  }

  /** Only Windows refuses to remove such a file. */
  @Test
  void aScratchFileThatIsHeldOpenCostsNoRun() throws Exception {
    try (Workspace workspace =
        new Workspace(new ShellCommand("echo {}"), project, temp, notes::add)) {
      Callable<Outcome> run = () -> workspace.run(new byte[1], TIMEOUT, null);
      Path input = Path.of(run.call().out().replace("\"", "").strip());
      Path held = Files.createDirectories(input.getParent()).resolve("held");
      try (OutputStream orphan = new FileOutputStream(held.toFile())) {
        orphan.write(0);
        assertThat(run.call().hasFailed()).isFalse();
        assertThat(run.call().hasFailed()).isFalse();
      }
    }
    assertThat(notes).isEmpty();
  }

  @Test
  void aCommandThatWritesToTheInputFromTheCopyIsStopped() throws Exception {
    assertNoVerdict(judge("copy=" + project.resolve(FILE)), "overwrites", "put back");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ln -sf {} " + FILE, "rm -r inputs; mkdir inputs; cp {} " + FILE})
  @DisabledOnOs(WINDOWS)
  void anInputThatIsReplacedComesBack(String replace) throws Exception {
    assertRight(judge(after(replace, "in=" + FILE), project, FILE));
    assertThat(Fixtures.filesIn(project.resolve("inputs")))
        .singleElement()
        .matches(file -> !Files.isSymbolicLink(file));
  }

  @Test
  @DisabledOnOs(WINDOWS)
  void aLinkThatIsReplacedComesBack() throws Exception {
    Path link = Files.createSymbolicLink(project.resolve("in.txt"), Path.of(FILE));
    assertRight(judge(after("ln -sf {} in.txt", "in=in.txt"), project, "in.txt"));
    assertThat(Files.readSymbolicLink(link)).isEqualTo(Path.of(FILE));
  }

  @Test
  void theLastRunsInTheCopyAndInPlaceAreOnTheUsersInput() throws Exception {
    StandIn solver = new StandIn("in=" + FILE);
    assertRight(judge(solver, project, FILE));
    assertThat(solver.log).endsWith(project + "|" + MOVES);
    assertThat(solver.log.get(solver.log.size() - 2))
        .startsWith(temp.toRealPath().toString())
        .endsWith("|" + MOVES);
  }

  @Test
  void theInputComesBackWhateverEndingTheRunThrows() throws Exception {
    Command removesTheInput =
        new Command() {
          @Override
          public boolean takesPath() {
            return true;
          }

          @Override
          public Execution start(Path input, Path folder, Path spare) throws IOException {
            Files.delete(folder.resolve(FILE));
            return new Execution() {
              @Override
              public Outcome await(Duration limit) {
                return Outcome.exited(0, "", "", Duration.ZERO);
              }

              @Override
              public void end() {
                throw new IllegalStateException("sysctl failed");
              }
            };
          }
        };
    assertThatThrownBy(() -> judge(removesTheInput, project, FILE)).hasMessage("sysctl failed");
    assertThat(project.resolve(FILE)).hasContent(MOVES);
  }

  /** Runs a line in the shell before each run of a {@link StandIn}. */
  private static Command after(String line, String habits) {
    return new Command() {
      @Override
      public boolean takesPath() {
        return line.contains("{}");
      }

      @Override
      public Execution start(Path input, Path folder, Path spare) {
        return limit -> {
          assertThat(new ShellCommand(line).start(input, folder, spare).await(limit).status())
              .isZero();
          return new StandIn(habits).start(input, folder, spare).await(limit);
        };
      }
    };
  }
}
