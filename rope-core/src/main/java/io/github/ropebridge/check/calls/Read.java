package io.github.ropebridge.check.calls;

import static java.util.function.Predicate.not;

import io.github.ropebridge.check.calls.Variables.Subject;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import io.github.ropebridge.tracker.Visits;
import io.github.ropebridge.tracker.Visits.CellConsumer;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One question to a set, whose answer must be that of its model.
 *
 * @param cell what {@code contains} is asked about; the other kinds ignore it
 */
record Read(String variable, Kind kind, Point cell) implements Call {
  enum Kind {
    COUNT,
    CONTAINS,
    CONTAINS_POINT,
    FOR_EACH,
    STREAM,
    BOUNDS,
    TO_SET,
    TO_MAPPED_SET,

    /** Is apart from {@link #BOUNDS}, since it must throw, which would end a pasted report. */
    BOUNDS_OF_NO_CELLS;

    /** The kinds that may stand anywhere in a sequence, with the plainest first. */
    static final List<Kind> ANYWHERE =
        List.of(COUNT, CONTAINS, CONTAINS_POINT, FOR_EACH, STREAM, BOUNDS, TO_SET, TO_MAPPED_SET);
  }

  /** Its message names the read and what was wrong with the answer. */
  static final class WrongAnswer extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WrongAnswer(String message) {
      super(message);
    }
  }

  Read(String variable, Kind kind) {
    this(variable, kind, Point.ORIGIN);
  }

  @Override
  public List<String> uses() {
    return List.of(variable);
  }

  /** A report should not name {@code stream()} for a lost cell that {@code count()} shows too. */
  @Override
  public List<Call> parts() {
    return Kind.ANYWHERE.stream()
        .filter(plainer -> plainer.compareTo(kind) < 0)
        .<Call>map(plainer -> new Read(variable, plainer, cell))
        .toList();
  }

  @Override
  public String statement() {
    return switch (kind) {
      case FOR_EACH -> expression() + "((x, y) -> {});";
      case STREAM -> expression() + ".toList();";
      case TO_SET, TO_MAPPED_SET -> expression() + ".clear();";
      default -> expression() + ";";
    };
  }

  private String expression() {
    String call =
        switch (kind) {
          case COUNT -> "count()";
          case CONTAINS -> "contains" + cell;
          case CONTAINS_POINT -> "contains(new Point" + cell + ")";
          case FOR_EACH -> "forEach";
          case STREAM -> "stream()";
          case BOUNDS, BOUNDS_OF_NO_CELLS -> "bounds()";
          case TO_SET -> "toSet()";
          case TO_MAPPED_SET -> "toSet((x, y) -> new Point(y, x))";
        };
    return variable + "." + call;
  }

  @Override
  public void make(Variables variables) {
    Subject subject = variables.get(variable);
    Visits set = subject.set();
    Visits model = subject.model();
    switch (kind) {
      case COUNT -> compare(set.count(), model.count());
      case CONTAINS -> compare(set.contains(cell.x(), cell.y()), model.contains(cell));
      case CONTAINS_POINT -> compare(set.contains(cell), model.contains(cell));
      case FOR_EACH -> checkListing(model, set::forEach);
      case STREAM -> checkPoints(model, set.stream().toList());
      case BOUNDS -> checkBounds(model, set);
      case TO_SET -> checkCopy(model, set.toSet());
      case TO_MAPPED_SET -> checkCopy(model, set.toSet((x, y) -> new Point(y, x)));
      case BOUNDS_OF_NO_CELLS -> checkThatBoundsThrows(set);
    }
  }

  /** Takes what passes the listed cells to an action, as {@code forEach} does. */
  private void checkListing(Visits model, Consumer<CellConsumer> listing) {
    VisitTracker listed = Trackers.bitmap();
    listing.accept(
        (x, y) -> {
          Point given = new Point(x, y);
          if (!model.contains(mapped(given))) {
            throw wrong("gave " + given + ", which does not belong there,");
          }
          if (listed.contains(x, y)) {
            throw wrong("gave " + given + " twice");
          }
          listed.visit(x, y);
        });
    if (listed.count() < model.count()) {
      Stream<Point> missing = model.stream().map(this::mapped).filter(not(listed::contains));
      throw wrong("left out " + missing.findFirst().orElseThrow());
    }
  }

  /** Swapping undoes itself, so this leads from a cell to what is listed for it, and back. */
  private Point mapped(Point point) {
    return kind == Kind.TO_MAPPED_SET ? new Point(point.y(), point.x()) : point;
  }

  private void checkPoints(Visits model, Collection<Point> points) {
    checkListing(model, action -> points.forEach(point -> action.accept(point.x(), point.y())));
  }

  /** The copy is the caller's to change. If it is the tracker's own set, a later read shows it. */
  private void checkCopy(Visits model, Set<Point> copy) {
    checkPoints(model, copy);
    try {
      copy.add(Point.ORIGIN);
      copy.clear();
    } catch (UnsupportedOperationException readOnly) {
      throw wrong("gave a set that is not modifiable");
    }
  }

  private void checkBounds(Visits model, Visits set) {
    boolean hasBounds = model.count() > 0;
    if (hasBounds) {
      compare(set.bounds(), model.bounds());
    }
  }

  private void checkThatBoundsThrows(Visits set) {
    String outcome;
    try {
      outcome = "was " + set.bounds();
    } catch (IllegalStateException asPromised) {
      return;
    } catch (RuntimeException other) {
      outcome = "threw " + other.getClass().getName();
    }
    throw wrong(outcome + " instead of throwing IllegalStateException");
  }

  private void compare(Object answer, Object expected) {
    if (!expected.equals(answer)) {
      throw wrong("was " + answer + " instead of " + expected);
    }
  }

  private WrongAnswer wrong(String fault) {
    return new WrongAnswer(expression() + " " + fault);
  }
}
