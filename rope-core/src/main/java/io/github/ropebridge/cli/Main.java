package io.github.ropebridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;

/**
 * The entry point, which turns every outcome into a message and an exit status.
 *
 * <p>Starting up is most of a puzzle's time, so the way to a plain answer uses no lambda, stream,
 * regular expression or formatter: each would cost more than the simulation does.
 */
public final class Main {
  private Main() {}

  /** Runs the command line, and exits with its status. */
  public static void main(String[] args) {
    // Where DISPLAY is set, drawing a picture would load X11 libraries that may be missing.
    System.setProperty("java.awt.headless", "true");
    // System.out would hide a failed write.
    int status = run(args, System.in, new FileOutputStream(FileDescriptor.out), System.err);
    if (status != 0) {
      System.exit(status);
    }
  }

  static int run(String[] args, InputStream in, OutputStream stdout, PrintStream err) {
    Failure failure;
    try {
      Options options = Options.parse(args);
      Writer out = new OutputStreamWriter(stdout, UTF_8);
      if (!options.help && !options.version) {
        return new Job(options, err).run(in, out);
      }
      out.append(resource(options.help ? "help.txt" : "version.txt")).flush();
      return 0;
    } catch (Failure e) {
      failure = e;
    } catch (IOException e) {
      if (ClosedPipe.caused(e)) {
        return 0;
      }
      failure = Failure.ofFile("cannot write to standard output", e);
    } catch (OutOfMemoryError e) {
      failure =
          Failure.of("out of memory; allow more with -Xmx, as in: java -Xmx8g -jar rope-core.jar");
    } catch (RuntimeException | Error bug) {
      failure = Failure.ofBug(bug);
    }
    err.writeBytes((failure.getMessage() + "\n").getBytes(UTF_8));
    err.flush();
    return failure.status;
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Main.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
