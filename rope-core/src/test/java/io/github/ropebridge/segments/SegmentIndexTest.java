package io.github.ropebridge.segments;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.model.Bounds;
import org.junit.jupiter.api.Test;

class SegmentIndexTest {
  @Test
  void searchesPayForAnIndexAndThenStartAgain() {
    Effort effort = new Effort();
    assertThat(effort.paysFor(999, 1_000)).isFalse();
    assertThat(effort.paysFor(1, 1_000)).isTrue();
    assertThat(effort.paysFor(999, 1_000)).isFalse();
    assertThat(effort.paysFor(1, 1_000)).isTrue();
  }

  /** Each search passes every row and meets one, so the misses soon pay for the tries. */
  @Test
  void searchesFindTheSameBeforeAndAfterTheMoveToTries() {
    SegmentStore store = new SegmentStore();
    for (int i = 0; i < 1_000; i++) {
      store.add(stair(i));
    }
    store.merge();
    SegmentIndex index = new SegmentIndex(store.merged());
    for (int i = 0; i < 1_000; i++) {
      assertThat(index.near(new Octagon(new Bounds(10 * i + 2, 0, 10 * i + 2, 1_000))))
          .containsExactly(stair(i));
      assertThat(index.contains(10 * i, i)).isTrue();
      assertThat(index.contains(10 * i + 6, i)).isFalse();
    }
  }

  @Test
  void manyAddedSegmentsAskToBeSortedIn() {
    SegmentIndex index = new SegmentIndex(new SegmentStore().merged());
    int added = 0;
    while (added < 200_000 && !index.isTopHeavy()) {
      index.add(stair(added++));
    }
    assertThat(added).isBetween(100_000, 150_000);
  }

  private static Segment stair(int number) {
    return Segment.between(10 * number, number, 10 * number + 5, number);
  }
}
