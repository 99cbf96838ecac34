package io.github.ropebridge.tracker;

/** A figure that adds up over cells, so that a {@link Union} can find it layer by layer. */
enum Measure {
  COUNT,
  HASH_SUM;

  long of(VisitsValue set) {
    return switch (this) {
      case COUNT -> set.count();
      case HASH_SUM -> set.hashSum();
    };
  }
}
