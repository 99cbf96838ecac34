package io.github.ropebridge.cli;

/** What came of checking the user's answers or solver. */
record Verdict(boolean isWrong, String text) {
  static String knots(int length) {
    return length + (length == 1 ? " knot" : " knots");
  }
}
