package io.github.ropebridge.engine;

import static io.github.ropebridge.engine.Step.STAY;

/**
 * A link's {@link Machine}, rebuilt to take one step through a chain of up to three links with each
 * lookup. Immutable and safe to share.
 *
 * <p>Each state of a chain has a row of 16 entries, one for each incoming step. An entry is the
 * start of the next state's row plus the outgoing step:
 *
 * <pre>
 * bit  15             4 3     0
 *     | next state     | step  |
 * </pre>
 *
 * <p>The states of all chains are numbered together. State 0 is the chain of no links, and adding a
 * link in state {@code s} to the end of a chain in state {@code c} gives {@code c * n + s + 1},
 * where one link has {@code n} states. Under the standard rule {@code n} is 9, so one link has the
 * states 1 to 9, two have 10 to 90, and three have 91 to 819.
 */
final class ChainTable {
  /** The row of the chain of no links. */
  static final int EMPTY_ROW = 0;

  /** What is left of {@link #gapsOf} when all its gaps have been shifted out. */
  static final long NO_GAPS = 1;

  static final int BITS_PER_GAP = 2 * Byte.SIZE;

  private static final int ROW = 16;
  private static final int MAX_LINKS = 3;

  /** Keeps the table within the first-level cache. */
  private static final int MAX_CHAINED_STATES = 1_024;

  /** How many links one lookup can take. */
  final int maxLinks;

  private final LinkTables tables;
  private final int linkStates;
  private final char[] entries;

  /**
   * By state: a byte for the x and one for the y of each link's gap, the front link lowest, and a 1
   * above them that marks their end. Two links with the gaps (1, 0) and (1, 1) give 0x1_0101_0001.
   */
  private final long[] gaps;

  ChainTable(LinkTables tables) {
    this.tables = tables;
    linkStates = tables.link().states();
    int links = 1;
    while (links < MAX_LINKS && statesUpTo(links + 1) <= MAX_CHAINED_STATES) {
      links++;
    }
    maxLinks = links;
    entries = new char[(int) statesUpTo(maxLinks) * ROW];
    gaps = new long[(int) statesUpTo(maxLinks)];
    gaps[EMPTY_ROW] = NO_GAPS;
    for (int step = 0; step <= STAY; step++) {
      entries[EMPTY_ROW + step] = (char) (EMPTY_ROW + step);
    }
    for (int length = 0, chain = 0; length < maxLinks; length++) {
      for (long end = statesUpTo(length); chain < end; chain++) {
        for (int link = 0; link < linkStates; link++) {
          define(chain, length, link);
        }
      }
    }
  }

  /** Counts the states of all chains of at most so many links. */
  private long statesUpTo(int links) {
    return links == 0 ? 1 : statesUpTo(links - 1) * linkStates + 1;
  }

  private int stateOf(int chain, int link) {
    return chain * linkStates + link + 1;
  }

  /** Fills the row of a chain with one more link, by feeding that link what the chain gives. */
  private void define(int chain, int length, int link) {
    int state = stateOf(chain, link);
    Machine machine = tables.link();
    for (int step = 0; step <= STAY; step++) {
      int front = entries[chain * ROW + step];
      int nextState = stateOf(front / ROW, machine.next(link, stepOf(front)));
      entries[state * ROW + step] = (char) (nextState * ROW + machine.output(link, stepOf(front)));
    }
    int shift = length * BITS_PER_GAP;
    long earlierGaps = gaps[chain] - (NO_GAPS << shift);
    long gap = (tables.gapX(link) & 0xff) | (tables.gapY(link) & 0xff) << Byte.SIZE;
    gaps[state] = (NO_GAPS << BITS_PER_GAP | gap) << shift | earlierGaps;
  }

  /** Returns the row of a chain with one more link at its end. */
  int withLink(int row, int gapX, int gapY) {
    return stateOf(row / ROW, tables.append(0, gapX, gapY)) * ROW;
  }

  int entry(int row, int step) {
    return entries[row + step];
  }

  static int rowOf(int entry) {
    return entry & -ROW;
  }

  static int stepOf(int entry) {
    return entry & (ROW - 1);
  }

  long gapsOf(int row) {
    return gaps[row / ROW];
  }
}
