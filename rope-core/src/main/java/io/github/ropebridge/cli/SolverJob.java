package io.github.ropebridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.shell.Spelling;
import io.github.ropebridge.solver.NoVerdict;
import io.github.ropebridge.solver.Question;
import io.github.ropebridge.solver.Report;
import io.github.ropebridge.solver.Solver;
import io.github.ropebridge.solver.SolverInput;
import io.github.ropebridge.solver.SolverTrial;
import io.github.ropebridge.solver.judging.Finding;
import io.github.ropebridge.solver.running.Command;
import io.github.ropebridge.solver.running.ShellCommand;
import io.github.ropebridge.solver.running.Ticker;
import io.github.ropebridge.solver.running.Workspace;
import io.github.ropebridge.solver.wording.Sentences;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Runs {@code --solver}. Its output is a file of moves, with the findings as comments. Ordinary
 * solvers crash on comments, so {@code --plain} sends those to standard error.
 */
final class SolverJob {
  private final Options options;
  private final Progress progress;
  private final Consumer<String> out;
  private final Consumer<String> err;

  SolverJob(Options options, Progress progress, Consumer<String> out, Consumer<String> err) {
    this.options = options;
    this.progress = progress;
    this.out = out;
    this.err = err;
  }

  /** Tells whether the solver has a fault. */
  boolean run(String commandLine, SolverInput input) throws Failure {
    Report report = holdTrial(commandLine, input);
    NoVerdict obstacle = report.obstacle();
    if (obstacle != null) {
      if (!report.hasFault()) {
        throw Failure.ofSolver(obstacle);
      }
      comment("Note: " + obstacle.getMessage(), obstacle.detail());
    }
    Moves smallInput = report.smallInput();
    if (smallInput != null) {
      if (!input.endsLastLine()) {
        comment("Like your file, the moves below end without a newline", "");
      }
      out.accept(new String(input.plainLines(smallInput), UTF_8));
    }
    return report.hasFault();
  }

  private Report holdTrial(String commandLine, SolverInput input) throws Failure {
    Command command = new ShellCommand(commandLine);
    Path temp = Path.of(System.getProperty("java.io.tmpdir"));
    Consumer<String> notes = note -> err.accept(Wording.harmless(note) + "\n");
    try (Workspace workspace = new Workspace(command, Path.of(""), temp, notes)) {
      // The shell would get a "?" for each lost letter, and so run some other command.
      Spelling.check(commandLine, "the solver's command");
      Duration timeout = Duration.ofMillis(options.timeoutMillis);
      Solver solver = new Solver(workspace, input, timeout, progress::report);
      Consumer<Finding> listener =
          finding -> comment(Sentences.of(finding), Sentences.detailOf(finding));
      return new SolverTrial(solver, question(), Ticker.SYSTEM, listener).run();
    } catch (IOException e) {
      throw Failure.of(Wording.reason(e));
    } catch (NoVerdict e) {
      throw Failure.ofSolver(e);
    }
  }

  private Question question() {
    Map<Integer, Long> named = new HashMap<>();
    for (int i = 0; options.namedAnswers != null && i < options.lengths.length; i++) {
      named.putIfAbsent(options.lengths[i], options.namedAnswers[i]);
    }
    List<Integer> lengths = IntStream.of(options.lengths).distinct().boxed().toList();
    return new Question(options.rule, lengths, named);
  }

  private void comment(String sentence, String detail) {
    Consumer<String> target = options.plain ? err : out;
    target.accept("# " + Wording.harmless(sentence) + ".\n");
    detail.lines().forEach(line -> target.accept("# " + line + "\n"));
  }
}
