package io.github.ropebridge.solver.wording;

import io.github.ropebridge.messages.Wording;
import io.github.ropebridge.solver.running.Outcome;
import io.github.ropebridge.solver.running.ProjectCopy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says why there is no verdict, and what the user can do to get one. */
public final class Advice {
  private Advice() {}

  public static String onUnprintedAnswer(long answer) {
    return "--answer names " + answer + ", but the solver printed no such number for your input";
  }

  public static String onFailureToStart(Outcome outcome) {
    String complaint = String.join(" ", outcome.readPrintout().err);
    return "the solver cannot start: the shell exited with status "
        + outcome.status()
        + (complaint.isEmpty() ? "" : ": " + Quotes.of(complaint));
  }

  /** Takes the file that the user named, or null for a pipe. */
  public static String onIgnoredInput(@Nullable Path file) {
    return "the solver seems to ignore its input, as it prints the same numbers for other moves;"
        + " its tail may never move, or it may open the example or an absolute path, so have it"
        + " read standard input, {} or a relative path to "
        + (file == null ? "a file that you name here" : file)
        + "; if the input is built into the program, put its build in the command";
  }

  /** Takes the solver's run in a copy, which went worse than in the working folder. */
  public static String onFailureInCopy(ProjectCopy copy, Outcome outcome) {
    String failure =
        "the solver may open your input itself, but does worse in a scratch copy of "
            + copy.top()
            + ", where it "
            + (outcome.hasFailed() ? Quotes.failureOf(outcome) : "printed nothing");
    if (outcome.isTimeOut()) {
      return failure;
    }
    String limits =
        copy.isOfWholeRepository()
            ? "; a copy has no .git, and nothing from above its repository"
            : "; a copy has nothing from above that folder, so if it is not the project's top"
                + " folder, start from there";
    return failure + whatIsLeftOut(copy.leftOut()) + limits;
  }

  private static String whatIsLeftOut(List<Path> paths) {
    if (paths.isEmpty()) {
      return "";
    }
    String others = paths.size() == 1 ? "" : " and " + Wording.count(paths.size() - 1, "other");
    return "; the copy leaves out "
        + paths.get(0)
        + others
        + ", as it does any junction, pipe or unreadable file";
  }

  /** Takes what went wrong in a smaller copy, if one was made. */
  public static String onFailureToCopy(IOException cause, @Nullable String inSmallerCopy) {
    String lead =
        inSmallerCopy == null
            ? "the solver may open your input itself, and so needs a scratch copy, but "
            : inSmallerCopy + "; a larger copy was not made, as ";
    return lead + Wording.reason(cause);
  }
}
