package io.github.ropebridge.model;

/** The standard rule, for any length of rope between two knots. */
record Slack(int cells) implements FollowRule {
  static final Slack STANDARD = new Slack(1);

  Slack {
    if (cells < 0 || cells > MAX_SLACK) {
      throw new IllegalArgumentException("slack must be 0 to " + MAX_SLACK + ", but was " + cells);
    }
  }

  @Override
  public Point step(Point leader, Point leaderBefore) {
    boolean near = Math.abs((long) leader.x()) <= cells && Math.abs((long) leader.y()) <= cells;
    return near ? Point.ORIGIN : leader.signum();
  }

  @Override
  public String toString() {
    return cells == 1 ? "standard" : "slack:" + cells;
  }
}
