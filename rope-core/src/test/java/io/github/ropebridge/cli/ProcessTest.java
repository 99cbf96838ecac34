package io.github.ropebridge.cli;

import static io.github.ropebridge.testing.Java.MAIN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.testing.Java;
import io.github.ropebridge.testing.Java.Outcome;
import java.io.File;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process can show. The timeout guards against a hang; it is no speed target. */
@Timeout(120)
class ProcessTest {

  static final String SAMPLE = Path.of("examples/sample.txt").toAbsolutePath().toString();

  @TempDir Path folder;

  @Test
  void withNoArgumentsItReadsInputTxt() throws Exception {
    Outcome missing = Java.run(Java.command(MAIN).directory(folder.toFile()));
    assertThat(missing.status()).isEqualTo(1);
    assertThat(missing.err()).startsWith("cannot read input.txt (").contains("FILE");
    Files.copy(Path.of(SAMPLE), folder.resolve("input.txt"));
    assertThat(Java.run(Java.command(MAIN).directory(folder.toFile())))
        .isEqualTo(new Outcome(0, "flag{36}\n", ""));
  }

  @Test
  void localeAndCharsetChangeNothing() throws Exception {
    String file =
        Files.writeString(folder.resolve("a"), "DIRECTION;DISTANCE\nRIGHT\u00a01000").toString();
    assertThat(
            Java.run(
                Java.command(
                    "-Duser.language=tr",
                    "-Duser.language.format=ar",
                    "-Dfile.encoding=UTF-16",
                    MAIN,
                    file)))
        .isEqualTo(new Outcome(0, "flag{992}\n", ""));
  }

  @Test
  void onlyACommentThatCouldBeASpreadsheetErrorLoadsTheirList() throws Exception {
    assertThat(classesLoadedFor("# day 9\n#####\nR 5, # N/A\n")).doesNotContain("ListedErrors");
    assertThat(classesLoadedFor("#day 9\nR 5\n")).contains("ListedErrors");
  }

  private String classesLoadedFor(String moves) throws Exception {
    String file = Files.writeString(folder.resolve("a"), moves).toString();
    return Java.run(Java.command("-verbose:class", MAIN, file)).out();
  }

  @Test
  void aClosedPipeEndsAnEndlessTraceQuietly() throws Exception {
    String file =
        Files.writeString(folder.resolve("a"), "R 1000, L 1000\n".repeat(100_000)).toString();
    Process process = Java.command(MAIN, "--trace", file).start();
    assertThat(process.getInputStream().read()).isEqualTo('=');
    process.getInputStream().close();
    assertThat(process.errorReader().lines()).isEmpty();
    assertThat(process.waitFor()).isZero();
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void theFileMayBeAPipe() throws Exception {
    for (String option : List.of("--plain", "--explain=4")) {
      Process process = Java.command(MAIN, option, "/dev/stdin").redirectErrorStream(true).start();
      try (Writer pipe = process.outputWriter()) {
        pipe.write("R 12\n");
      }
      assertThat(process.inputReader().lines()).first().asString().matches(".*\\b4\\b.*");
      assertThat(process.waitFor()).isZero();
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskIsAFailure() throws Exception {
    Outcome outcome = Java.run(Java.command(MAIN, SAMPLE).redirectOutput(new File("/dev/full")));
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).startsWith("cannot write to standard output").hasLineCount(1);
  }

  @Test
  void runningOutOfMemorySuggestsXmx() throws Exception {
    String file =
        Files.writeString(folder.resolve("a"), "R 90\nD 90\n".repeat(1_000_000)).toString();
    Outcome outcome = Java.run(Java.command("-Xmx16m", MAIN, file));
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("-Xmx").hasLineCount(1);
  }

  @Test
  void anImageNeedsNoWindowSystemEvenIfADisplayIsNamed() throws Exception {
    Path picture = folder.resolve("a.png");
    ProcessBuilder java =
        Java.command("-Xlog:library", MAIN, "--image", picture.toString(), SAMPLE);
    java.environment().put("DISPLAY", ":none");
    Outcome outcome = Java.run(java);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out()).contains("awt").doesNotContain("xawt");
    assertThat(picture).isNotEmptyFile();
  }

  @Test
  void onlyImagesNeedMoreThanJavaBase() throws Exception {
    String baseOnly = "--limit-modules=java.base,io.github.ropebridge";
    assertThat(Java.run(Java.command(baseOnly, MAIN, "--map", SAMPLE)).out())
        .endsWith("flag{36}\n");
    Outcome image =
        Java.run(
            Java.command(baseOnly, MAIN, "--image", folder.resolve("a.png").toString(), SAMPLE));
    assertThat(image.status()).isEqualTo(1);
    assertThat(image.err()).startsWith("images need the module java.desktop").hasLineCount(1);
  }

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @ValueSource(
      strings = {
        "rope --solver \"sh '$name/solve'\" input.txt",
        "rope $name/input.txt",
        "rope --image $name.png",
        "cd $name; rope --image a.png",
        "cd $name; rope --solver 'sh solve'",
        "cd $name; rope --solver 'sh solve' \"$OLDPWD/input.txt\""
      })
  void aNameThatTheLocaleCannotSpellIsBlamedOnTheLocale(String script) throws Exception {
    Outcome outcome = runInLocale("C", script);
    assertThat(outcome.status()).as(outcome.toString()).isEqualTo(1);
    assertThat(outcome.err()).contains("Java cannot spell", "LC_ALL=C.UTF-8").hasLineCount(1);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aLocaleThatFitsSpellsTheSameName() throws Exception {
    assertThat(runInLocale("C.UTF-8", "cd $name; rope --image $name.png"))
        .isEqualTo(new Outcome(0, "flag{4}\n", ""));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void inAFolderThatTheLocaleCannotSpellInputIsReadAndNeverOverwritten() throws Exception {
    String script = "ln $name/input.txt a.png; cd $name; rope && rope --image \"$OLDPWD/a.png\"";
    Outcome outcome = runInLocale("C", script);
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.out()).isEqualTo("flag{4}\n");
    assertThat(folder.resolve("a.png")).hasContent("R 12");
  }

  /** The shell makes and removes the folder $name, since this JVM's locale may not spell it. */
  private Outcome runInLocale(String locale, String script) throws Exception {
    String setting =
        """
        name=$(printf 'caf\\303\\251'); mkdir $name
        echo R 12 | tee input.txt >$name/input.txt; echo echo 4 >$name/solve
        (export LC_ALL=%s; %s); status=$?
        rm -r $name; exit $status
        """;
    ProcessBuilder java = Java.command(MAIN).directory(folder.toFile());
    String commands = setting.formatted(locale, script.replace("rope", "\"$@\""));
    java.command().addAll(0, List.of("sh", "-c", commands, "sh"));
    return Java.run(java);
  }
}
