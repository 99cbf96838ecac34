package io.github.ropebridge.shell;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellTest {
  @Test
  void cmdGetsTheLineInQuotesOfItsOwnAndShGetsItBare() {
    String line = "\"my solver\" \"input.txt\"";
    assertThat(Shell.command(line, true).command())
        .containsExactly("cmd", "/d", "/s", "/c", '"' + line + '"');
    assertThat(Shell.command(line, false).command()).containsExactly("/bin/sh", "-c", line);
  }
}
