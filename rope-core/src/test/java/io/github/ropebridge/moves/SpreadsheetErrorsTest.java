package io.github.ropebridge.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.ropebridge.model.Move;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which rows with a "#" are comments, and which hide a move. */
class SpreadsheetErrorsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "#N/A,8",
        "#REF!;8",
        "#DIV/0!\t8",
        "#VALUE!",
        " #NAME? ,8",
        "\"#NUM!\",\"8\"",
        "#ERROR!,#N/A",
        "#SPILL!,",
        "#GETTING_DATA,8",
        "#ADDIN?;8",
        "#NV;8",
        "#NV",
        "#VALEUR !;8",
        "#\u00a1DIV/0!;8",
        "#\u041d/\u0414",
        "#N/DISP;8",
        "\ufeff#NULL!,8"
      })
  void aSpreadsheetErrorInTheFirstCellIsNoComment(String row) {
    MoveParseException fault = faultIn("R,5\n" + row + "\nD,3\n");
    assertThat(fault.line()).isEqualTo(2);
    assertThat(fault.reason()).contains("spreadsheet error value");
  }

  /** A row that starts with "#" is quoted, or JUnit would skip it as a comment of its own. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          R4,#N/A,U30|#N/A
          L,#DIV/0!|#DIV/0!
          ,#N/A|#N/A
          R;4; #NV|#NV
          R\t4\t#REF!\t2|#REF!
          "R","4","#NUM!"|#NUM!
          `#VALOARE!;8`|#VALOARE!
          "#NUME?" ; "8";|#NUME?
          `#n/a\t8`|#n/a
          R,4,#VALOARE!,8|#VALOARE!
          `#VALOARE!;#VALOARE!`|#VALOARE!
          `#VALOARE!;down-left`|#VALOARE!
          `#VALOARE!;LU 8`|#VALOARE!
          `#N/A 8`|#N/A
          `#N/A "1 000"`|#N/A
          `#NV #NV`|#NV
          `#VALEUR !   8`|#VALEUR !
          R 4, #N/A 8, U 3|#N/A
          """)
  void aListedValueInAnyCellOrAnyValueBeforeDataIsRefusedByName(String row, String value) {
    MoveParseException fault = faultIn("R;5\n" + row + "\nL;3\n");
    assertThat(fault.line()).isEqualTo(2);
    assertThat(fault.reason()).startsWith('"' + value + '"').contains("spreadsheet error value");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#####",
        "#####,8",
        "#N/A means none",
        "# N/A,8",
        "#n/a",
        "#REF,8",
        "#TODO!",
        "#DAY,9",
        "#NVIDIA;8",
        "#R,9",
        "#12/9,2022",
        "#VALOARE!",
        "#why?,3 moves are left",
        "#two words!,8",
        "#NV8",
        "#N/A 8 times",
        "#Hallo!, du",
        "#Wait!, ...",
        "# VALOARE!;8",
        ", # N/A",
        "#"
      })
  void everyOtherCommentStaysOne(String row) {
    assertThat(Moves.parse("R,5 #N/A\n" + row + "\nD,3")).hasToString("R 5\nD 3\n");
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1252, #\u00a1VALOR!;8",
    "windows-1252, #\u00dcBERLAUF!",
    "windows-1250, #\u010c\u00cdSLO!;8",
    "windows-1251, #\u0417\u041d\u0410\u0427!;8",
    "windows-1251, #\u041d\u0415\u041f;8",
    "windows-1251, R4;#\u041d/\u0414;U8",
    "windows-1251, #\u041d/\u0414;8.0",
    "windows-1253, #\u0394/\u03a5;8",
    "UTF-8, #\u0394/\u03a5;8",
    "UTF-16, #\u0394/\u03a5;8",
    "GBK, #\u540d\u79f0?;8",
    "Shift_JIS, #\u5024!;8"
  })
  void aSpreadsheetErrorIsNoCommentInAnyCodePage(Charset codePage, String row) {
    byte[] file = ("R;5\n" + row + "\nL;3\n").getBytes(codePage);
    assertThatThrownBy(() -> Moves.read(new ByteArrayInputStream(file)))
        .hasMessageContaining("spreadsheet error value");
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/inputs/comments.tsv", delimiter = '\t', numLinesToSkip = 1)
  void eachRowWithAHashIsACommentOrIsRefused(Charset encoding, String row, String is)
      throws IOException {
    InputStream file = new ByteArrayInputStream(("R 5\n" + row + "\nL 3\n").getBytes(encoding));
    if (is.equals("refused")) {
      assertThatThrownBy(() -> Moves.read(file)).hasMessageContaining("spreadsheet error value");
    } else {
      assertThat(Moves.read(file))
          .filteredOn(move -> move.steps() > 0)
          .containsExactly(Move.right(5), Move.left(3));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#\u0414\u0415\u041b\u041e!",
        "#\u0428\u0430\u0433, \u0447\u0438\u0441\u043b\u043e",
        "#\u0414\u0415\u041b\u041e!;\u0434\u0430"
      })
  void aRussianCommentInALegacyCodePageStaysOne(String comment) throws IOException {
    byte[] file = (comment + "\nR 5").getBytes(Charset.forName("windows-1251"));
    assertThat(Moves.read(new ByteArrayInputStream(file))).hasToString("R 5\n");
  }

  private static MoveParseException faultIn(String text) {
    return catchThrowableOfType(MoveParseException.class, () -> Moves.parse(text));
  }
}
