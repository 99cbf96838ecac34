package io.github.ropebridge.solver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * A user's solver that runs on any system. Each argument is a habit or a fault, as {@code name} or
 * {@code name=value}. It avoids lambdas and channels, since it is started hundreds of times.
 */
final class StandIn {
  private static final Map<String, String> HABITS = new HashMap<>();

  private StandIn() {}

  public static void main(String[] args) throws Exception {
    for (String arg : args) {
      int equals = arg.indexOf('=');
      HABITS.put(equals < 0 ? arg : arg.substring(0, equals), arg.substring(equals + 1));
    }
    failIf(
        has("needs") && !new File(HABITS.get("needs")).exists(),
        "cannot open " + new File(HABITS.getOrDefault("needs", "")).getAbsolutePath());
    boolean isFirst = has("first") && new File("ran").createNewFile();
    failIf(isFirst && HABITS.get("first").equals("crash"), "cold start");
    hangIf(isFirst || (has("hangsWithout") && !new File(HABITS.get("hangsWithout")).exists()));
    String text = read(has("in") ? new FileInputStream(HABITS.get("in")) : System.in);
    write("log", new File("").getCanonicalPath() + "|" + text + "|", true);
    write("copy", text, false);
    write("mirror", text.replace('U', 'D'), false);
    failIf(has("remove") && !new File(HABITS.get("remove")).delete(), "cannot remove");
    hangIf(has("hang"));
    while (has("flood")) {
      System.out.write(new byte[1 << 20]);
    }
    text = has("dropLast") ? text.substring(0, text.length() - 1) : text;
    int ten = count(text, 10);
    write("answer", "" + ten, false);
    System.out.println("Day 9\nPart 1: " + count(text, 2) + "\n\nPart 2: flag{" + ten + "}");
  }

  private static int count(String text, int knots) throws InterruptedException {
    int[] x = new int[knots];
    int[] y = new int[knots];
    Set<Long> cells = new HashSet<>(Set.of(0L));
    for (String line : text.replace("\r", "").split("\n", text.endsWith("\n\n") ? -1 : 0)) {
      failIf(has("strict") && (line.length() < 3 || line.charAt(1) != ' '), "bad line");
      if (line.length() < 3 || line.charAt(1) != ' ') {
        continue;
      }
      int steps = Integer.parseInt(line.substring(2, has("firstDigit") ? 3 : line.length()));
      failIf(has("crashAbove") && steps > number("crashAbove", 0), "no room\u001b[2J");
      hangIf(has("hangAbove") && steps > number("hangAbove", 0));
      for (int step = 0; step < steps && !has("still"); step++) {
        x[0] += line.charAt(0) == 'R' ? 1 : line.charAt(0) == 'L' ? -1 : 0;
        y[0] += line.charAt(0) == 'D' ? 1 : line.charAt(0) == 'U' ? -1 : 0;
        for (int k = 1;
            k < knots && Math.max(Math.abs(x[k - 1] - x[k]), Math.abs(y[k - 1] - y[k])) > 1;
            k++) {
          x[k] += Integer.signum(x[k - 1] - x[k]);
          y[k] += Integer.signum(y[k - 1] - y[k]);
        }
        cells.add(((long) x[knots - 1] << 32) + y[knots - 1]);
      }
    }
    return cells.size() * number("times", 1);
  }

  private static boolean has(String habit) {
    return HABITS.containsKey(habit);
  }

  private static int number(String habit, int otherwise) {
    return has(habit) ? Integer.parseInt(HABITS.get(habit)) : otherwise;
  }

  private static String read(InputStream source) throws IOException {
    try (InputStream in = source) {
      return new String(in.readAllBytes(), ISO_8859_1);
    }
  }

  private static void write(String habit, String text, boolean append) throws IOException {
    if (has(habit)) {
      try (OutputStream out = new FileOutputStream(HABITS.get(habit), append)) {
        out.write(text.getBytes(ISO_8859_1));
      }
    }
  }

  private static void failIf(boolean fails, String message) {
    if (fails) {
      System.err.println(message);
      System.exit(number("status", 9));
    }
  }

  private static void hangIf(boolean hangs) throws InterruptedException {
    Thread.sleep(hangs ? 600_000 : 0);
  }
}
