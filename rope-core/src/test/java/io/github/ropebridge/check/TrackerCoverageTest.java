package io.github.ropebridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.model.Point;
import io.github.ropebridge.testing.PathTracker;
import io.github.ropebridge.tracker.VisitTracker;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Watches which methods the tracker contract calls, and in which order. */
class TrackerCoverageTest {
  private static final List<Method> METHODS =
      Arrays.stream(VisitTracker.class.getMethods())
          .filter(method -> !Modifier.isStatic(method.getModifiers()))
          .toList();
  private static final List<Method> WRITES =
      METHODS.stream().filter(TrackerCoverageTest::isWrite).toList();
  private static final List<Method> READS =
      METHODS.stream().filter(method -> !isWrite(method)).toList();

  /** Two calls on one tracker, with none between them. */
  private record Pair(Method first, Method second) {}

  private static final Set<Method> called = new HashSet<>();
  private static final Set<Pair> pairs = new HashSet<>();
  private static final Set<Pair> pairsOnOneCell = new HashSet<>();

  private static boolean isWrite(Method method) {
    return method.getDeclaringClass() == VisitTracker.class;
  }

  /** It hands every call on, so it does not see those that a default method makes in turn. */
  private static final class Watcher implements InvocationHandler {
    private final PathTracker tracker = new PathTracker();
    private Method previous;
    private Point previousCell;

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
      int cellsBefore = tracker.path.size();
      Object result;
      try {
        result = method.invoke(tracker, arguments);
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
      List<Point> cells =
          method.getName().equals("contains")
              ? List.of(cellIn(arguments))
              : tracker.path.subList(cellsBefore, tracker.path.size());
      note(method, cells);
      return result;
    }

    private static Point cellIn(Object[] arguments) {
      return arguments[0] instanceof Point cell
          ? cell
          : new Point((int) arguments[0], (int) arguments[1]);
    }

    private void note(Method method, List<Point> cells) {
      called.add(method);
      pairs.add(new Pair(previous, method));
      if (!cells.isEmpty() && cells.get(0).equals(previousCell)) {
        pairsOnOneCell.add(new Pair(previous, method));
      }
      previous = method;
      previousCell = cells.isEmpty() ? null : cells.get(cells.size() - 1);
    }
  }

  @BeforeAll
  static void watchTheContract() {
    Class<?>[] type = {VisitTracker.class};
    TrackerContract.verify(
        () -> (VisitTracker) Proxy.newProxyInstance(type[0].getClassLoader(), type, new Watcher()));
  }

  @Test
  void everyInstanceMethodIsCalled() {
    assertThat(called).containsExactlyInAnyOrderElementsOf(METHODS);
  }

  @Test
  void eachReadComesFirstAfterEachWriteAndLastBeforeIt() {
    for (Method read : READS) {
      for (Method write : WRITES) {
        assertThat(pairs).contains(new Pair(write, read), new Pair(read, write));
      }
    }
  }

  @Test
  void containsIsAskedAboutTheCellJustVisitedAndTheNextOne() {
    List<Method> both = READS.stream().filter(read -> read.getName().equals("contains")).toList();
    assertThat(both).hasSize(2);
    for (Method contains : both) {
      for (Method write : WRITES) {
        assertThat(pairsOnOneCell).contains(new Pair(write, contains), new Pair(contains, write));
      }
    }
  }
}
