package io.github.ropebridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.draw.Drawing;
import io.github.ropebridge.model.FollowRule;
import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.Java.Outcome;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  private static final String SAMPLE = "examples/sample.txt";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--|flag{36}",
        "--knots 10,2,10|flag{36} flag{88} flag{36}",
        "--knots=1 --plain|96",
        "--knots 1-3,10,9-9 --plain|96 88 80 36 41",
        "--style padded|flag{36}",
        "--rule snake|flag{80}",
        "--rule=slack:2|flag{6}",
        "--rule standard --knots 100000|flag{1}"
      })
  void optionsGiveTheirAnswers(String options, String answers) {
    assertThat(run("", (options + " " + SAMPLE).split(" ", -1)))
        .isEqualTo(new Outcome(0, answers.replace(' ', '\n') + "\n", ""));
  }

  @Test
  void aLongListFromStandardInputLosesNoMove() {
    assertThat(run("R 1\n".repeat(40_000), "-").out()).isEqualTo("flag{39992}\n");
  }

  @Test
  void helpAndVersionGoToStandardOutput() {
    assertThat(run("", "-h")).isEqualTo(run("", "--help"));
    assertThat(run("", "--help").out()).startsWith("Usage:").contains("--knots", "--image");
    assertThat(run("", "--version").out()).matches("rope-core \\d+\\.\\d+\\.\\d+\\S*\n");
  }

  @Test
  void aDrawingIsFollowedByAnEmptyLineAndItsAnswer() {
    String small = Fixtures.text("drawings/small.txt");
    assertThat(run("", "--map", SAMPLE).out())
        .isEqualTo(Fixtures.text("drawings/large.10-knots.puzzle.map") + "\nflag{36}\n");
    assertThat(run(small, "--trace", "--map", "--style=padded", "--knots=2", "-").out())
        .isEqualTo(
            Fixtures.text("drawings/small.2-knots.padded.trace")
                + "\n"
                + Fixtures.text("drawings/small.2-knots.padded.map")
                + "\nflag{13}\n");
    assertThat(run("R 2", "--map", "--knots=1,2", "--plain", "-").out())
        .isEqualTo("s##\n\n3\n\ns#.\n\n2\n");
  }

  @Test
  void anImageIsWrittenBesideTheAnswer(@TempDir Path folder) throws IOException {
    for (String name : new String[] {"a.png", "a.GIF"}) {
      assertThat(run("", "--image", folder.resolve(name).toString(), SAMPLE))
          .isEqualTo(new Outcome(0, "flag{36}\n", ""));
      assertThat(ImageIO.read(folder.resolve(name).toFile()).getWidth()).isEqualTo(26 * 20 + 32);
    }
  }

  @Test
  void anImageShowsTheRopeThatTheOptionsAskFor(@TempDir Path folder) throws IOException {
    Path expected = folder.resolve("expected.png");
    Path actual = folder.resolve("actual.png");
    Drawing.of(RopeBridge.ofKnots(7).rule(FollowRule.snake()).track(1, 6), Fixtures.LARGE)
        .steps(10, 60)
        .followHead(31, 21)
        .writePng(expected);
    run(
        "",
        "--knots=7,2",
        "--rule=snake",
        "--steps=10..60",
        "--follow=31x21",
        "--image=" + actual,
        SAMPLE);
    assertThat(actual).hasSameBinaryContentAs(expected);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void anImageNeverReplacesTheInput(@TempDir Path folder) throws IOException {
    Path input = Files.writeString(folder.resolve("moves.png"), "R 5");
    Path soft = Files.createSymbolicLink(folder.resolve("soft.png"), input);
    Path hard = Files.createLink(folder.resolve("hard.gif"), input);
    for (Path image : List.of(input, soft, hard, folder.resolve("./moves.png"))) {
      Outcome outcome = run("", "--image", image.toString(), input.toString());
      assertThat(outcome.status()).isEqualTo(2);
      assertThat(outcome.err()).contains("is the input file");
    }
    assertThat(input).hasContent("R 5");
  }

  @Test
  void manyMovesGiveEachLengthItsAnswerInOrder() {
    assertThat(run("R 1\n".repeat(100_000), "--knots=10,1,3", "--plain", "-").out())
        .isEqualTo("99992\n100001\n99999\n");
  }

  @Test
  void positionsAreCsvAndARangeIsReachedAtOnce() {
    assertThat(run("R 2, L 0, U 1", "--positions", "--knots=2", "-"))
        .isEqualTo(
            new Outcome(
                0,
                "step,move,x0,y0,x1,y1\n0,0,0,0,0,0\n1,1,1,0,0,0\n2,1,2,0,1,0\n3,3,2,-1,1,0\n",
                ""));
    assertThat(run("R 2000000000", "--positions", "--knots=1", "--steps=2000000000..", "-").out())
        .isEqualTo("step,move,x0,y0\n2000000000,1,2000000000,0\n");
  }

  @Test
  void aDrawingTakesARangeAndAWindowButTheAnswerIsTheWholeRuns() {
    assertThat(
            run("R 2000000000", "--trace", "--knots=2", "--steps=7..7", "--follow=5x1", "-").out())
        .isEqualTo("== R 2000000000 ==\n\n.TH..\n\nflag{2000000000}\n");
  }

  @Test
  void explainSaysWhichAnswersAreRightAndWhatFitsTheOthers() {
    assertThat(run("", "--knots=2,10", "--explain=88,36", SAMPLE))
        .isEqualTo(new Outcome(0, "2 knots: 88 is right.\n10 knots: 36 is right.\n", ""));
    Outcome known = run("", "--knots=2,10", "--explain=88,80", SAMPLE);
    assertThat(known.status()).isEqualTo(3);
    assertThat(known.out())
        .contains("80 is wrong; the answer is 36", "\nprevious-cell: ", "To confirm");
    Outcome unknown = run("", "--explain=5000", SAMPLE);
    assertThat(unknown.status()).isEqualTo(3);
    assertThat(unknown.out()).contains("the answer is 36", "No known mistake", "--solver");
  }

  @Test
  void explainKnowsTheAnswerToTheOtherPart() {
    assertThat(run("", "--explain=88", SAMPLE).out())
        .contains("88 is the answer for 2 knots")
        .doesNotContain("No known mistake");
    assertThat(run("", "--knots=2,10", "--explain=36,88", SAMPLE).out())
        .contains("36 is the answer for 10 knots", "88 is the answer for 2 knots", "swapped");
  }

  @ParameterizedTest
  @ValueSource(ints = {13, 1, 88, 36})
  void explainKnowsTheAnswersToTheExamples(int answer) {
    assertThat(run("R 500", "--explain=" + answer, "-").out())
        .contains(answer + " is the answer to the puzzle's example", "still be reading")
        .doesNotContain("No known mistake");
    assertThat(run("R 500", "--explain=" + (answer + 1), "-").out()).doesNotContain("example");
    assertThat(run("R " + (answer + 8), "--explain=" + answer, "-").out())
        .isEqualTo("10 knots: " + answer + " is right.\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void explainBlamesALostFirstLineOnAByteOrderMark(Charset charset) {
    String moves = "R 30\nR 40\n";
    InputStream marked = new ByteArrayInputStream(("\ufeff" + moves).getBytes(charset));
    assertThat(run(marked, "--explain=32", "-").out())
        .containsPattern("first-line-lost: .*\n  To mend: .*byte-order mark");
    assertThat(run(moves, "--explain=32", "-").out())
        .contains("first-line-lost")
        .doesNotContain("byte-order");
  }

  @Test
  void aBadLineIsShownWithACaret() {
    String file = Fixtures.path("inputs/refused/negative-count.txt").toString();
    assertThat(run("", file))
        .isEqualTo(new Outcome(1, "", file + ":2:3: the step count is negative\nU -8\n  ^\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2||--knot 2|unknown option --knot; the options are --knots",
        "2||--knots 0|from 1 to 100000",
        "2||--knots 2,|but got \"2,\"",
        "2||--knots 99999999999|from 1 to 100000",
        "2||--knots|but got nothing",
        "2||--knots 2 --knots 3|only once",
        "2||--rule slack:1001|0 to 1000",
        "2||--style wide|puzzle or padded",
        "2||--image a.jpg|.png or .gif",
        "2||--plain=yes|takes no value",
        "2||--knots 3-2|ranges such as 1-10",
        "2||--knots 1-100001|from 1 to 100000",
        "2||--knots +2|from 1 to 100000",
        "2||--map --steps 5..4|runs forwards",
        "2||--map --steps 5|such as 10..20",
        "2||--map --follow 0x3|of 1 or more",
        "2||--steps 1..2|--steps needs something to show",
        "2||--follow 3x3|--follow needs a drawing",
        "2||--positions --follow 3x3|cannot go with --follow",
        "2||--positions --map|cannot go with --map",
        "2||--watch --trace|cannot go with --trace",
        "2||--explain 1 --solver a|cannot go with --solver",
        "2||--solver a --map|cannot go with --map",
        "2||--solver|takes a command",
        "2||--answer 5|--answer needs --solver",
        "2||--solver a --answer 5,6|--answer takes one answer for each rope length",
        "2||--solver a --answer x|--answer takes your answers",
        "2||--timeout 5|--timeout needs --solver",
        "2||--solver a --timeout 0|seconds above 0",
        "2||--explain x|whole numbers",
        "2||--explain 1,2|one answer for each rope length",
        "2||--explain 1 --rule snake|standard rule",
        "1|R 250001|--explain 1 -|at most 250000 steps",
        "1|R 4|--positions --steps 5.. -|0 to 4, but were 5 to the end",
        "1|R 4|--map --steps 5.. -|0 to 4, but were 5 to the end",
        "1|R 2147483647,R 1|--solver true -|<stdin>: R 1 (move 2 of 2) takes the head",
        "1|R 50000,U 50000|--map -|or an image instead, as with --follow",
        "2||a b|only one file",
        "1||-- --plain|cannot read --plain (",
        "1||a\u001bb|cannot read a?b",
        "1||examples|examples: is a directory",
        "1|# nothing|-|<stdin>: there are no moves",
        "1|R 2147483647,R 1|-|<stdin>: R 1 (move 2 of 2) takes the head",
        "1|R 50000,U 50000|--trace -|--image",
        "1|R 5000,U 5000|--map --style padded --knots 4000,2 -|limit of 10 million",
        "1|R 1|--image no/such/a.png -|no/such/a.png: cannot write the image: its folder does not exist"
      })
  void aFailureIsOneLineAndNoAnswer(int status, String input, String arguments, String cause) {
    Outcome outcome = run(input == null ? "" : input, arguments.split(" ", -1));
    assertThat(outcome.status()).isEqualTo(status);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains(cause).hasLineCount(1);
  }

  @Test
  void anEndlessBadInputForASolverIsRefusedAtItsFirstLine() {
    InputStream yes =
        new InputStream() {
          private int count;

          @Override
          public int read() {
            assertThat(count).as("bytes read").isLessThan(1 << 20);
            count++;
            return count % 2 == 1 ? 'y' : '\n';
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            into[offset] = (byte) read();
            return 1;
          }
        };
    Outcome outcome = run(yes, "--solver", "true", "-");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).startsWith("<stdin>:1:1: ");
  }

  @Test
  void aMoveOutOfRangeIsNumberedInTheWholeList() {
    assertThat(run("R 1\n".repeat(70_000) + "R 2147483647", "--knots=2,10", "-").err())
        .contains("move 70001 of 70001");
  }

  @Test
  void aBugIsCalledAnInternalErrorAndShowsItsStackTrace() {
    for (Runnable bug :
        List.<Runnable>of(
            () -> {
              throw new IllegalArgumentException("odd\u001b");
            },
            () -> {
              throw new AssertionError("odd\u001b");
            })) {
      InputStream faulty =
          new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] bytes, int from, int count) {
              bug.run();
              return -1;
            }
          };
      Outcome outcome = run(faulty, "-");
      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.err())
          .startsWith("internal error")
          .contains(": odd?\n", "    at ", "Job.run(");
    }
  }

  @Test
  void aHugeFileIsRefusedUnread(@TempDir Path folder) throws IOException {
    Path huge = folder.resolve("huge.txt");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength((1 << 30) + 1);
    }
    Outcome outcome = run("", huge.toString());
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("1 GiB");
  }

  @Test
  void anUnreadableFileIsExplained() {
    assertThat(Failure.ofFile("a.txt", new AccessDeniedException("a.txt")))
        .hasMessage("a.txt: permission denied");
  }

  private static Outcome run(String input, String... args) {
    return run(new ByteArrayInputStream(input.getBytes(UTF_8)), args);
  }

  private static Outcome run(InputStream in, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Main.run(args, in, out, new PrintStream(err, true, UTF_8));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
