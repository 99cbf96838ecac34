package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bytes that reach a solver. */
class InputsTest extends UsersProject {
  @ParameterizedTest
  @CsvSource({
    "crlf, ''",
    "no-final-newline, ''",
    "leading-zeros, ''",
    "utf8-bom, a byte-order mark",
    "utf16le-bom, a byte-order mark and the UTF-16 encoding",
    "utf16be-bom, a byte-order mark and the UTF-16 encoding",
    "blank-lines, a blank line",
    "indented, a stray space",
    "tabs, a stray space",
    "no-break-space, a stray space",
    "comments,",
    "csv-header,",
    "lower-case,",
    "one-line-spaces,"
  })
  void onlyWhatTheEyeMissesArrivesAsItIs(String name, String differences) throws IOException {
    byte[] saved = Files.readAllBytes(Fixtures.path("inputs/accepted/" + name + ".txt"));
    SolverInput input = new SolverInput(Fixtures.LARGE, saved, null);
    assertThat(input.isRewritten).isEqualTo(differences == null);
    assertThat(input.whole)
        .isEqualTo(differences == null ? Fixtures.LARGE.toString().getBytes(ISO_8859_1) : saved);
    assertThat(input.differences).endsWith(differences == null ? "" : differences);
    assertThat(input.differences.isEmpty()).isEqualTo(differences == null || differences.isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"R 05\nU 18", "R 5\r\nU 18\r\n", "R 5\r\nU 18", "R 5\nU 18\n"})
  void smallerInputsEndTheirLinesAsTheFileDoes(String text) {
    SolverInput input = new SolverInput(Moves.parse(text), text.getBytes(ISO_8859_1), null);
    assertThat(input.whole).asString(ISO_8859_1).isEqualTo(text);
    assertThat(input.plainLines(Moves.parse("R 7, U 18")))
        .asString(ISO_8859_1)
        .isEqualTo(text.replaceAll("0?5", "7"));
  }

  @Test
  void theFirstAndLastRunsGetTheFileByteForByte() throws Exception {
    save("U 08\r\n\r\nR 18");
    assertRight(judge(RIGHT + " log=../log"));
    List<String> log = List.of(Files.readString(home.resolve("log")).split("\\|"));
    assertThat(log)
        .hasSize(8)
        .startsWith(project.toString(), "U 08\r\n\r\nR 18")
        .endsWith(project.toString(), "U 08\r\n\r\nR 18");
  }

  @ParameterizedTest
  @CsvSource({
    "'\ufeffU 18\nR 18\n', '', wrong wrong, byte-order mark",
    "'\ufeffU 18\nR 18\n', in=inputs/9.txt, wrong wrong, byte-order mark",
    "'U 8\nR 18\n\n', strict, right right, blank line",
    "'U 8\nR 18\n\n', strict in=inputs/9.txt, right right, blank line"
  })
  void aSolverThatTripsOverWhatTheEyeMissesIsToldSo(
      String text, String habits, String verdicts, String cause) throws Exception {
    save(text);
    Outcome outcome = judge(RIGHT + " " + habits);
    assertThat(outcome.status()).as(outcome.toString()).isEqualTo(3);
    assertThat(verdictsIn(outcome)).isEqualTo(verdicts);
    assertThat(outcome.out()).contains("trips over a " + cause).doesNotContain("one step");
    assertThat(Moves.parse(outcome.out())).isEmpty();
  }

  @Test
  void aSolverThatIsWrongOnPlainLinesTooIsShrunk() throws Exception {
    save("\ufeffU 1\nR 10\n");
    Outcome outcome = judge(FIRST_DIGIT);
    assertShrunk(outcome, "wrong wrong", 10);
    assertThat(outcome.out()).doesNotContain("trips");
  }

  @Test
  void anyOtherFileArrivesAsPlainLinesAndSurvivesBeingCopiedOver() throws Exception {
    save("# mine\r\nup 8, R 18");
    Outcome outcome = judge(RIGHT + " strict copy=" + FILE);
    assertRight(outcome);
    assertThat(outcome.out()).contains("given it as plain lines");
    assertThat(outcome.err()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"U 8\nR 18\n", "U 8\r\nR 18"})
  void plainOutputIsOnlyTheSmallInputAndCanBeFedBack(String text) throws Exception {
    save(text);
    Outcome commented = judge(FIRST_DIGIT + " strict");
    Outcome plain = Java.run(rope(FIRST_DIGIT + " strict", "--plain", FILE));
    assertThat(plain.status()).isEqualTo(3);
    assertThat(plain.out()).matches("[UDLR] 10\n?");
    assertThat(plain.err() + plain.out()).isEqualTo(commented.out());
    save(plain.out());
    assertThat(verdictsIn(judge(FIRST_DIGIT + " strict"))).isEqualTo("wrong wrong");
  }

  @Test
  void plainOutputIsEmptyForARightSolver() throws Exception {
    Outcome outcome = Java.run(rope(RIGHT, "--plain", FILE));
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("10 knots: the solver is right");
  }

  @Test
  void droppingTheLastCharacterIsWrongOnlyWithoutAFinalNewline() throws Exception {
    assertRight(judge(RIGHT + " dropLast"));
    save("R 3");
    Outcome outcome = judge(RIGHT + " dropLast");
    assertShrunk(outcome, "wrong right", 2);
    assertThat(outcome.out()).contains("without a newline").doesNotEndWith("\n");
  }
}
