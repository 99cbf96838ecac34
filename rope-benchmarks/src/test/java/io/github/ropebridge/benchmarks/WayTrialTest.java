package io.github.ropebridge.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.ropebridge.benchmarks.ways.Way;
import java.util.List;
import org.junit.jupiter.api.Test;

class WayTrialTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @Test
  void aRowHasATimeForEachBuild() throws Exception {
    assertThat(WayTrial.row(Way.INTERSECTION_WITH_ITSELF, List.of(CLASS_PATH)))
        .matches("\\| intersection with itself \\| \\d+ \\|");
  }

  @Test
  void aWayThatFailsIsShownWithTheCause() throws Exception {
    WayTrial starved = new WayTrial(Way.HUGE_SET_LISTED, CLASS_PATH, 8, 120);
    WayTrial hurried = new WayTrial(Way.HUGE_SET_LISTED, CLASS_PATH, 256, 0);
    starved.run();
    hurried.run();
    assertThat(starved.result()).isEqualTo("out of memory");
    assertThat(hurried.result()).isEqualTo("over 0 s");
    assertThatIllegalStateException()
        .isThrownBy(new WayTrial(Way.HUGE_SET_LISTED, "missing", 256, 120)::run)
        .withMessageContaining("ClassNotFoundException");
  }
}
