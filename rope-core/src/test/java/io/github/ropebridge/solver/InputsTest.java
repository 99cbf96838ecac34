package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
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
    assertThat(input.bytes)
        .isEqualTo(differences == null ? Fixtures.LARGE.toString().getBytes(ISO_8859_1) : saved);
    assertThat(input.differences).endsWith(differences == null ? "" : differences);
    assertThat(input.differences.isEmpty()).isEqualTo(differences == null || differences.isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"R 05\nU 18", "R 5\r\nU 18\r\n", "R 5\r\nU 18", "R 5\nU 18\n"})
  void smallerInputsEndTheirLinesAsTheFileDoes(String text) {
    SolverInput input = new SolverInput(Moves.parse(text), text.getBytes(ISO_8859_1), null);
    assertThat(input.bytes).asString(ISO_8859_1).isEqualTo(text);
    assertThat(input.plainLines(Moves.parse("R 7, U 18")))
        .asString(ISO_8859_1)
        .isEqualTo(text.replaceAll("0?5", "7"));
  }

  @Test
  void theFirstAndLastRunsGetTheFileByteForByte() throws Exception {
    save("U 08\r\n\r\nR 18");
    StandIn solver = new StandIn("");
    assertRight(judge(solver, project, FILE));
    String onUsersInput = project + "|U 08\r\n\r\nR 18";
    assertThat(solver.log).hasSize(4).startsWith(onUsersInput).endsWith(onUsersInput);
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
    Report report = judge(habits);
    assertThat(report.hasFault()).isTrue();
    assertThat(verdictsIn(report)).isEqualTo(verdicts);
    assertThat(textOf(report)).contains("trips over a " + cause).doesNotContain("one step");
    assertThat(report.smallInput()).isNull();
  }

  @Test
  void aSolverThatIsWrongOnPlainLinesTooIsShrunk() throws Exception {
    save("\ufeffU 1\nR 10\n");
    Report report = judge("firstDigit");
    assertShrunk(report, "wrong wrong", 10);
    assertThat(textOf(report)).doesNotContain("trips");
  }

  @Test
  void anyOtherFileArrivesAsPlainLinesAndSurvivesBeingCopiedOver() throws Exception {
    save("# mine\r\nup 8, R 18");
    Report report = judge("strict copy=" + FILE);
    assertRight(report);
    assertThat(textOf(report)).contains("given it as plain lines");
    assertThat(notes).isEmpty();
  }

  @Test
  void droppingTheLastCharacterIsWrongOnlyWithoutAFinalNewline() throws Exception {
    assertRight(judge("dropLast"));
    save("R 3");
    Report report = judge("dropLast");
    assertShrunk(report, "wrong right", 2);
  }
}
