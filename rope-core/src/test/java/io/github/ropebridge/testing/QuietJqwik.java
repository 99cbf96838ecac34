package io.github.ropebridge.testing;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/**
 * Drops the notices that jqwik logs for every test class, and keeps its warnings. A logging file
 * for the test JVMs would not do, since Maven first looks for the tests in its own JVM.
 */
public final class QuietJqwik implements LauncherSessionListener {
  /** A logger that nothing holds may be collected, and its level with it. */
  private static final Logger JQWIK = Logger.getLogger("net.jqwik");

  @Override
  public void launcherSessionOpened(LauncherSession session) {
    JQWIK.setLevel(Level.WARNING);
  }
}
