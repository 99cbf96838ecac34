package io.github.ropebridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.cli.OptionValues.Range;
import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.engine.HeadPath;
import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the moves, and does what the options ask. It checks all limits before it prints anything.
 */
final class Job {
  /** The exit status when the user's answer or solver is wrong. */
  static final int WRONG_ANSWER = 3;

  private final Options options;
  private final UserFiles files;
  private final Progress progress;
  private final PrintStream err;

  Job(Options options, PrintStream err) {
    this.options = options;
    this.err = err;
    this.files = new UserFiles(options.file);
    this.progress = new Progress(err);
  }

  /** Returns the exit status, and throws {@link IOException} only if {@code out} fails. */
  int run(InputStream in, Writer out) throws Failure, IOException {
    if (options.watch && !Terminal.showsOutput()) {
      throw Failure.ofUsage(
          "--watch needs a terminal, and on Windows also for its input; to write the steps elsewhere, use --trace");
    }
    if (options.image != null) {
      files.checkIsNotInput(options.image);
    }
    try (Progress shown = progress) {
      shown.start();
      shown.report(files.isStandardInput() ? "" : "reading");
      return options.solver != null
          ? trySolver(options.solver, in, out)
          : run(files.read(in, options.answers == null ? 0 : UserFiles.MARK_BYTES), out);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private int trySolver(String command, InputStream in, Writer out) throws Failure {
    SolverJob job =
        new SolverJob(options, progress, text -> printVerdict(text, out), this::printToErrors);
    return job.run(command, files.readForSolver(in)) ? WRONG_ANSWER : 0;
  }

  private void printToErrors(String text) {
    progress.wipe();
    err.writeBytes(text.getBytes(UTF_8));
    err.flush();
  }

  /** A closed pipe does not stop the run, whose exit status is a verdict too. */
  private void printVerdict(String text, Writer out) {
    progress.wipe();
    try {
      out.append(text).flush();
    } catch (IOException e) {
      if (!ClosedPipe.caused(e)) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private int run(Moves moves, Writer out) throws Failure, IOException {
    if (options.answers != null) {
      Explanation explanation = Explanation.of(options, options.answers, moves, files, progress);
      printVerdict(explanation.text(), out);
      return explanation.isWrong() ? WRONG_ANSWER : 0;
    }
    Range steps = stepsToShow(moves);
    if (options.positions) {
      progress.close();
      Positions.write(options, moves, steps, out);
    } else {
      drawAndAnswer(moves, steps, out);
    }
    out.flush();
    return 0;
  }

  private Range stepsToShow(Moves moves) throws Failure {
    Range wanted = options.steps == null ? new Range(0, Long.MAX_VALUE) : options.steps;
    try {
      return new Range(wanted.first(), HeadPath.lastOfRange(moves, wanted.first(), wanted.last()));
    } catch (IllegalArgumentException pastTheEnd) {
      throw Failure.of(files.source() + ": " + pastTheEnd.getMessage());
    }
  }

  private void drawAndAnswer(Moves moves, Range steps, Writer out) throws Failure, IOException {
    int[] lengths = options.lengths;
    // Kept from the check to the output, since a drawing measures its run only once.
    List<Drawing> traces = new ArrayList<>();
    String[] maps = new String[lengths.length];
    progress.report("drawing");
    for (int i = 0; i < lengths.length && (options.trace || options.map); i++) {
      Drawing drawing = drawing(options.bridge(lengths[i]), moves, steps);
      maps[i] = checkAndMap(drawing);
      if (options.trace) {
        traces.add(drawing);
      }
    }
    long[] answers = Counting.answers(options, moves, progress);
    if (options.image != null) {
      progress.report("drawing");
      UserFiles.writeImage(options.image, drawing(options.bridgeForAll(lengths), moves, steps));
    }
    progress.close();
    if (options.watch) {
      Watch.play(drawing(options.bridgeForAll(lengths), moves, steps), options, steps, out);
    }
    for (int i = 0; i < lengths.length; i++) {
      out.write(i > 0 && (options.trace || options.map) ? "\n" : "");
      if (options.trace) {
        traces.get(i).trace(out);
        out.write('\n');
      }
      out.write(options.map ? maps[i] : "");
      out.write(options.plain ? answers[i] + "\n" : "flag{" + answers[i] + "}\n");
    }
  }

  /** Checks the size of a rope's text drawings, and returns the map if one is wanted. */
  private String checkAndMap(Drawing drawing) throws Failure {
    try {
      if (options.trace) {
        drawing.checkFrameSize();
      }
      return options.map ? drawing.map() + "\n" : "";
    } catch (IllegalStateException tooLarge) {
      throw Failure.of(
          files.source()
              + ": "
              + tooLarge.getMessage()
              + ", as with --follow 41x21 or --image FILE.png");
    }
  }

  private Drawing drawing(RopeBridge bridge, Moves moves, Range steps) {
    Drawing drawing = Drawing.of(bridge, moves).steps(steps.first(), steps.last());
    if (options.style != null) {
      drawing = drawing.style(options.style);
    }
    return options.window == null
        ? drawing
        : drawing.followHead(options.window.width(), options.window.height());
  }
}
