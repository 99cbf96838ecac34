package io.github.ropebridge.draw;

import static java.util.Objects.requireNonNull;

import io.github.ropebridge.RopeBridge;
import io.github.ropebridge.draw.files.ImageFormats;
import io.github.ropebridge.draw.files.WholeFile;
import io.github.ropebridge.draw.pixels.Canvas;
import io.github.ropebridge.draw.pixels.ScenePainter;
import io.github.ropebridge.draw.raster.Area;
import io.github.ropebridge.draw.scene.Scene;
import io.github.ropebridge.draw.text.TextFrame;
import io.github.ropebridge.draw.text.TextMap;
import io.github.ropebridge.draw.text.TextStyle;
import io.github.ropebridge.draw.text.TextTrace;
import io.github.ropebridge.engine.HeadPath;
import io.github.ropebridge.model.Bounds;
import io.github.ropebridge.model.Move;
import io.github.ropebridge.model.Rope;
import io.github.ropebridge.moves.Moves;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws a run as text or as a picture. Immutable and safe to share: each setting returns a new one.
 *
 * <pre>{@code
 * Drawing drawing = Drawing.of(RopeBridge.ofKnots(10), moves);
 * System.out.print(drawing.map());
 * drawing.followHead(41, 21).steps(0, 500).writeGif(Path.of("rope.gif"));
 * }</pre>
 *
 * <p>Each output runs the moves afresh, with the bridge's start, rule and tracked knots but not its
 * tracker, and fails as {@link RopeBridge#simulate} would. Text lines end in a line feed. A text
 * frame or map of more than 10 million cells is refused before any output; {@link #window} and
 * {@link #followHead} show part of a larger run.
 *
 * @see CellMap
 */
public final class Drawing {
  /** How text is framed and annotated. */
  public enum Style {
    /** The puzzle's own: one frame around everywhere the rope goes, with notes on covered knots. */
    PUZZLE,
    /** A one-cell margin around what is drawn, and no notes. */
    PADDED
  }

  private final Scene scene;
  private final Style style;

  /** Made on first use and kept, since it measures the whole run. */
  private volatile @Nullable TextTrace text;

  private Drawing(Scene scene, Style style) {
    this.scene = scene;
    this.style = style;
  }

  /**
   * Draws the whole of a run, in the puzzle's style.
   *
   * @param bridge the rope, its start and rule, and the knots whose visits are shown
   * @param moves what the head does; the list is copied
   * @return the drawing
   */
  public static Drawing of(RopeBridge bridge, List<Move> moves) {
    requireNonNull(bridge, "bridge must not be null");
    Moves copy = Moves.copyOf(moves);
    return new Drawing(new Scene(bridge, copy, 0, copy.totalSteps(), null), Style.PUZZLE);
  }

  /**
   * Draws a rope that belongs to no run: its knots with a one-cell margin, and no start.
   *
   * @param rope any rope
   * @return the text
   * @throws IllegalStateException if the text would pass the size limit
   */
  public static String sketch(Rope rope) {
    requireNonNull(rope, "rope must not be null");
    return TextFrame.draw(
        rope, null, Area.around(rope, rope.head()).padded(), TextStyle.PADDED, null);
  }

  /**
   * Sets the style of text.
   *
   * @param style the style
   * @return a drawing in that style
   */
  public Drawing style(Style style) {
    return new Drawing(scene, requireNonNull(style, "style must not be null"));
  }

  /**
   * Shows only a fixed rectangle, in place of any earlier window.
   *
   * @param window the cells to show
   * @return a drawing of that window
   */
  public Drawing window(Bounds window) {
    Area area = Area.of(requireNonNull(window, "window must not be null"));
    return new Drawing(scene.withWindow(head -> area), style);
  }

  /**
   * Shows only a rectangle centred on the head, in place of any earlier window. A map or PNG is
   * centred on where the head ends.
   *
   * @param width columns, 1 or more
   * @param height rows, 1 or more
   * @return a drawing whose window follows the head
   * @throws IllegalArgumentException if a side is less than 1
   */
  public Drawing followHead(int width, int height) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException(
          "a window must be at least 1 by 1, but was " + width + " by " + height);
    }
    return new Drawing(scene.withWindow(head -> Area.centredOn(head, width, height)), style);
  }

  /**
   * Shows only some steps of the run. Earlier ones are fast-forwarded and leave no trail.
   *
   * @param first the first step shown, where 0 is the start
   * @param last the last step shown; a number past the end means the end
   * @return a drawing of those steps
   * @throws IllegalArgumentException if {@code first} is not a step of the run, or is after {@code
   *     last}
   */
  public Drawing steps(long first, long last) {
    return new Drawing(
        scene.withSteps(first, HeadPath.lastOfRange(scene.moves(), first, last)), style);
  }

  /**
   * Draws the cells that any tracked knot visits.
   *
   * @return the text
   * @throws IllegalStateException if the text would pass the size limit
   */
  public String map() {
    return TextMap.draw(scene, textStyle());
  }

  /**
   * Writes the rope at each step, under a heading for each move that has steps, in constant memory.
   *
   * @param out where the text goes; it is neither flushed nor closed
   * @throws IOException if {@code out} fails
   * @throws IllegalStateException before any output, if a frame would pass the size limit
   */
  public void trace(Appendable out) throws IOException {
    requireNonNull(out, "out must not be null");
    text().writeTo(out);
  }

  /**
   * Draws the rope at each step lazily and without headings, for animating in a terminal. A
   * parallel stream is not lazy after {@code skip}, so skip with {@link #steps} instead.
   *
   * @return one text for each step
   * @throws IllegalStateException at once, if a frame would pass the size limit
   */
  public Stream<String> frames() {
    return text().frames();
  }

  /**
   * Draws the steps that a GIF would show, at most 600, for playing in a terminal. Each frame shows
   * the tail's trail as {@code #}, under one line with the count, the move and the step.
   *
   * @param show takes each frame in turn; the wording of its first line may change between releases
   * @throws IllegalStateException before any output, if a frame would pass the size limit
   */
  public void animate(Consumer<? super String> show) {
    requireNonNull(show, "show must not be null");
    text().animate(show);
  }

  /**
   * Makes the check with which {@link #trace} and {@link #frames} begin, for a caller that has
   * other output to write first.
   *
   * @throws IllegalStateException if a frame would pass the size limit
   */
  public void checkFrameSize() {
    text().checkEveryFrameFits();
  }

  /**
   * Draws one rope with this drawing's start, style and window.
   *
   * @param rope any rope
   * @return the text
   * @throws IllegalStateException if the text would pass the size limit
   */
  public String frame(Rope rope) {
    requireNonNull(rope, "rope must not be null");
    return text().frame(rope);
  }

  /**
   * Writes a PNG of the visited cells, the start and the final rope. A side has at most about 1,000
   * pixels and a cell at most 20, so a small run gives a small picture. Past 251 tracked knots,
   * neighbours' trails share a colour.
   *
   * <p>The file is replaced whole or not at all, by writing a new one and renaming it. Its
   * permissions and any symbolic link to it stay, but it gets a new owner and group, and other hard
   * links keep the old picture.
   *
   * @param file where the picture goes
   * @throws IOException if writing fails
   * @throws UnsupportedOperationException if the module {@code java.desktop} is absent
   */
  public void writePng(Path file) throws IOException {
    checkImagesAvailable();
    WholeFile target = new WholeFile(file);
    Canvas canvas = new ScenePainter(scene, Canvas.PNG_SIDE, scene.last()).at(scene.last());
    target.write(new ByteArrayInputStream(ImageFormats.png(canvas)));
  }

  /**
   * Writes a looping GIF of the rope and its trail. Steps are sampled to keep it under 30 seconds.
   *
   * @param file the file, which is replaced as by {@link #writePng}
   * @throws IOException if writing fails
   * @throws UnsupportedOperationException if the module {@code java.desktop} is absent
   */
  public void writeGif(Path file) throws IOException {
    checkImagesAvailable();
    WholeFile target = new WholeFile(file);
    target.write(new ByteArrayInputStream(ImageFormats.gif(scene)));
  }

  /** Returns the settings in short. The wording may change between releases. */
  @Override
  public String toString() {
    return "Drawing[steps="
        + scene.first()
        + ".."
        + scene.last()
        + ", style="
        + style
        + ", of "
        + scene.bridge()
        + "]";
  }

  private TextStyle textStyle() {
    return switch (style) {
      case PUZZLE -> TextStyle.PUZZLE;
      case PADDED -> TextStyle.PADDED;
    };
  }

  private TextTrace text() {
    TextTrace known = text;
    if (known == null) {
      known = new TextTrace(scene, textStyle());
      text = known;
    }
    return known;
  }

  static void checkImagesAvailable() {
    Module own = Drawing.class.getModule();
    if (ModuleLayer.boot().findModule("java.desktop").filter(own::canRead).isEmpty()) {
      throw new UnsupportedOperationException(
          "images need the module java.desktop: use a runtime that has it, and on the module path add it with --add-modules java.desktop");
    }
  }
}
