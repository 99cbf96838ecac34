package io.github.ropebridge.engine;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import java.util.BitSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code RopeBridge} gives the engine: the start, the rule and the tracked knots, which must
 * not be changed. Drawings read it through {@link #of}, since a method on the bridge would have to
 * be public.
 */
public record Setup(Rope start, CompiledRule rule, BitSet tracked) {
  private static volatile @Nullable Function<Object, Setup> reader;

  /** Called once, when {@code RopeBridge} is loaded. */
  public static void readBridgesWith(Function<Object, Setup> bridgeReader) {
    reader = bridgeReader;
  }

  /** Returns the setup of a {@code RopeBridge}, a type that this package cannot name. */
  public static Setup of(Object bridge) {
    return requireNonNull(reader).apply(bridge);
  }

  /**
   * Tells whether every knot is sure to stay in the rectangle around the start and the head's path.
   * That is so if each follower only ever steps towards its leader's cell or previous cell.
   */
  public boolean staysWithinHeadsExtent() {
    LinkTables tables = rule.tables();
    if (tables == null || !tables.stepsOnlyTowardsLeader()) {
      return false;
    }
    for (int knot = 1; knot < start.knots().size(); knot++) {
      Point leader = start.knot(knot - 1);
      Point follower = start.knot(knot);
      if (!tables.covers((long) leader.x() - follower.x(), (long) leader.y() - follower.y())) {
        return false;
      }
    }
    return true;
  }
}
