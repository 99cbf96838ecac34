package io.github.ropebridge.benchmarks;

import static java.util.stream.Collectors.joining;

import io.github.ropebridge.benchmarks.comparison.Contenders;
import io.github.ropebridge.benchmarks.comparison.ProgressReport;
import io.github.ropebridge.benchmarks.comparison.Recording;
import io.github.ropebridge.benchmarks.comparison.Refusal;
import io.github.ropebridge.benchmarks.comparison.ScoreTable;
import io.github.ropebridge.benchmarks.comparison.TrackerScore;
import io.github.ropebridge.benchmarks.comparison.TrackerTrial;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** Ranks the included trackers and any named classes by time, with their memory beside it. */
@Command(
    name = "CompareTrackers",
    sortOptions = false,
    description = "Replays recorded paths into trackers, and prints time and memory for each cell.",
    footer =
        "%nExit status: 0 for success, 1 for a bad file or a tracker that is wrong or fails, 2 for bad usage or a class that cannot be used.")
public final class CompareTrackers {
  @Parameters(
      paramLabel = "CLASS",
      description = "Your VisitTracker: on the class path, with a constructor without parameters.")
  List<String> classes = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description =
          "Replay these moves instead of the three built-in paths. A tracker need then only be right on them, so a fixed grid can compete.")
  @Nullable Path input;

  @Option(
      names = "--knots",
      paramLabel = "N",
      description =
          "The length of the rope whose tail is replayed (default: 10 with --input, else 2).")
  @Nullable Integer knots;

  @Option(
      names = "--against",
      paramLabel = "NAME",
      split = ",",
      completionCandidates = Rivals.class,
      description = "The rivals (default: ${COMPLETION-CANDIDATES}).")
  @Nullable List<String> against;

  @Option(names = "--quick", description = "Take rough figures, in about 3 s for each.")
  boolean quick;

  @Option(names = "--csv", description = "Print CSV with a header, instead of tables.")
  boolean csv;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this help.")
  boolean help;

  /** Lets the help list the included trackers. */
  static final class Rivals implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Contenders.INCLUDED.iterator();
    }
  }

  private CompareTrackers() {}

  public static void main(String[] args) throws RunnerException {
    PrintStream out = System.out;
    System.setOut(System.err); // Whatever a tracker prints is no part of the result.
    int status = run(args, out, System.err);
    System.setOut(out);
    if (status != 0) {
      System.exit(status);
    }
  }

  static int run(String[] args, PrintStream out, PrintStream err) {
    CompareTrackers command = new CompareTrackers();
    try {
      CommandLine line = command.parse(args);
      if (command.help) {
        line.usage(out);
      } else {
        out.print(command.compare(err));
      }
      if (out.checkError()) {
        throw new Refusal(Refusal.FAULT, "cannot write to standard output");
      }
      return 0;
    } catch (Refusal refusal) {
      err.println(refusal.getMessage());
      return refusal.status;
    }
  }

  private CommandLine parse(String[] args) throws Refusal {
    CommandLine line = new CommandLine(this).setExpandAtFiles(false);
    try {
      line.parseArgs(args);
    } catch (ParameterException e) {
      throw new Refusal(Refusal.USAGE, e.getMessage() + " (see --help)");
    }
    if (knots != null && (knots < 1 || knots > Rope.MAX_KNOTS)) {
      throw new Refusal(
          Refusal.USAGE, "--knots takes 1 to " + Rope.MAX_KNOTS + ", but got " + knots);
    }
    return line;
  }

  private String compare(PrintStream err) throws Refusal {
    List<TrackerTrial> trials = trials();
    int length = knots != null ? knots : input == null ? 2 : 10;
    int total = trials.size() * (input == null ? Recording.SHAPES.size() : 1);
    Moves own = input == null ? null : read(input);
    List<ScoreTable> tables = new ArrayList<>();
    try (ProgressReport progress =
        new ProgressReport(err, total, quick ? TrackerTrial.QUICK_SECONDS : TrackerTrial.SECONDS)) {
      if (own != null) {
        progress.begin("recording the path");
        tables.add(measureOwn(own, length, trials, progress));
      } else {
        for (TrackerTrial trial : trials) {
          // The build holds the included trackers to the contract.
          if (!Contenders.INCLUDED.contains(trial.name)) {
            progress.begin("checking " + trial.name);
            trial.checkContract();
          }
        }
        for (String shape : Recording.SHAPES) {
          progress.begin("recording " + shape);
          Recording path = new Recording(Recording.movesOf(shape), length);
          tables.add(measure(shape, shape, length, path, trials, progress));
        }
      }
    }
    return csv
        ? tables.stream().map(ScoreTable::csv).collect(joining("", ScoreTable.CSV_HEADER, ""))
        : tables.stream().map(ScoreTable::text).collect(joining("\n"));
  }

  private List<TrackerTrial> trials() throws Refusal {
    Set<String> names = new LinkedHashSet<>(classes);
    names.addAll(against == null ? Contenders.INCLUDED : against);
    List<TrackerTrial> trials = new ArrayList<>();
    for (String name : names) {
      trials.add(new TrackerTrial(name));
    }
    if (trials.isEmpty()) {
      throw new Refusal(Refusal.USAGE, "--against names no tracker (see --help)");
    }
    return trials;
  }

  private static Moves read(Path file) throws Refusal {
    try {
      Moves moves = Moves.read(file);
      if (moves.isEmpty()) {
        throw new Refusal(Refusal.FAULT, file + ": there are no moves");
      }
      return moves;
    } catch (IOException | IllegalArgumentException | OutOfMemoryError e) {
      String cause =
          e instanceof NoSuchFileException
              ? "no such file"
              : e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
      throw new Refusal(Refusal.FAULT, file + ": " + cause);
    }
  }

  private ScoreTable measureOwn(
      Moves moves, int length, List<TrackerTrial> trials, ProgressReport progress) throws Refusal {
    try {
      Recording path = new Recording(moves, length);
      for (TrackerTrial trial : trials) {
        progress.begin("checking " + trial.name);
        trial.checkOn(path);
      }
      // Each fork reads the moves again, which a pipe would not allow.
      Path copy = Files.createTempFile("moves", ".txt").toAbsolutePath();
      copy.toFile().deleteOnExit();
      Files.writeString(copy, moves.toString());
      return measure("input", copy.toString(), length, path, trials, progress);
    } catch (IOException | IllegalArgumentException | OutOfMemoryError e) {
      throw new Refusal(Refusal.FAULT, input + " cannot be replayed: " + e.getMessage());
    }
  }

  private ScoreTable measure(
      String label,
      String shape,
      int length,
      Recording path,
      List<TrackerTrial> trials,
      ProgressReport progress)
      throws Refusal {
    List<TrackerScore> scores = new ArrayList<>();
    for (TrackerTrial trial : trials) {
      progress.begin("timing " + trial.name + " on " + label);
      scores.add(trial.measure(TrackerBenchmark.class, shape, length, path, quick));
      progress.measured();
    }
    return new ScoreTable(label, length, path.cells(), scores);
  }
}
