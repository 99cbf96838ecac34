package io.github.ropebridge.cli;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.cli.OptionValues.Range;
import io.github.ropebridge.cli.OptionValues.Size;
import io.github.ropebridge.draw.Drawing.Style;
import io.github.ropebridge.model.FollowRule;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The arguments, checked before any file is opened. */
final class Options {
  int[] lengths = {10};
  FollowRule rule = FollowRule.standard();
  @Nullable Style style;
  boolean plain;
  boolean map;
  boolean trace;
  boolean positions;
  boolean watch;
  boolean help;
  boolean version;
  @Nullable Range steps;
  @Nullable Size window;
  long @Nullable [] answers;
  long @Nullable [] namedAnswers;
  @Nullable String solver;
  long timeoutMillis = 10_000;
  @Nullable String image;
  @Nullable String file;

  private final Deque<String> rest;
  private final Set<String> seen = new LinkedHashSet<>();

  private Options(String[] args) {
    rest = new ArrayDeque<>(args.length);
    for (String arg : args) {
      rest.add(arg);
    }
  }

  static Options parse(String[] args) throws Failure {
    Options options = new Options(args);
    boolean filesOnly = false;
    while (!options.rest.isEmpty() && !options.help) {
      String arg = options.rest.remove();
      if (filesOnly || arg.equals("-") || !arg.startsWith("-")) {
        options.setFile(arg);
      } else if (arg.equals("--")) {
        filesOnly = true;
      } else {
        int equals = arg.indexOf('=');
        options.set(
            equals < 0 ? arg : arg.substring(0, equals),
            equals < 0 ? null : arg.substring(equals + 1));
      }
    }
    if (!options.help && !options.version) {
      options.checkTheyGoTogether();
    }
    return options;
  }

  private void setFile(String name) throws Failure {
    if (file != null) {
      throw Failure.ofUsage(
          "only one file is allowed, but got \"" + file + "\" and \"" + name + "\"");
    }
    if (name.isEmpty()) {
      throw Failure.ofUsage("the file name is empty");
    }
    file = name;
  }

  private void set(String name, @Nullable String attached) throws Failure {
    switch (name) {
      case "--knots" -> lengths = OptionValues.lengths(value(name, attached));
      case "--rule" -> rule = OptionValues.rule(value(name, attached));
      case "--style" -> style = OptionValues.style(value(name, attached));
      case "--image" -> image = OptionValues.image(value(name, attached));
      case "--steps" -> steps = OptionValues.steps(value(name, attached));
      case "--follow" -> window = OptionValues.window(value(name, attached));
      case "--explain" -> answers = OptionValues.answers(name, value(name, attached));
      case "--answer" -> namedAnswers = OptionValues.answers(name, value(name, attached));
      case "--solver" -> solver = OptionValues.command(value(name, attached));
      case "--timeout" -> timeoutMillis = OptionValues.millis(value(name, attached));
      case "--positions" -> positions = flag(name, attached);
      case "--watch" -> watch = flag(name, attached);
      case "--plain" -> plain = flag(name, attached);
      case "--map" -> map = flag(name, attached);
      case "--trace" -> trace = flag(name, attached);
      case "-h", "--help" -> help = flag(name, attached);
      case "--version" -> version = flag(name, attached);
      default ->
          throw Failure.ofUsage(
              "unknown option "
                  + name
                  + "; the options are --knots, --rule, --plain, --map, --trace, --style, --image, --steps, --follow, --watch, --positions, --explain, --solver, --answer, --timeout and --version");
    }
  }

  private String value(String name, @Nullable String attached) throws Failure {
    if (!seen.add(name)) {
      throw Failure.ofUsage(name + " is allowed only once");
    }
    // A missing value is empty, so that the option's own check says what it takes.
    return attached != null ? attached : rest.isEmpty() ? "" : rest.remove();
  }

  private boolean flag(String name, @Nullable String attached) throws Failure {
    if (attached != null) {
      throw OptionValues.bad(name, "no value", attached);
    }
    seen.add(name);
    return true;
  }

  /** Refuses an option that another would silently make void. */
  private void checkTheyGoTogether() throws Failure {
    if (answers != null) {
      allowOnly("--explain", "--knots", "--rule");
      if (rule != FollowRule.standard()) {
        throw Failure.ofUsage("--explain knows mistakes only for the standard rule; try --solver");
      }
      checkOneForEachLength("--explain", answers);
    } else if (solver != null) {
      allowOnly("--solver", "--knots", "--rule", "--answer", "--timeout", "--plain");
      if (namedAnswers != null) {
        checkOneForEachLength("--answer", namedAnswers);
      }
    } else if (namedAnswers != null) {
      throw Failure.ofUsage("--answer needs --solver; to check a number alone, use --explain");
    } else if (seen.contains("--timeout")) {
      throw Failure.ofUsage("--timeout needs --solver");
    } else if (positions) {
      allowOnly("--positions", "--knots", "--rule", "--steps");
    } else if (watch) {
      allowOnly("--watch", "--knots", "--rule", "--steps", "--follow", "--plain", "--image");
    } else if (!map && !trace && image == null && (steps != null || window != null)) {
      throw Failure.ofUsage(
          window != null
              ? "--follow needs a drawing: --map, --trace, --image or --watch"
              : "--steps needs something to show: --map, --trace, --image, --watch or --positions");
    }
  }

  private void checkOneForEachLength(String option, long[] given) throws Failure {
    if (given.length != lengths.length) {
      throw Failure.ofUsage(
          option
              + " takes one answer for each rope length, but got "
              + given.length
              + " for "
              + lengths.length
              + "; for both parts, write --knots 2,10 "
              + option
              + " A,B");
    }
  }

  private void allowOnly(String mode, String... companions) throws Failure {
    for (String name : seen) {
      if (!name.equals(mode) && !List.of(companions).contains(name)) {
        throw Failure.ofUsage(
            mode
                + " has its own output, so it cannot go with "
                + name
                + ", only with "
                + String.join(", ", companions));
      }
    }
  }

  RopeBridge bridge(int length) {
    return RopeBridge.ofKnots(length).rule(rule);
  }

  /** One rope for several lengths: the longest, whose knots are the tails of the others. */
  RopeBridge bridgeForAll(int[] chosen) {
    int[] tails = new int[chosen.length];
    int longest = 0;
    for (int i = 0; i < tails.length; i++) {
      tails[i] = chosen[i] - 1;
      longest = Math.max(longest, chosen[i]);
    }
    return bridge(longest).track(tails);
  }
}
