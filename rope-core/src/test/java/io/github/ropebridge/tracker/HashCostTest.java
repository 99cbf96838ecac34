package io.github.ropebridge.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.Crossing;
import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.Trail;
import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.testing.Fixtures;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * A hash code does not read again what it has read before. No clock is needed to see that: these
 * tests count the reads, or change a value behind its back, which only a second read would notice.
 */
class HashCostTest {
  private static final Point FAR_AWAY = new Point(1_000_000, 1_000_000);

  @Test
  void aSetIsReadAgainOnlyOnceItHasGrown() {
    CountsReads cells = new CountsReads();
    Crossing live = RopeBridge.ofKnots(1).tracker(() -> cells).start();
    live.step(Direction.RIGHT);
    int hash = cells.hashCode();

    live.step(Direction.LEFT);
    assertThat(cells.hashCode()).isEqualTo(hash);
    assertThat(live.tailVisits().hashCode()).isEqualTo(hash);
    assertThat(cells.reads).isOne();

    live.step(Direction.LEFT);
    assertThat(cells.hashCode()).isNotEqualTo(hash);
    assertThat(cells.reads).isEqualTo(2);
  }

  @Test
  void aUnionsHashReadsNoLowerLayerFarFromTheAddedSet() {
    AdaptiveTracker lowest = AdaptiveTracker.copyOf(Trail.of(Fixtures.puzzle(1)).visits());
    Visits total = new Union(Layer.lowest(lowest));
    Visits sameCells = Visits.copyOf(total.toSet());
    assertThat(total).hasSameHashCodeAs(sameCells);

    lowest.visit(FAR_AWAY.x(), FAR_AWAY.y());

    for (int i = 1; i <= 2; i++) {
      total = total.union(cellOf(i));
      sameCells = Visits.copyOf(sameCells.union(cellOf(i)).toSet());
      assertThat(total).hasSameHashCodeAs(sameCells);
    }
    assertThat(total.contains(FAR_AWAY)).as("the change can be seen").isTrue();
  }

  private static Visits cellOf(int number) {
    return Visits.copyOf(List.of(new Point(-5_000, 1_000 * number)));
  }

  /** Has the hash code of every built-in set, which they all inherit. */
  private static final class CountsReads extends VisitsValue implements VisitTracker {
    private final VisitTracker cells = Trackers.adaptive();
    int reads;

    @Override
    public void visit(int x, int y) {
      cells.visit(x, y);
    }

    @Override
    public long count() {
      return cells.count();
    }

    @Override
    public boolean contains(int x, int y) {
      return cells.contains(x, y);
    }

    @Override
    public void forEach(CellConsumer action) {
      reads++;
      cells.forEach(action);
    }
  }
}
