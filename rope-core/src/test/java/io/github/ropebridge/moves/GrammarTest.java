package io.github.ropebridge.moves;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.ropebridge.model.Move;
import io.github.ropebridge.testing.Fixtures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GrammarTest {
  private static final Map<String, String> CAUSES =
      Map.ofEntries(
          Map.entry("unknown-direction.txt", "\"X\" is not a direction"),
          Map.entry("unknown-direction-first-line.txt", "\"X\" is not a direction"),
          Map.entry("missing-count.txt", "step count is missing"),
          Map.entry("cut-short.txt", "step count is missing"),
          Map.entry("negative-count.txt", "step count is negative"),
          Map.entry("fraction.txt", "not a whole number"),
          Map.entry("thousands-comma.txt", "a second number follows"),
          Map.entry("thousands-space.txt", "a second number follows"),
          Map.entry("letter-in-count.txt", "\"1O\" is not a number"),
          Map.entry("count-first.txt", "direction must come first"),
          Map.entry("count-too-large.txt", "above 2147483647"),
          Map.entry("count-just-too-large.txt", "above 2147483647"),
          Map.entry("trailing-text.txt", "unexpected text after the move"),
          Map.entry("crlf-line-number.txt", "\"Q\" is not a direction"),
          Map.entry("sign-in-message.txt", "You are not signed in, so no input was sent."),
          Map.entry("html-page.txt", "web page"),
          Map.entry("terminal-escape.txt", "control character \\u001b"),
          Map.entry("spreadsheet-error.txt", "spreadsheet error value"),
          Map.entry("binary.txt", "not a text file"));

  static List<Path> acceptedFiles() throws IOException {
    return Fixtures.visibleFilesIn(Fixtures.path("inputs/accepted"));
  }

  @ParameterizedTest
  @MethodSource("acceptedFiles")
  void everySavedFormGivesTheSameMoves(Path file) throws IOException {
    assertThat(Moves.read(file).stream().filter(move -> move.steps() > 0))
        .containsExactly(
            Move.right(5),
            Move.up(8),
            Move.left(8),
            Move.down(3),
            Move.right(17),
            Move.down(10),
            Move.left(25),
            Move.up(20));
  }

  @ParameterizedTest
  @CsvFileSource(
      resources = "/inputs/refused.tsv",
      delimiter = '\t',
      quoteCharacter = '|',
      numLinesToSkip = 1)
  void everyBadFileIsRefusedWithItsLineAndCause(String name, int line) {
    MoveParseException fault =
        catchThrowableOfType(
            MoveParseException.class, () -> Moves.read(Fixtures.path("inputs/refused/" + name)));
    assertThat(fault.line()).isEqualTo(line);
    assertThat(fault.getMessage()).contains(CAUSES.get(name)).matches("[ -~]+");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"R 5\",\"UL 2\"",
        "'R','5'\n'UL','2'",
        "\"R5,UL2\"",
        "sep=;\nDirection;Step count\nR;5\n\"\";\"\"\nUP_LEFT;2;",
        "dir\tstepCount\nR\t5\nupleft\t2",
        "\"--- Day #9, again ---\",,\nR 5\n---\n--- Part Two --- # too\nUL 2",
        "~~~\nR 5# \"\n``` r\nUL 2",
        "\ufeffR 5\n\ufeffUL 2",
        "# a\u2028R 5 # b\u0085UL\u202f2",
        "R 000000000000000000000000000000000000005\nUL 2",
      })
  void rarerFormsAreAccepted(String text) {
    assertThat(Moves.parse(text)).hasToString("R 5\nUL 2\n");
  }

  @Test
  void anyByteOutsideAsciiIsSkippedInACommentOrTitleAndHidesNoMove() throws IOException {
    for (char c = 0x80; c <= 0xff; c++) {
      String text = "--- caf_ ---\nR 5 #_\n#__\nU 8 #_".replace('_', c);
      assertThat(Moves.read(new ByteArrayInputStream(text.getBytes(ISO_8859_1))))
          .hasToString("R 5\nU 8\n");
    }
  }

  @Test
  void brokenUtf16IsRefusedInACommentSinceItCanSwallowALineEnd() {
    byte[] bytes = "\ufeff# _\nR 5\n".getBytes(UTF_16BE);
    bytes[6] = (byte) 0xd8;
    assertThatThrownBy(() -> Moves.read(new ByteArrayInputStream(bytes)))
        .isInstanceOf(MoveParseException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "R1", "R 1\n"})
  void theEndOfAStreamIsReadOnlyOnce(String typed) throws IOException {
    int[] ends = {0};
    InputStream terminal =
        new ByteArrayInputStream(typed.getBytes(ISO_8859_1)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            ends[0] += available() == 0 ? 1 : 0;
            return super.read(into, offset, length);
          }
        };
    assertThat(Moves.read(terminal)).isEqualTo(Moves.parse(typed));
    assertThat(ends[0]).isEqualTo(1);
  }

  static List<Arguments> faults() {
    return List.of(
        arguments("R\n5", 1, 2, "count is missing"),
        arguments("R,,5", 1, 4, "count is missing"),
        arguments("U L 5", 1, 3, "a diagonal is one token"),
        arguments("R5U8", 1, 2, "need a separator"),
        arguments("\"R5\"\"U8\"", 1, 4, "separator must follow"),
        arguments("R 5\n\"U\",\"1", 2, 7, "quote is not closed"),
        arguments("R 5\ndirection,steps", 2, 1, "only precede the first move"),
        arguments("direction,steps,R,5", 1, 17, "\"R\" is not a column name"),
        arguments("Move 5", 1, 6, "not a column name"),
        arguments("Rigth five\nR 5", 1, 1, "\"Rigth\" is not a direction"),
        arguments("--- R 5 ---", 1, 1, "title holds only a move"),
        arguments("---up-left2, r1---", 1, 1, "title holds only a move"),
        arguments("--- Day 9 --- R 5", 1, 15, "unexpected text in a title"),
        arguments("--- R 5", 1, 5, "unexpected text in a title"),
        arguments("```R5", 1, 1, "fence holds only a move"),
        arguments("```R 5", 1, 6, "unexpected text in a fence"),
        arguments("R-5", 1, 2, "negative"),
        arguments("R 1'000", 1, 3, "is not a number"),
        arguments("R 1.000", 1, 3, "not a whole number"),
        arguments("R 4294967301", 1, 3, "above 2147483647"),
        arguments("R \u0665", 1, 3, "\"\\u0665\" is not a number"),
        arguments("\ufeffX 5", 1, 1, "\"X\" is not a direction"),
        arguments("R 5 # \fU 8", 1, 7, "control character \\u000c"),
        arguments("R\ufffd5", 1, 2, "UTF-8"),
        arguments("R\0 \0" + "5\0", 1, 2, "UTF-16 without a byte-order mark"),
        arguments("R 15\n\n\n".repeat(5000) + "\r\n X", 15002, 2, "not a direction"),
        arguments("input.txt", 1, 1, "\"input.txt\" is not a direction"),
        arguments("R 15\r\n".repeat(5000) + "\rR 5 x", 5002, 5, "unexpected text"));
  }

  @ParameterizedTest(name = "{3}")
  @MethodSource("faults")
  void nothingIsGuessed(String text, int line, int column, String cause) {
    MoveParseException fault = faultIn(text);
    assertThat(fault.reason()).contains(cause);
    assertThat(List.of(fault.line(), fault.column())).containsExactly(line, column);
  }

  @Test
  void theCaretStandsUnderTheFault() {
    assertThat(faultIn("R 5\nU\t1O # x").excerpt()).isEqualTo("U\\t1O # x\n   ^");
  }

  @Test
  void anEnormousLineIsQuotedInPart() {
    MoveParseException fault = faultIn("R1,".repeat(100_000) + "x".repeat(100_000));
    assertThat(fault.column()).isEqualTo(300_001);
    assertThat(fault.getMessage()).hasSizeLessThan(250).contains("R1,xxx");
  }

  @Test
  void emptyLinesCountInALineNumber() {
    String text = "R 1\n\nU 22\r\n\r\n\n".repeat(10_000);
    assertThat(Moves.parse(text).totalSteps()).isEqualTo(230_000);
    assertThat(
            catchThrowableOfType(
                    MoveParseException.class, () -> Moves.parse(text + "X 1\nR 1\nR 1\n"))
                .line())
        .isEqualTo(50_001);
  }

  @Test
  void linesAreNumberedAlikeWithOrWithoutTheirEnds() {
    List<String> lines = List.of("R 1\n", "", "R 2\r\n", "R 3\r", "X");
    assertThat(catchThrowableOfType(MoveParseException.class, () -> Moves.parseLines(lines)).line())
        .isEqualTo(5);
  }

  private static MoveParseException faultIn(String text) {
    return catchThrowableOfType(MoveParseException.class, () -> Moves.parse(text));
  }
}
