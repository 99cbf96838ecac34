package io.github.ropebridge.moves;

import static io.github.ropebridge.model.Direction.UP;
import static io.github.ropebridge.model.Direction.UP_RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.ropebridge.model.Direction;
import java.io.StringReader;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepsAndTurnsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"^>v<<", "URDLL", "nesww", "NrVwl", "\ufeff^ >\r\n\tv\r<\u2028\ufeff<\u00a0\n"})
  void eachCharacterIsOneMoveOfOneStep(String text) {
    assertThat(Moves.parseSteps(text)).isEqualTo(Moves.parse("U1 R1 D1 L1 L1"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "R2, L3, L0, L1",
        "\ufeffr2\r\nl3\rL0\nleft 1 # home\n",
        "R 2\nL 3\nL 0\nL 1\n\n\n\n\n\n\n\n\n\n\n\n\n\n"
      })
  void eachTurnIsAQuarterAndThenSteps(String text) {
    assertThat(Moves.parseTurns(text, UP)).isEqualTo(Moves.parse("R2 U3 L0 D1"));
    assertThat(Moves.parseTurns(text, UP_RIGHT)).isEqualTo(Moves.parse("DR2 UR3 UL0 DL1"));
  }

  @Test
  void aDirectionIsReadFromTheSameCharactersAsAStep() {
    for (char step : "^v<>VUDLRudlrNESWnesw".toCharArray()) {
      assertThat(Direction.of(step)).isEqualTo(Moves.parseSteps("" + step).direction(0));
    }
    assertThatThrownBy(() -> Direction.of('x'))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith("'x' is not a step");
    assertThatThrownBy(() -> Direction.of('\n')).hasMessageStartingWith("U+000A is not a step");
  }

  @Test
  void emptyTextIsNoMove() {
    assertThat(Moves.parseSteps(" \n")).isEmpty();
    assertThat(Moves.parseTurns("", UP)).isEmpty();
  }

  @Test
  void faultsHaveTheirPlaceAndCause() {
    assertThat(fault(() -> Moves.parseSteps("^^\r\n>x"))).startsWith("2:2 \"x\" is not a step");
    assertThat(fault(() -> Moves.parseSteps("\ufeffR4"))).startsWith("1:2 \"4\" is not a step");
    assertThat(fault(() -> Moves.parseSteps("\u001b"))).contains("control character");
    assertThat(fault(() -> Moves.parseTurns("R2, U3", UP))).startsWith("1:5 \"U3\" is not a turn");
    assertThat(fault(() -> Moves.parseTurns("R2\nF3", UP))).startsWith("2:1 \"F3\" is not a turn");
    assertThat(fault(() -> Moves.parseTurns("R, L3", UP))).contains("count is missing");
  }

  @Test
  void stepsShareTheLimitOnMoves() {
    Cursor fourSteps = Cursor.reading(new StringReader("^^^^"));
    assertThat(fault(() -> StepScanner.scan(fourSteps, new MovesBuilder(3))))
        .startsWith("1:4 ")
        .contains("100 million");
  }

  private static String fault(ThrowingCallable parse) {
    MoveParseException fault = catchThrowableOfType(MoveParseException.class, parse);
    return fault.line() + ":" + fault.column() + " " + fault.reason();
  }

  @Test
  void stepsThatAreParsedAsMovesNameTheirReader() {
    for (String steps : List.of("^>v<", "<v", "RRUL", "NNEESW", "^>".repeat(5_000))) {
      assertThatThrownBy(() -> Moves.parse(steps)).hasMessageContaining("Moves.parseSteps");
    }
  }
}
