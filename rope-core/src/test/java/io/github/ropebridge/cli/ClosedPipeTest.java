package io.github.ropebridge.cli;

import static io.github.ropebridge.cli.ProcessTest.SAMPLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("a process that another test starts would hold a closed pipe open for a moment")
class ClosedPipeTest {
  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aClosedPipeLosesNoVerdict() throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
      assertThat(Main.run(new String[] {"--explain=5", SAMPLE}, System.in, closed, System.err))
          .isEqualTo(3);
      assertThat(Main.run(new String[] {"--explain=36", SAMPLE}, System.in, closed, System.err))
          .isZero();
      assertThat(
              Main.run(
                  new String[] {"--solver=wc -l", "--answer=1", "--knots=1", "-"},
                  new ByteArrayInputStream("R 1\n".getBytes(UTF_8)),
                  closed,
                  System.err))
          .isEqualTo(3);
    }
  }
}
