package io.github.ropebridge.moves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ropebridge.model.Direction;
import io.github.ropebridge.model.Move;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovesTest {
  @Test
  void itIsAnImmutableListThatPrintsOneMoveALine() {
    Moves moves = Moves.of(Move.right(5), new Move(Direction.UP_LEFT, 2));
    assertThat(moves)
        .isEqualTo(List.of(Move.right(5), new Move(Direction.UP_LEFT, 2)))
        .hasToString("R 5\nUL 2\n");
    assertThat(moves.totalSteps()).isEqualTo(7);
    assertThatThrownBy(() -> moves.set(0, Move.up(1)))
        .isInstanceOf(UnsupportedOperationException.class);
    assertThatThrownBy(moves::clear).isInstanceOf(UnsupportedOperationException.class);
    assertThatIndexOutOfBoundsException().isThrownBy(() -> moves.steps(2));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> moves.direction(-1));
  }

  @Test
  void aListOfSeveralChunksKeepsEveryMove() {
    List<Move> moves =
        IntStream.range(0, 200_000).mapToObj(i -> new Move(Direction.values()[i % 7], i)).toList();
    Moves packed = Moves.copyOf(moves);
    assertThat(packed).isEqualTo(moves);
    assertThat(packed.totalSteps()).isEqualTo(199_999L * 100_000);
    assertThat(Moves.parse(packed.toString().replace('\n', ','))).isEqualTo(moves);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "3, 9", "65535, 65537", "65536, 131072", "70000, 196608", "196608, 196608"})
  void aSublistIsPackedWholeAndPrintsAsAList(int from, int to) {
    List<Move> plain = IntStream.range(0, 196_608).mapToObj(Move::up).toList();
    List<Move> part = Moves.copyOf(plain).subList(from, to);
    Moves packed = Moves.copyOf(part);
    assertThat(packed).isEqualTo(plain.subList(from, to));
    assertThat(packed.totalSteps()).isEqualTo(IntStream.range(from, to).asLongStream().sum());
    assertThat(part).hasToString(plain.subList(from, to).toString());
    assertThat(packed.subList((to - from) / 2, to - from))
        .isEqualTo(plain.subList(from + (to - from) / 2, to));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> part.get(to - from));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> packed.subList(0, to - from + 1));
    assertThatThrownBy(() -> packed.subList(1, 0)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void nullsAreNamed() {
    assertThatNullPointerException()
        .isThrownBy(() -> Moves.of(Move.up(1), null))
        .withMessageContaining("index 1");
    assertThatNullPointerException()
        .isThrownBy(() -> Moves.parseLines(Arrays.asList("R 1", null)))
        .withMessageContaining("line 2");
  }

  @Test
  void whatTheCallerOpenedStaysOpen() throws IOException {
    InputStream bytes = new BufferedInputStream(new ByteArrayInputStream("R 1".getBytes(UTF_8)));
    Reader chars = new StringReader("R 1");
    assertThat(Moves.read(bytes)).isEqualTo(Moves.read(chars));
    assertThat(bytes.read()).isEqualTo(-1);
    assertThat(chars.read()).isEqualTo(-1);
  }

  @ParameterizedTest
  @CsvSource({"'', 'R 1\n', 100 million moves", "R, 1, above 2147483647", "R, x, not a direction"})
  void anEndlessTextIsRefused(String start, String repeated, String cause) {
    String block = repeated.repeat(4096);
    Reader endless =
        new Reader() {
          private Reader current = new StringReader(start);

          @Override
          public int read(char[] into, int offset, int length) throws IOException {
            int count = current.read(into, offset, length);
            if (count < 0) {
              current = new StringReader(block);
              return read(into, offset, length);
            }
            return count;
          }

          @Override
          public void close() {}
        };
    assertThatThrownBy(() -> Moves.read(endless))
        .isInstanceOf(MoveParseException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({"false, 10000", "true, 5000"})
  void aStreamIsReadUpToItsLimitOfBytesAndNoFurther(boolean isUtf16, int characters)
      throws IOException {
    String longest = "R 1 #" + "x".repeat(characters - 5);
    assertThat(readUpTo10000Bytes(longest, isUtf16)).containsExactly(Move.right(1));
    assertThatThrownBy(() -> readUpTo10000Bytes(longest + "x", isUtf16))
        .isInstanceOf(MoveParseException.class)
        .hasMessageContaining("1 GiB");
  }

  private static Moves readUpTo10000Bytes(String text, boolean isUtf16) throws IOException {
    return new MoveScanner(new Cursor(new StringReader(text), isUtf16, 10_000), null).scan(0);
  }

  @Test
  void tooManyMovesAreNotCopied() {
    assertThat(new MovesBuilder(3).buildFrom(Collections.nCopies(3, Move.up(1)))).hasSize(3);
    assertThatThrownBy(() -> new MovesBuilder(3).buildFrom(Collections.nCopies(4, Move.up(1))))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("100 million");
  }

  @Test
  void aHugeFileIsRefusedUnread(@TempDir Path folder) throws IOException {
    Path huge = folder.resolve("huge.txt");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength((1 << 30) + 1);
    }
    assertThatThrownBy(() -> Moves.read(huge))
        .isInstanceOf(MoveParseException.class)
        .hasMessageContaining("1 GiB");
  }
}
