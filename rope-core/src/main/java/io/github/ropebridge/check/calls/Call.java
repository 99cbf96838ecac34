package io.github.ropebridge.check.calls;

import static io.github.ropebridge.check.calls.Variables.OTHER;
import static io.github.ropebridge.check.calls.Variables.TRACKER;

import io.github.ropebridge.check.calls.Variables.Subject;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.util.List;

/** One call in a sequence. It is made on a set and on its model, and prints as Java. */
sealed interface Call permits Call.NewTracker, Call.WriteTo, Call.Combine, Read {
  void make(Variables variables);

  /** Returns the Java statement that has the same effect. */
  String statement();

  /** Names the variables that must exist before it. */
  List<String> uses();

  /** Names the variables that it adds. */
  default List<String> declares() {
    return List.of();
  }

  /** Smaller calls to try in this one's place. */
  default List<Call> parts() {
    return List.of();
  }

  /** Makes {@link Variables#OTHER} or {@link Variables#BUILT_IN}. */
  record NewTracker(String variable) implements Call {
    boolean isUsers() {
      return variable.equals(OTHER);
    }

    @Override
    public void make(Variables variables) {
      variables.declare(variable, isUsers() ? variables.newTracker() : Trackers.bitmap());
    }

    @Override
    public String statement() {
      String source = isUsers() ? "supplier.get()" : "Trackers.bitmap()";
      return "VisitTracker " + variable + " = " + source + ";";
    }

    @Override
    public List<String> uses() {
      return List.of();
    }

    @Override
    public List<String> declares() {
      return List.of(variable);
    }
  }

  /** Adds cells to one of the trackers. */
  record WriteTo(String variable, Write write) implements Call {
    @Override
    public void make(Variables variables) {
      Subject subject = variables.get(variable);
      write.applyTo((VisitTracker) subject.set());
      write.cells().forEach(cell -> subject.model().visit(cell.x(), cell.y()));
    }

    @Override
    public String statement() {
      return write.statementOn(variable);
    }

    @Override
    public List<String> uses() {
      return List.of(variable);
    }

    @Override
    public List<Call> parts() {
      return write.parts().stream().<Call>map(part -> new WriteTo(variable, part)).toList();
    }
  }

  /**
   * Keeps the tracker's union or intersection with an operand. Later calls read the result, which
   * shows whether the writes in between have changed it.
   *
   * @param number sets the result's name apart from the others in its sequence
   */
  record Combine(Operation operation, String operand, int number) implements Call {
    enum Operation {
      UNION,
      INTERSECTION
    }

    @Override
    public void make(Variables variables) {
      Subject one = variables.get(TRACKER);
      Subject other = variables.get(operand);
      if (operation == Operation.UNION) {
        variables.declare(result(), one.set().union(other.set()));
        VisitTracker model = variables.get(result()).model();
        one.model().forEach(model::visit);
        other.model().forEach(model::visit);
      } else {
        variables.declare(result(), one.set().intersection(other.set()));
        VisitTracker model = variables.get(result()).model();
        one.model().stream()
            .filter(other.model()::contains)
            .forEach(cell -> model.visit(cell.x(), cell.y()));
      }
    }

    private String method() {
      return operation == Operation.UNION ? "union" : "intersection";
    }

    private String result() {
      return method() + number;
    }

    @Override
    public String statement() {
      return "Visits " + result() + " = " + TRACKER + "." + method() + "(" + operand + ");";
    }

    @Override
    public List<String> uses() {
      return List.of(TRACKER, operand);
    }

    @Override
    public List<String> declares() {
      return List.of(result());
    }
  }
}
