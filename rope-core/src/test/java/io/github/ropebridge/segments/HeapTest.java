package io.github.ropebridge.segments;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeapTest {
  private final Heap heap = new Heap(240_000);

  @Test
  void objectsMayTakeSevenEighths() {
    assertThat(heap.hasRoomForObjects(210_000)).isTrue();
    assertThat(heap.hasRoomForObjects(210_001)).isFalse();
  }

  @Test
  void arraysMayTakeTwoThirds() {
    assertThat(heap.hasRoomForArrays(160_000)).isTrue();
    assertThat(heap.hasRoomForArrays(160_001)).isFalse();
  }

  @Test
  void objectsAndArraysShareTheRoom() {
    assertThat(heap.hasRoomFor(105_000, 80_000)).isTrue();
    assertThat(heap.hasRoomFor(105_001, 80_000)).isFalse();
    assertThat(heap.hasRoomFor(105_000, 80_001)).isFalse();
  }

  @Test
  void theRealHeapIsPartlyInUse() {
    assertThat(Heap.now().freeBytes()).isPositive().isLessThan(Runtime.getRuntime().maxMemory());
  }
}
