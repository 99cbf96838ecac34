package io.github.ropebridge.draw.files;

import io.github.ropebridge.draw.pixels.Canvas;
import io.github.ropebridge.draw.pixels.ScenePainter;
import io.github.ropebridge.draw.scene.Pace;
import io.github.ropebridge.draw.scene.Scene;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Encodes pictures as PNG or GIF. This is the only class that needs {@code java.desktop}. */
public final class ImageFormats {
  /** In hundredths of a second, as GIF counts. */
  private static final int FINAL_DELAY = 200;

  private ImageFormats() {}

  public static byte[] png(Canvas canvas) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // ImageIO's own choice of stream would make a temporary file.
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image(canvas, changedPart(null, canvas)), "png", out);
    }
    return bytes.toByteArray();
  }

  public static byte[] gif(Scene scene) throws IOException {
    long[] steps = scene.sampledSteps();
    int delay = (int) Pace.frameMillis(scene.last() - scene.first()) / 10;
    ScenePainter painter = new ScenePainter(scene, Canvas.GIF_SIDE, scene.first());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      Canvas previous = null;
      for (int i = 0; i < steps.length; i++) {
        Canvas canvas = painter.at(steps[i]);
        Rectangle part = changedPart(previous, canvas);
        BufferedImage image = image(canvas, part);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        describeFrame(metadata, part, i == steps.length - 1 ? FINAL_DELAY : delay, i == 0);
        writer.writeToSequence(new IIOImage(image, null, metadata), null);
        previous = canvas;
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  /** A frame holds only what changed since the last, and at least one pixel. */
  private static Rectangle changedPart(@Nullable Canvas before, Canvas after) {
    if (before == null) {
      return new Rectangle(after.width, after.height);
    }
    Rectangle part = new Rectangle(-1, -1);
    int end = after.pixels.length;
    for (int at = 0; at < end; at++) {
      int same = Arrays.mismatch(before.pixels, at, end, after.pixels, at, end);
      if (same < 0) {
        break;
      }
      at += same;
      part.add(new Rectangle(at % after.width, at / after.width, 1, 1));
    }
    return part.isEmpty() ? new Rectangle(1, 1) : part;
  }

  private static BufferedImage image(Canvas canvas, Rectangle part) {
    int[] rgb = canvas.palette.rgb();
    IndexColorModel colours =
        new IndexColorModel(8, rgb.length, rgb, 0, false, -1, DataBuffer.TYPE_BYTE);
    BufferedImage image =
        new BufferedImage(part.width, part.height, BufferedImage.TYPE_BYTE_INDEXED, colours);
    byte[] pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    for (int row = 0; row < part.height; row++) {
      System.arraycopy(
          canvas.pixels,
          (part.y + row) * canvas.width + part.x,
          pixels,
          row * part.width,
          part.width);
    }
    return image;
  }

  private static void describeFrame(
      IIOMetadata metadata, Rectangle part, int delay, boolean isFirst) throws IOException {
    IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());

    IIOMetadataNode place = child(root, "ImageDescriptor");
    place.setAttribute("imageLeftPosition", Integer.toString(part.x));
    place.setAttribute("imageTopPosition", Integer.toString(part.y));
    place.setAttribute("imageWidth", Integer.toString(part.width));
    place.setAttribute("imageHeight", Integer.toString(part.height));
    place.setAttribute("interlaceFlag", "FALSE");

    IIOMetadataNode control = child(root, "GraphicControlExtension");
    control.setAttribute("disposalMethod", "doNotDispose");
    control.setAttribute("userInputFlag", "FALSE");
    control.setAttribute("transparentColorFlag", "FALSE");
    control.setAttribute("transparentColorIndex", "0");
    control.setAttribute("delayTime", Integer.toString(delay));

    if (isFirst) {
      IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(new byte[] {1, 0, 0}); // Repeat for ever.
    }
    metadata.mergeTree(root.getNodeName(), root);
  }

  private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
    IIOMetadataNode child = new IIOMetadataNode(name);
    parent.appendChild(child);
    return child;
  }
}
