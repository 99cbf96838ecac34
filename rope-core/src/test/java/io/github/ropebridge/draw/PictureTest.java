package io.github.ropebridge.draw;

import static io.github.ropebridge.testing.Fixtures.LARGE;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.draw.pixels.Palette;
import io.github.ropebridge.moves.Moves;
import io.github.ropebridge.testing.Fixtures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
  private static final RopeBridge TEN = RopeBridge.ofKnots(10);

  @TempDir Path folder;

  @Test
  void aPngShowsEachTrackedKnotTheStartAndTheRope() throws IOException {
    BufferedImage image = png(Drawing.of(TEN.track(1, 5, 9), LARGE));
    assertThat(colours(image))
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Palette.shaded(3).rgb()).boxed().toList());
  }

  @Test
  void aPngShowsTheSameCellsAsTheMap() throws IOException {
    Drawing drawing = Drawing.of(TEN, LARGE);
    BufferedImage image = png(drawing);
    List<String> map = drawing.map().lines().toList();
    Palette palette = Palette.shaded(1);
    for (int row = 0; row < map.size(); row++) {
      for (int column = 0; column < map.get(row).length(); column++) {
        // A cell's corner lies outside the markers.
        int corner = image.getRGB(16 + 20 * column, 16 + 20 * row) & 0xffffff;
        assertThat(corner == palette.rgb()[palette.ofLayer(0)])
            .isEqualTo(map.get(row).charAt(column) != '.');
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"R 2000000000, U 2000000000, DL 2000000000, DL 2000000000", "D 2147483647", "R 0"})
  void anyExtentGivesAPictureOfBoundedSize(String moves) throws IOException {
    BufferedImage image = png(Drawing.of(TEN, Moves.parse(moves)));
    assertThat(Math.max(image.getWidth(), image.getHeight())).isLessThanOrEqualTo(1056);
    assertThat(colours(image)).contains(Palette.shaded(1).rgb()[Palette.HEAD]);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGifPlaysThroughToThePicturesOfItsLastStep(boolean following) throws IOException {
    Drawing drawing =
        following ? Drawing.of(TEN, LARGE).followHead(21, 15) : Drawing.of(TEN, LARGE);
    Clip clip = gif(drawing);
    assertThat(clip.frames).isEqualTo(97);
    assertThat(pixels(clip.end)).isEqualTo(pixels(png(drawing)));
  }

  @Test
  void aGifOfARangeBeginsAtItsFirstStep() throws IOException {
    Drawing drawing = Drawing.of(TEN, LARGE);
    Clip clip = gif(drawing.steps(50, 70));
    assertThat(clip.frames).isEqualTo(21);
    assertThat(pixels(ImageIO.read(folder.resolve("a.gif").toFile())))
        .isEqualTo(pixels(png(drawing.steps(50, 50))));
    assertThat(pixels(clip.end)).isEqualTo(pixels(png(drawing.steps(50, 70))));
  }

  @Test
  void aPuzzleGivesAShortSmallLoop() throws IOException {
    Moves moves = Fixtures.puzzle(1);
    assertThat(gif(Drawing.of(TEN, moves)).hundredths).isBetween(1000, 2999);
    assertThat(Files.size(folder.resolve("a.gif"))).isLessThan(5_000_000);
    assertThat(Files.readString(folder.resolve("a.gif"), StandardCharsets.ISO_8859_1))
        .contains("NETSCAPE2.0\3\1\0\0");
    assertThat(gif(Drawing.of(TEN, List.of())).frames).isEqualTo(1);
  }

  @Test
  void aFailureLeavesTheOldFileAndNoOther() throws IOException {
    Path file = Files.writeString(folder.resolve("a.gif"), "old");
    Drawing failing = Drawing.of(TEN.rule((leader, before) -> null), LARGE);
    assertThatIllegalStateException().isThrownBy(() -> failing.writeGif(file));
    assertThatIOException()
        .isThrownBy(() -> failing.writePng(folder))
        .withMessageContaining("not a regular file");
    assertThatIOException()
        .isThrownBy(() -> failing.writePng(folder.resolve("no/a.png")))
        .withMessageContaining("folder does not exist");
    assertThat(file).hasContent("old");
    assertThat(Fixtures.filesIn(folder)).containsExactly(file);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void replacingAFileKeepsItsLinkAndPermissions() throws IOException {
    Path real = Files.writeString(folder.resolve("real.png"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("a.png"), real);
    assertThat(png(Drawing.of(TEN, LARGE))).isNotNull();
    assertThat(link).isSymbolicLink();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
    assertThat(Fixtures.filesIn(folder)).containsExactly(link, real);
  }

  private BufferedImage png(Drawing drawing) throws IOException {
    drawing.writePng(folder.resolve("a.png"));
    return ImageIO.read(folder.resolve("a.png").toFile());
  }

  private record Clip(int frames, int hundredths, BufferedImage end) {}

  private Clip gif(Drawing drawing) throws IOException {
    drawing.writeGif(folder.resolve("a.gif"));
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(folder.resolve("a.gif").toFile())) {
      reader.setInput(in);
      BufferedImage screen =
          new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
      int frames = reader.getNumImages(true);
      int hundredths = 0;
      for (int i = 0; i < frames; i++) {
        IIOMetadataNode tree =
            (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
        BufferedImage part = reader.read(i);
        screen.setRGB(
            number(tree, "ImageDescriptor", "imageLeftPosition"),
            number(tree, "ImageDescriptor", "imageTopPosition"),
            part.getWidth(),
            part.getHeight(),
            pixels(part),
            0,
            part.getWidth());
        hundredths += number(tree, "GraphicControlExtension", "delayTime");
      }
      return new Clip(frames, hundredths, screen);
    }
  }

  private static int number(IIOMetadataNode tree, String node, String attribute) {
    return Integer.parseInt(
        ((IIOMetadataNode) tree.getElementsByTagName(node).item(0)).getAttribute(attribute));
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  private static Set<Integer> colours(BufferedImage image) {
    return Arrays.stream(pixels(image)).mapToObj(argb -> argb & 0xffffff).collect(toSet());
  }
}
