package io.github.ropebridge.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input as people read it. */
class InputsTest extends UsersProject {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "SOLVER",
        "SOLVER {} </dev/null",
        "cp day9.awk \"$(dirname {})\" && cd \"$(dirname {})\" && SOLVER input.txt",
        "SOLVER inputs/9.txt",
        "cd inputs && ln -sf ../day9.awk . && SOLVER ./9.txt",
        "cp {} inputs/9.txt && SOLVER inputs/9.txt"
      })
  void aSolverIsJudgedHoweverItReads(String command) throws Exception {
    assertRight(judge(command.replace("SOLVER", RIGHT)));
    assertShrunk(judge(command.replace("SOLVER", FIRST_DIGIT)), 10);
  }

  @Test
  void aSolverThatReadsStandardInputStaysInTheWorkingFolder() throws Exception {
    assertShrunk(judge("pwd -P >>" + home.resolve("log") + "; " + FIRST_DIGIT), 10);
    assertThat(Files.readAllLines(home.resolve("log")))
        .containsOnly(project.toRealPath().toString());
  }

  @Test
  void theFileMayLieAboveTheWorkingFolder() throws Exception {
    Path day = Files.createDirectory(project.resolve("day9"));
    String solver = "awk -v firstDigit=1 -f ../day9.awk ../" + FILE;
    for (String file : List.of("../" + FILE, project.resolve(FILE).toString())) {
      assertShrunk(Java.run(rope("--solver", solver, file).directory(day.toFile())), 10);
    }
  }

  @Test
  void linksNeverLeadAWriteToTheUsersFile() throws Exception {
    Path elsewhere = Files.move(project.resolve("inputs"), home.resolve("private"));
    Files.createSymbolicLink(project.resolve("inputs"), elsewhere);
    Files.createSymbolicLink(project.resolve("input.txt"), Path.of("../private/9.txt"));
    Files.createSymbolicLink(project.resolve("broken"), Path.of("nothing"));
    FileTime saved = Files.getLastModifiedTime(project.resolve(FILE));
    for (String named : List.of(FILE, "input.txt")) {
      for (String opened : List.of(FILE, "input.txt")) {
        assertShrunk(Java.run(rope("--solver", FIRST_DIGIT + " " + opened, named)), 10);
      }
    }
    assertThat(Files.getLastModifiedTime(project.resolve(FILE))).isEqualTo(saved);
  }

  @Test
  void aHugeFolderIsRefusedUnlessItIsGitsOrNoCopyIsNeeded() throws Exception {
    Path huge = Files.createDirectory(project.resolve(".git")).resolve("pack");
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength(2L << 30);
    }
    assertRight(judge(RIGHT + " " + FILE));
    Files.move(huge, project.resolve("video"));
    assertNoVerdict(judge(RIGHT + " " + FILE), "too large", "1024 MiB");
    assertShrunk(judge("awk -v times=3 -f day9.awk"), 1);
  }

  @Test
  void aSolverThatNeedsFilesFromAboveIsToldWhereToStart() throws Exception {
    assertNoVerdict(
        Java.run(
            rope("--solver", "awk -f ../day9.awk 9.txt", "9.txt")
                .directory(project.resolve("inputs").toFile())),
        "runs in place, but not in a scratch copy",
        "top folder");
  }

  @Test
  void anAbsolutePathCannotBeReplaced() throws Exception {
    assertNoVerdict(judge(RIGHT + " " + project.resolve(FILE)), "ignore its input", "Part 1: 88");
  }

  @ParameterizedTest
  @ValueSource(strings = {"R 05\nU 18", "R 5\r\nU 18\r\n", "R 5\r\nU 18", "R 5\nU 18\n"})
  void aPlainFileArrivesByteForByteAndSmallerOnesEndAsItDoes(String text) throws Exception {
    save(text);
    Path log = home.resolve("log");
    Outcome outcome = judge("cat {} >>" + log + "; printf '|' >>" + log + "; " + FIRST_DIGIT);
    assertShrunk(outcome, 10);
    String end = text.substring(text.indexOf('8') + 1);
    List<String> inputs = List.of(Files.readString(log).split("\\|"));
    assertThat(inputs).startsWith(text).allMatch(input -> input.matches("(?s).*\\d" + end));
    assertThat(inputs)
        .filteredOn(input -> input.contains("\n"))
        .allMatch(input -> input.contains("\r\n") == text.contains("\r"));
  }

  @Test
  void anyOtherFileArrivesAsPlainLinesAndSurvivesBeingCopiedOver() throws Exception {
    save("# mine\r\nright 5, U 8, L 8, D 3, R 17, D 10, L 25, U 20");
    assertRight(judge("cp {} " + FILE + "; " + RIGHT + " " + FILE));
  }

  @Test
  void droppingTheLastCharacterIsWrongOnlyWithoutAFinalNewline() throws Exception {
    String dropsLast = "head -c $(($(wc -c <{}) - 1)) {} | " + RIGHT;
    assertRight(judge(dropsLast));
    save(Fixtures.LARGE.toString().strip());
    Outcome outcome = judge(dropsLast);
    assertShrunk(outcome, 2);
    assertThat(outcome.out()).contains("without a newline").doesNotEndWith("\n");
  }
}
