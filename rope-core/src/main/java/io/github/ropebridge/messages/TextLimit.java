package io.github.ropebridge.messages;

/** The most text that is read as moves. The command line refuses a larger file unread. */
public final class TextLimit {
  /** In bytes, or in characters for text that is decoded already. */
  public static final int MAX_LENGTH = 1 << 30;

  public static final String PASSED = "there is more than 1 GiB of text, which is the limit";

  private TextLimit() {}
}
