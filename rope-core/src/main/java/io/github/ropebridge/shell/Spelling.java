package io.github.ropebridge.shell;

import java.io.IOException;

/**
 * Notices a name that Java has lost. It decodes the arguments and the working folder's name by the
 * locale, so under {@code LC_ALL=C} every letter outside ASCII arrives as U+FFFD. On Windows the
 * launcher has already put a "?" or a similar letter in its place, which cannot be noticed
 * (JDK-8368853).
 */
public final class Spelling {
  private static final char LOST_LETTER = 0xfffd;

  private Spelling() {}

  /** Refuses a text that has lost a letter. The message calls it {@code what}. */
  public static void check(String text, String what) throws IOException {
    if (text.indexOf(LOST_LETTER) >= 0) {
      throw new IOException(
          "Java cannot spell %s in the locale's encoding, %s; use a locale that fits, such as LC_ALL=C.UTF-8"
              .formatted(what, System.getProperty("sun.jnu.encoding")));
    }
  }

  public static void checkWorkingFolder() throws IOException {
    check(System.getProperty("user.dir"), "the working folder's name");
  }
}
