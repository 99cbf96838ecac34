package io.github.ropebridge.model;

/** The rule by which a knot that no longer touches its leader takes the leader's previous cell. */
enum Snake implements FollowRule {
  RULE;

  @Override
  public Point step(Point leader, Point leaderBefore) {
    return leader.touches(Point.ORIGIN) ? Point.ORIGIN : leaderBefore.signum();
  }

  @Override
  public String toString() {
    return "snake";
  }
}
