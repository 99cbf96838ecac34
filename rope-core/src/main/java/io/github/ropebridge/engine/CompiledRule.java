package io.github.ropebridge.engine;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.model.Point;
import io.github.ropebridge.model.Rope;
import org.jspecify.annotations.Nullable;

/** A rule with its tables, if it has few enough gaps to have any. Immutable and safe to share. */
public final class CompiledRule {
  private static final CompiledRule STANDARD = new CompiledRule(FollowRule.standard());

  private final FollowRule rule;
  private final @Nullable LinkTables tables;
  private final @Nullable PairMachine pairs;
  private final @Nullable MoveExpander expander;

  /** Built on first use, since a whole run does not need it. Racing threads build equal ones. */
  private volatile @Nullable ChainTable chains;

  private CompiledRule(FollowRule rule) {
    this.rule = rule;
    this.tables = LinkTables.compile(rule);
    this.pairs = tables == null ? null : new PairMachine(tables.link());
    this.expander = tables == null ? null : MoveExpander.of(tables.link());
  }

  /** Compiles a rule. The standard one, with which every bridge begins, is compiled only once. */
  public static CompiledRule of(FollowRule rule) {
    return rule == STANDARD.rule ? STANDARD : new CompiledRule(rule);
  }

  /** Returns the rule as it was given. */
  public FollowRule rule() {
    return rule;
  }

  /**
   * Tells whether every knot is sure to stay in the rectangle around a start and the head's path.
   * That is so if each follower only ever steps towards its leader's cell or previous cell.
   */
  public boolean staysWithinHeadsExtent(Rope start) {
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

  @Nullable LinkTables tables() {
    return tables;
  }

  /** Only a rule with tables has this loop. */
  BlockLoop blockLoop(Knots knots) {
    return new BlockLoop(knots, requireNonNull(tables), requireNonNull(pairs), expander);
  }

  /** Only a rule with tables has this loop. */
  MoveLoop moveLoop(Knots knots) {
    ChainTable known = chains;
    if (known == null) {
      known = new ChainTable(requireNonNull(tables));
      chains = known;
    }
    return new MoveLoop(knots, known);
  }

  /** Returns the follower's step, given where its leader was relative to it and how that moved. */
  int follow(int gapX, int gapY, int leaderStep) {
    return tables != null && tables.covers(gapX, gapY)
        ? tables.follow(gapX, gapY, leaderStep)
        : ask(rule, gapX, gapY, leaderStep);
  }

  static int ask(FollowRule rule, int gapX, int gapY, int leaderStep) {
    Point before = new Point(gapX, gapY);
    Point leader = before.step(Step.direction(leaderStep));
    Point step = FollowRule.checkedStep(rule, leader, before);
    return Step.of(step.x(), step.y());
  }
}
